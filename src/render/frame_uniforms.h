#pragma once

#include "render/staging.h"
#include "render/tile.h"
#include "shaders/shared.h"

namespace scumble {

// From the artist's units to the shaders', for all bodies alike. `model_color` is the models' on average, and `reach`
// how far they now are from the middle of the stage at most.
gpu::FrameUniforms frame_uniforms(const Project& project, const Staging& staging, const Tile& tile,
                                  glm::vec3 model_color, float reach);

// Adds what is particular to one body.
gpu::FrameUniforms for_body(gpu::FrameUniforms frame, const Project& project, const Staging& staging, Body body,
                            size_t subject);

}  // namespace scumble
