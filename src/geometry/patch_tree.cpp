#include "geometry/patch_tree.h"

#include <glm/geometric.hpp>
#include <glm/mat2x3.hpp>
#include <glm/vector_relational.hpp>

#include <numeric>

#include "core/parallel.h"
#include "geometry/box.h"

namespace scumble {
namespace {

// Keeps what lies where `offset` + dot(`slope`, corner) is positive (Sutherland and Hodgman).
void cut(Cutting& cutting, glm::dvec2 slope, double offset) {
  const Cutting whole = cutting;
  cutting.count = 0;
  const auto keep = [&](glm::dvec2 corner) {
    if (cutting.count < cutting.corners.size()) cutting.corners[cutting.count++] = corner;
  };
  for (size_t k = 0; k < whole.count; ++k) {
    const glm::dvec2 from = whole.corners[k];
    const glm::dvec2 to = whole.corners[k + 1 < whole.count ? k + 1 : 0];
    const double before = offset + glm::dot(slope, from);
    const double after = offset + glm::dot(slope, to);
    if (before >= 0) keep(from);
    if ((before >= 0) != (after >= 0)) keep(glm::mix(from, to, before / (before - after)));
  }
}

glm::dvec3 octant(int number) { return {number & 1, (number >> 1) & 1, number >> 2}; }

std::array<Patch, 8> octants_of(const Mesh& mesh, const Patch& patch) {
  const double side = patch.side / 2;
  const glm::dvec3 middle = patch.low + side;
  const auto octant_of = [&](glm::dvec3 point) {
    const glm::ivec3 above(glm::greaterThan(point, middle));
    return above.x + 2 * above.y + 4 * above.z;
  };
  std::array<Patch, 8> children{};
  std::array<Box, 8> boxes;
  for (size_t i = 0; i < patch.triangles.size(); ++i) {
    const std::array<glm::vec3, 3> corners = mesh.corners(patch.triangles[i]);
    const Box box = box_round(corners);
    const int first = octant_of(box.low);
    const int last = octant_of(box.high);
    if (first == last && patch.areas[i] >= 0) {
      children[first].triangles.push_back(patch.triangles[i]);
      children[first].areas.push_back(patch.areas[i]);
      boxes[first].add(box.low);
      boxes[first].add(box.high);
      continue;
    }
    const glm::mat2x3 edges(corners[1] - corners[0], corners[2] - corners[0]);
    for (int child = first; child <= last; ++child) {
      if ((child & first) != first || (child | last) != last) continue;
      const Cutting cutting = cut_to_cube(corners, patch.low + side * octant(child), side);
      if (cutting.count < 3) continue;
      children[child].triangles.push_back(patch.triangles[i]);
      children[child].areas.push_back(-1);
      for (size_t k = 0; k < cutting.count; ++k) boxes[child].add(corners[0] + edges * glm::vec2(cutting.corners[k]));
    }
  }
  for (int child = 0; child < 8; ++child) {
    const auto [low, high] = boxes[child];
    children[child].low = patch.low + side * octant(child);
    children[child].side = side;
    children[child].center = (low + high) / 2.0F;
    children[child].radius = glm::distance(low, high) / 2;
  }
  return children;
}

}  // namespace

Cutting cut_to_cube(const std::array<glm::vec3, 3>& triangle, glm::dvec3 low, double side) {
  const Box box = box_round(triangle);
  Cutting cutting;
  for (int axis = 0; axis < 3; ++axis) {
    const double first = triangle[0][axis];
    const glm::dvec2 slope(triangle[1][axis] - first, triangle[2][axis] - first);
    if (box.low[axis] < low[axis]) cut(cutting, slope, first - low[axis]);
    if (box.high[axis] > low[axis] + side) cut(cutting, -slope, low[axis] + side - first);
  }
  return cutting;
}

// The root is off centre, so that flat faces at round coordinates do not lie between two cubes.
PatchTree::PatchTree(const Mesh& mesh) : mesh_(&mesh) {
  Patch root{{-1.1371, -1.0713, -1.1937}, 2.4, 0, std::vector<uint32_t>(mesh.triangles.size()), mesh.areas};
  std::iota(root.triangles.begin(), root.triangles.end(), 0);
  nodes_.push_back({std::move(root)});
}

std::span<const uint32_t> PatchTree::children(uint32_t index) {
  if (!nodes_[index].is_split) split({&index, 1});
  return nodes_[index].children;
}

void PatchTree::split(std::span<const uint32_t> indices) {
  constexpr size_t kLeastShare = 4000;  // triangles: enough to pay for starting a thread
  std::vector<uint32_t> unsplit;
  size_t triangles = 0;
  for (const uint32_t index : indices) {
    if (nodes_[index].is_split) continue;
    unsplit.push_back(index);
    triangles += nodes_[index].patch.triangles.size();
  }
  std::vector<std::array<Patch, 8>> made(unsplit.size());
  for_each_in_parallel(unsplit.size(), 1 + kLeastShare * unsplit.size() / (triangles + 1),
                       [&](size_t i) { made[i] = octants_of(*mesh_, nodes_[unsplit[i]].patch); });
  for (size_t i = 0; i < unsplit.size(); ++i) {
    Node& node = nodes_[unsplit[i]];
    for (Patch& child : made[i]) {
      if (child.triangles.empty()) continue;
      child.parent = unsplit[i];
      node.children.push_back(static_cast<uint32_t>(nodes_.size()));
      nodes_.push_back({std::move(child)});
    }
    node.is_split = true;
  }
}

}  // namespace scumble
