#pragma once

#include "project/shot.h"
#include "render/gpu_brush.h"
#include "shaders/shared.h"

// From the artist's units to the shaders'.

namespace scumble {

// All that a fill needs.
gpu::LayerUniforms layer_uniforms(const Layer& layer, const gpu::FrameUniforms& frame);

// The same and all that strokes need, apart from the number of particles.
gpu::LayerUniforms stroke_uniforms(const Shot& shot, const Layer& layer, const gpu::FrameUniforms& frame,
                                   const BoundBrush& brush);

// Whether its mask lets no paint through outside cast shadows.
inline bool is_only_in_shadow(const gpu::LayerUniforms& layer) {
  return glm::min(layer.mask_cast.x, layer.mask_cast.y) >= layer.mask_softness / 2;
}

// The quads in each of its strokes, were they that long. Strokes keep their number as the overall controls resize them.
uint32_t segments_of(const Layer& layer, float length, Body body);

}  // namespace scumble
