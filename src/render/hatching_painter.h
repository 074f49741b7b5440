#pragma once

#include "render/paint_context.h"
#include "shaders/shared_ink.h"

namespace scumble {

// Draws a hatching layer on the scene's selected body, from the scene's pictures.
class HatchingPainter {
 public:
  void paint(const Coat& coat, Tools& tools);

 private:
  struct TonalMap {
    explicit TonalMap(const Image& strokes);
    gl::Texture texture;
  };

  void bind_texture(const Coat& coat, gpu::InkUniforms& uniforms);
  const gl::Texture& find_amounts(const Coat& coat, Tools& tools);

  Target model_amounts_;
  Target surroundings_amounts_;
  CacheBySource<Image, TonalMap> tonal_maps_;
};

}  // namespace scumble
