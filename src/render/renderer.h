#pragma once

#include <optional>

#include "render/hand_painter.h"
#include "render/hatching_painter.h"
#include "render/outline_painter.h"
#include "render/scatter_painter.h"

namespace scumble {

// Turns a shot into a picture. All that it keeps between frames is caches: the same shot and size give the same pixels,
// whatever came before.
class Renderer {
 public:
  // The picture should have the shape of the project's output. The texture lasts until the next call.
  const gl::Texture& render(const Shot& wanted, const Tile& tile, const RenderOptions& options = {});
  const gl::Texture& render(const Shot& shot, glm::ivec2 size, const RenderOptions& options = {}) {
    return render(shot, Tile{size}, options);
  }

  // The last painting again, with these strokes laid on top of it, in place of those of the call before. It takes as
  // little time however much the painting holds. Their layers and brushes must be the painting's, and nothing else
  // may have drawn in this context since.
  const gl::Texture& paint_over(const Handwork& wet);

  // False if the last picture had to do without particles that are still being seeded.
  bool is_complete() const { return tools_.seeding.missing == 0; }

  // From 0 to 1: about how much of the last picture's seeding is done.
  float share_placed() const;

 private:
  struct Frame {
    const Shot& shot;
    const Tile& tile;
    const RenderOptions& options;
    const Style& written;   // the shot's layers are as they are painted, and these as the artist has them
    gl::Features features;  // that all its layers have
  };

  struct Painting {
    Shot shot;
    gl::Features features;
  };

  struct PaperSheet {
    explicit PaperSheet(const Image& paper);
    std::shared_ptr<const Image> image;
  };

  // The paper's layer has no name, and nor have the surroundings.
  struct PainterKey {
    std::string layer;
    Body body;
    std::string subject;
    std::shared_ptr<const Model> model;
    auto operator<=>(const PainterKey&) const = default;
  };

  void forget_what_is_gone(const Project& project);
  void stop_unwanted_seeding(const Shot& shot);
  ScatterPainter& painter_for(const Project& project, const Layer& layer, Carrier carrier);
  void prepare_scene(const Frame& frame, std::span<const Layer* const> layers, gl::Features more = {});
  void draw_painting(Frame& frame);
  void draw_data(const Frame& frame);
  void draw_other_view(const Frame& frame);
  void lay_paper(const Frame& frame, const Layer& pieces);
  void paint_layer(const Frame& frame, const Layer& layer, bool model_is_hidden);
  void paint_bodies(const Frame& frame, const Layer& layer, const gl::Framebuffer& target, bool model_is_hidden);
  Coat coat_on(const Frame& frame, const Layer& layer, Carrier carrier,
               const gl::Framebuffer& target);  // and selects it
  void paint_coat(Coat coat, Carrier carrier);
  void with_target_of(const Frame& frame, const Layer& layer, const std::function<void(const gl::Framebuffer&)>& paint);

  // In renderer_hand.cpp.
  Coat hand_coat(const Frame& frame, const Layer& layer, Carrier carrier, const gl::Framebuffer& target);
  void cast_hand_shadows(const Frame& frame);
  void paint_far_sides(const Frame& frame, std::span<const Layer* const> layers);
  void paint_near_sides(const Frame& frame, const Layer& layer, HandPainter& painter);
  void draw_mask_picture(const Frame& frame, const Layer& layer);

  Tools tools_;
  RenderTargets targets_;
  Target paper_;
  CacheBySource<Image, PaperSheet> paper_sheets_;
  Scene scene_;
  std::map<PainterKey, ScatterPainter> painters_;
  HatchingPainter hatching_;
  OutlinePainter outlines_;
  HandPainter hand_;
  HandPainter wet_hand_;
  DepthTarget mask_picture_;
  std::optional<Painting> last_;  // unless the last picture was of another kind
};

}  // namespace scumble
