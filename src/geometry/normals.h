#pragma once

#include <glm/geometric.hpp>

#include <cmath>
#include <span>

#include "geometry/mesh_builder.h"

namespace scumble {

// The triangle's normal, as long as its area.
inline glm::vec3 area_vector(const std::array<glm::vec3, 3>& corners) {
  return glm::cross(corners[1] - corners[0], corners[2] - corners[0]) / 2.0F;
}

inline glm::vec3 unit_or_zero(glm::vec3 vector) {
  const double length = glm::length(glm::dvec3(vector));
  return length > 0 && std::isfinite(length) ? glm::vec3(glm::dvec3(vector) / length) : glm::vec3(0);
}

// A triangle's corner, between two of its sides.
struct Wedge {
  glm::vec3 normal;  // zero if it has no area
  float angle;
};

inline Wedge wedge_between(glm::vec3 out, glm::vec3 back) {
  const glm::vec3 normal = glm::cross(out, back);
  return {unit_or_zero(normal), std::atan2(glm::length(normal), glm::dot(out, back))};
}

// For each position, the lowest index of an equal one: exporters split a surface at every seam.
std::vector<uint32_t> weld(std::span<const glm::vec3> positions);

}  // namespace scumble
