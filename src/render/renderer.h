#pragma once

#include <optional>

#include "render/render_targets.h"
#include "render/scatter_painter.h"

namespace scumble {

// Turns a shot into a picture. All that it keeps between frames is caches: the same shot and size give the same pixels,
// whatever came before.
class Renderer {
 public:
  // `size` should have the shape of the project's output. The texture lasts until the next call.
  const gl::Texture& render(const Shot& shot, glm::ivec2 size, const RenderOptions& options = {});

  // False if the last picture had to do without particles that are still being seeded.
  bool is_complete() const { return complete_; }

 private:
  void draw_view(const PaintContext& context);

  Shaders shaders_;
  StrokeQueue strokes_;
  RenderTargets targets_;
  gl::Buffer uniforms_{"frame uniforms", 0};
  std::optional<GpuModel> model_;
  std::map<std::string, ScatterPainter> painters_;  // by layer name
  std::shared_ptr<const Image> dot_;
  bool complete_ = true;
};

}  // namespace scumble
