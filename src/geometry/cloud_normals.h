#pragma once

#include "geometry/neighbors.h"

namespace scumble {

// Unit normals for points of which nearly all lie within 1 of the origin on each axis. Where they lie in a sheet it is
// the sheet's normal, turned outward. Where they fill a volume it is the way in which they thin out, so that smoke is
// lit as a mass.
std::vector<glm::vec3> estimate_normals(std::span<const glm::vec3> points, const Neighbors& neighbors);

}  // namespace scumble
