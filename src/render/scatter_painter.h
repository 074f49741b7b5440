#pragma once

#include "render/paint_context.h"
#include "render/patch_particles.h"
#include "render/reference_pictures.h"

namespace scumble {

// Paints one scatter layer on one body, and keeps what that needs from frame to frame.
class ScatterPainter {
 public:
  void paint(Coat coat, Tools& tools);

  void stop_seeding() { counted_.stop_seeding(); }

  // Draws the reference picture that the shot's view names.
  void show_reference(Coat coat, Tools& tools);

 private:
  struct Map {
    void bind(const ImageRef& wanted, GLuint unit);
    std::shared_ptr<const Image> source;
    gl::Texture texture;
  };

  gpu::LayerUniforms prepare(Coat& coat, Tools& tools);
  void find_particles(const Coat& coat, Tools& tools, gpu::LayerUniforms& uniforms);
  void render_references(const Coat& coat, Tools& tools);
  void make_strokes(const Coat& coat, Tools& tools, const gpu::LayerUniforms& uniforms);

  CountedParticles counted_;
  PatchParticles patches_;
  ReferencePictures references_;
  Map size_map_;
  Map direction_map_;
};

}  // namespace scumble
