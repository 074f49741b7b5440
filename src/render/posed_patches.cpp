#include "render/posed_patches.h"

#include <glm/gtx/norm.hpp>

#include "geometry/normals.h"
#include "shaders/shared.h"

namespace scumble {

PosedPatches::PosedPatches(const Model& model) : mesh_(model.mesh), points_(model.rig.points.size()) {
  triangles_.reserve(mesh_.triangles.size());
  for (size_t i = 0; i < mesh_.triangles.size(); ++i) {
    const glm::uvec3 index = mesh_.triangles[i];
    const float area = glm::length(area_vector(mesh_.corners(i)));
    triangles_.push_back({{mesh_.points[index.x], mesh_.points[index.y], mesh_.points[index.z]},
                          area > 0 ? 1 / area : 0,
                          2 * box_round(mesh_.corners(i)).radius()});
  }
}

std::span<glm::vec4> PosedPatches::begin_pose() {
  known_.clear();
  return points_;
}

std::array<glm::vec3, 3> PosedPatches::corners(uint32_t triangle) const {
  const glm::uvec3 index = triangles_[triangle].points;
  return {points_[index.x], points_[index.y], points_[index.z]};
}

// NOLINTNEXTLINE(misc-no-recursion): a few levels down, the patches are too small to go on
PosedPatch PosedPatches::patch(PatchTree& tree, uint32_t index) {
  // A patch with many triangles is made up of its children, so that no triangle is visited again at each level.
  constexpr size_t kFewTriangles = 96;
  constexpr double kSmallSide = 0.06;
  if (const auto found = known_.find(index); found != known_.end()) return found->second;
  const Patch& rest = tree[index];
  PosedPatch posed;
  if (rest.triangles.size() > kFewTriangles && rest.side > kSmallSide) {
    for (const uint32_t child : tree.children(index)) {
      const PosedPatch part = patch(tree, child);
      posed.box.add(part.box.low);
      posed.box.add(part.box.high);
      posed.stretch = std::max(posed.stretch, part.stretch);
    }
    return known_[index] = posed;
  }
  float growth = 0;  // of an area, squared
  for (const uint32_t triangle : rest.triangles) {
    const std::array<glm::vec3, 3> now = corners(triangle);
    growth = std::max(growth, glm::length2(area_vector(now) * triangles_[triangle].per_area));
    // Cutting is dear, and gains little on a triangle that is smaller than the patch.
    if (triangles_[triangle].size < rest.side) {
      for (const glm::vec3 corner : now) posed.box.add(corner);
      continue;
    }
    const Cutting cutting = cut_to_cube(mesh_.corners(triangle), rest.low, rest.side);
    const glm::mat2x3 edges(now[1] - now[0], now[2] - now[0]);
    for (size_t k = 0; k < cutting.count; ++k) posed.box.add(now[0] + edges * glm::vec2(cutting.corners[k]));
  }
  posed.stretch = gpu::stretch_of(std::sqrt(growth), 1);
  return known_[index] = posed;
}

}  // namespace scumble
