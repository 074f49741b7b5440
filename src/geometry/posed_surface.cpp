#include "geometry/posed_surface.h"

#include "geometry/normals.h"
#include "geometry/outline.h"

namespace scumble {
namespace {

// The triangle laid flat: its first edge is (x, 0), and its second (y, z).
struct FlatTriangle {
  explicit FlatTriangle(const std::array<glm::vec3, 3>& corners) {
    const glm::vec3 first = corners[1] - corners[0];
    const glm::vec3 second = corners[2] - corners[0];
    const glm::vec3 along = unit_or_zero(first);
    const glm::vec3 across = second - along * glm::dot(second, along);
    axes = {along, unit_or_zero(across), glm::cross(along, unit_or_zero(across))};
    edges = {glm::length(first), glm::dot(second, along), glm::length(across)};
  }
  glm::mat3 axes;
  glm::vec3 edges;
};

// As long as the triangle is large.
glm::quat weighted_turn(const FlatTriangle& rest, const FlatTriangle& now) {
  const float area = now.edges.x * now.edges.z;
  if (std::min(area, rest.edges.x * rest.edges.z) <= 1e-16F) return {0, 0, 0, 0};
  const glm::vec3 twist = unit_or_zero({now.edges.x * rest.edges.z + now.edges.z * rest.edges.x,
                                        now.edges.x * rest.edges.y - now.edges.y * rest.edges.x, 0});
  return area * glm::quat_cast(now.axes * glm::mat3(twist, {-twist.y, twist.x, 0}, {0, 0, 1}) * transpose(rest.axes));
}

void add_turn(glm::quat& sum, glm::quat turn) { sum += glm::dot(sum, turn) < 0 ? -turn : turn; }

}  // namespace

PosedSurface::PosedSurface(std::shared_ptr<const Model> model, std::span<const uint32_t> clips, double seconds)
    : model_(std::move(model)), index_(*model_, posed_vertices(*model_, clips, seconds)) {
  if (!model_->rig.points.empty()) fans_ = fans_of(model_->mesh);
}

glm::quat PosedSurface::turn_of_vertex(uint32_t vertex) const {
  const auto [known, is_new] = turns_.try_emplace(vertex, 0.0F, 0.0F, 0.0F, 0.0F);
  if (!is_new) return known->second;
  for (uint32_t k = fans_.starts[vertex]; k < fans_.starts[vertex + 1]; ++k) {
    const uint32_t triangle = fans_.triangles[k];
    add_turn(known->second,
             weighted_turn(FlatTriangle(model_->mesh.corners(triangle)), FlatTriangle(index_.corners(triangle))));
  }
  return known->second = glm::normalize(known->second);
}

glm::quat PosedSurface::turn_at(Foot foot) const {
  if (fans_.starts.empty()) return {1, 0, 0, 0};
  const glm::vec3 weights(1 - foot.weights.x - foot.weights.y, foot.weights);
  glm::quat sum(0, 0, 0, 0);
  for (int k = 0; k < 3; ++k) add_turn(sum, weights[k] * turn_of_vertex(model_->mesh.triangles[foot.triangle][k]));
  return glm::normalize(sum);
}

}  // namespace scumble
