#pragma once

#include "render/paint_context.h"

namespace scumble {

// Draws a hatching layer on the scene's selected body, in one pass over the scene's pictures.
class HatchingPainter {
 public:
  void paint(const Coat& coat, Tools& tools);

 private:
  struct TonalMap {
    explicit TonalMap(const Image& strokes);
    gl::Texture texture;
  };

  void bind_texture(const Coat& coat, gpu::InkUniforms& uniforms);

  CacheBySource<Image, TonalMap> tonal_maps_;
};

}  // namespace scumble
