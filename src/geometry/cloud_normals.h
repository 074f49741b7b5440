#pragma once

#include "geometry/neighbors.h"

namespace scumble {

struct Estimates {
  std::vector<glm::vec3> normals;
  std::vector<float> bulk;  // from 0 in a sheet to 1 in a volume
};

// Unit normals for points of which nearly all lie within 1 of the origin on each axis. Where they lie in a sheet it is
// the sheet's normal, turned outward. Where they fill a volume it is the way in which they thin out, so that smoke is
// lit as a mass.
Estimates estimate_normals(std::span<const glm::vec3> points, const Neighbors& neighbors);

}  // namespace scumble
