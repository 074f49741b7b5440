#pragma once

#include "render/paint_context.h"
#include "shaders/shared_ink.h"

namespace scumble {

// From the artist's units to the shaders', for a hatching or an outline layer. It lacks what depends on their pictures.
gpu::InkUniforms ink_uniforms(const Layer& layer, const gpu::FrameUniforms& frame, const Tile& tile);

}  // namespace scumble
