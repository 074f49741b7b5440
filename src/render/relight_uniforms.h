#pragma once

#include "geometry/depth_shape.h"
#include "project/shot.h"
#include "shaders/shared_relight.h"

namespace scumble {

gpu::RelightUniforms relight_uniforms(const Shot& shot, const Levels& levels);

// What scales the x and y of a depth map's own normals.
glm::vec2 lean_of_depth(const Relief& relief);

}  // namespace scumble
