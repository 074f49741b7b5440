#include "geometry/ray.h"

#include <glm/gtx/intersect.hpp>

namespace scumble {

std::optional<glm::vec3> first_hit(const Mesh& mesh, glm::vec3 origin, glm::vec3 direction) {
  std::optional<double> nearest;
  for (size_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
    const auto [a, b, c] = mesh.corners(triangle);
    glm::dvec2 weights(0);
    double distance = 0;
    // Doubles, because GLM's fixed epsilon for floats would miss the small triangles of a scan.
    const bool hits = glm::intersectRayTriangle<double, glm::defaultp>(origin, direction, a, b, c, weights, distance);
    if (hits && distance > 0 && (!nearest || distance < *nearest)) nearest = distance;
  }
  if (!nearest) return std::nullopt;
  return origin + direction * static_cast<float>(*nearest);
}

}  // namespace scumble
