#include "render/posed_patches.h"

#include "geometry/normals.h"
#include "shaders/shared.h"

namespace scumble {

std::array<glm::vec3, 3> PosedPatches::corners(uint32_t triangle) const {
  const glm::uvec3 index = mesh_->triangles[triangle];
  return {vertex(index.x), vertex(index.y), vertex(index.z)};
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
  for (const uint32_t triangle : rest.triangles) {
    const std::array<glm::vec3, 3> before = mesh_->corners(triangle);
    const std::array<glm::vec3, 3> now = corners(triangle);
    const Cutting cutting = cut_to_cube(before, rest.low, rest.side);
    const glm::mat2x3 edges(now[1] - now[0], now[2] - now[0]);
    for (size_t k = 0; k < cutting.count; ++k) posed.box.add(now[0] + edges * glm::vec2(cutting.corners[k]));
    posed.stretch = std::max(posed.stretch,
                             gpu::stretch_of(2 * glm::length(area_vector(now)), 2 * glm::length(area_vector(before))));
  }
  return known_[index] = posed;
}

}  // namespace scumble
