#pragma once

#include <glm/vec3.hpp>

#include <span>
#include <vector>

namespace scumble {

// Cuts a polygon, concave or slightly bent, into size() - 2 triangles of the same winding: indices into `outline`.
std::vector<glm::uvec3> triangulate(std::span<const glm::dvec3> outline);

}  // namespace scumble
