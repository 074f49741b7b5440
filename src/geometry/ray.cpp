#include "geometry/ray.h"

#include <glm/gtx/intersect.hpp>

#include "geometry/outline.h"
#include "geometry/parallel_runs.h"

namespace scumble {
namespace {

// Two planes cross along the ray. For each vertex, a bit for each side of each that it lies clearly on.
template <class PositionOf>
std::vector<uint8_t> sides_of(size_t count, const PositionOf& position_of, const Ray& ray) {
  const glm::vec3 forward = glm::normalize(ray.direction);
  const glm::vec3 right = glm::normalize(glm::cross(forward, glm::vec3(std::abs(forward.x) < 0.5F, 0.7F, 0)));
  const glm::vec3 up = glm::cross(forward, right);
  const float rounding = 2e-6F * (1 + glm::length(ray.origin));
  std::vector<uint8_t> sides(count);
  for_each_run_in_parallel(count, [&](size_t first, size_t end) {
    for (size_t i = first; i < end; ++i) {
      const glm::vec3 offset = position_of(i) - ray.origin;
      const float x = glm::dot(offset, right);
      const float y = glm::dot(offset, up);
      sides[i] = (x > rounding ? 1 : 0) | (x < -rounding ? 2 : 0) | (y > rounding ? 4 : 0) | (y < -rounding ? 8 : 0);
    }
  });
  return sides;
}

template <class PositionOf>
std::optional<RayHit> first_hit_among(const Model& model, const PositionOf& position_of, const Ray& ray) {
  const Mesh& mesh = model.mesh;
  const std::vector<uint8_t> sides = sides_of(mesh.vertices.size(), position_of, ray);
  std::optional<RayHit> nearest;
  for (size_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
    const glm::uvec3 index = mesh.triangles[triangle];
    if ((sides[index.x] & sides[index.y] & sides[index.z]) != 0) continue;
    glm::dvec2 weights(0);
    double distance = 0;
    // Doubles, because GLM's fixed epsilon for floats would miss the small triangles of a scan.
    const bool hits = glm::intersectRayTriangle<double, glm::defaultp>(
        ray.origin, ray.direction, position_of(index.x), position_of(index.y), position_of(index.z), weights, distance);
    if (hits && distance > 0 && (!nearest || distance < nearest->distance) && is_drawn(model, triangle, weights))
      nearest = {static_cast<float>(distance), triangle, weights};
  }
  return nearest;
}

}  // namespace

bool is_drawn(const Model& model, size_t triangle, glm::vec2 weights) {
  if (model.mesh.is_cloud) return glm::length(model.mesh.blend(triangle, weights, &Vertex::uv)) <= 1;
  return !is_cut_away(model, static_cast<uint32_t>(triangle), weights);
}

std::optional<RayHit> first_hit(const Model& model, std::span<const uint32_t> clips, double seconds, const Ray& ray) {
  const Mesh& mesh = model.mesh;
  if (model.rig.points.empty()) return first_hit_among(model, [&](size_t i) { return mesh.vertices[i].position; }, ray);
  const std::vector<glm::vec3> posed = posed_vertices(model, clips, seconds);
  return first_hit_among(model, [&](size_t i) { return posed[i]; }, ray);
}

}  // namespace scumble
