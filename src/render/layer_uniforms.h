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

}  // namespace scumble
