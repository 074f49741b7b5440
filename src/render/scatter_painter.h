#pragma once

#include "project/shot.h"
#include "render/frame_stats.h"
#include "render/particles.h"
#include "render/reference_pictures.h"
#include "render/stroke_queue.h"

namespace scumble {

struct RenderOptions {
  bool wait_for_particles = true;  // a live preview would rather show the ones that it has
  bool cull = true;                // off draws every stroke, to prove that culling changes nothing
  FrameStats* stats = nullptr;
};

// What a layer is given to paint one frame.
struct PaintContext {
  const Shot& shot;
  const RenderOptions& options;
  const GpuModel& model;
  const gl::Framebuffer& canvas;
  Shaders& shaders;
  StrokeQueue& strokes;
};

// Paints one scatter layer on one model, and keeps what that needs from frame to frame.
class ScatterPainter {
 public:
  // Says false if its particles are still being seeded.
  bool paint(const ScatterLayer& layer, const PaintContext& context);

  // Draws the reference picture that the shot's view names.
  void show_reference(const ScatterLayer& layer, const PaintContext& context);

 private:
  struct Map {
    void bind(const ImageRef& wanted, GLuint unit);
    std::shared_ptr<const Image> source;
    gl::Texture texture;
  };

  void render_references(const ScatterLayer& layer, size_t count, const PaintContext& context);

  Particles particles_;
  ReferencePictures references_;
  GpuBrush brush_;
  Map size_map_;
  Map direction_map_;
  gl::Buffer uniforms_{"layer uniforms", 0};
};

}  // namespace scumble
