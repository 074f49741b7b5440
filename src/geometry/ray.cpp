#include "geometry/ray.h"

#include <glm/gtx/intersect.hpp>

namespace scumble {

std::optional<RayHit> first_hit(const Mesh& mesh, std::span<const glm::vec3> positions, glm::vec3 origin,
                                glm::vec3 direction) {
  std::optional<RayHit> nearest;
  for (size_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
    const glm::uvec3 index = mesh.triangles[triangle];
    glm::dvec2 weights(0);
    double distance = 0;
    // Doubles, because GLM's fixed epsilon for floats would miss the small triangles of a scan.
    const bool hits = glm::intersectRayTriangle<double, glm::defaultp>(
        origin, direction, positions[index.x], positions[index.y], positions[index.z], weights, distance);
    if (hits && distance > 0 && (!nearest || distance < nearest->distance))
      nearest = {static_cast<float>(distance), triangle, weights};
  }
  return nearest;
}

}  // namespace scumble
