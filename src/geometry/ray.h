#pragma once

#include <optional>
#include <span>

#include "geometry/mesh.h"

namespace scumble {

struct RayHit {
  float distance;  // in lengths of the ray's direction
  size_t triangle;
  glm::vec2 weights;
};

// The nearest along a ray, from either side, with the mesh's vertices at those positions. It tries every triangle.
std::optional<RayHit> first_hit(const Mesh& mesh, std::span<const glm::vec3> positions, glm::vec3 origin,
                                glm::vec3 direction);

}  // namespace scumble
