#pragma once

#include "project/project.h"
#include "shaders/shared.h"

namespace scumble {

// From the artist's units to the shaders'. `model_color` is the model's on average.
gpu::FrameUniforms frame_uniforms(const Project& project, glm::ivec2 size, Body body, glm::vec3 model_color);

}  // namespace scumble
