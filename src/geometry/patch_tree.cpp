#include "geometry/patch_tree.h"

#include <glm/geometric.hpp>
#include <glm/mat2x3.hpp>
#include <glm/vector_relational.hpp>

#include <numeric>

#include "geometry/box.h"

namespace scumble {
namespace {

// Keeps what lies where `offset` + dot(`slope`, corner) is positive (Sutherland and Hodgman).
Cutting cut(const Cutting& whole, glm::dvec2 slope, double offset) {
  Cutting kept{.count = 0};
  const auto keep = [&](glm::dvec2 corner) {
    if (kept.count < kept.corners.size()) kept.corners[kept.count++] = corner;
  };
  for (size_t k = 0; k < whole.count; ++k) {
    const glm::dvec2 from = whole.corners[k];
    const glm::dvec2 to = whole.corners[(k + 1) % whole.count];
    const double before = offset + glm::dot(slope, from);
    const double after = offset + glm::dot(slope, to);
    if (before >= 0) keep(from);
    if ((before >= 0) != (after >= 0)) keep(glm::mix(from, to, before / (before - after)));
  }
  return kept;
}

glm::dvec3 octant(int number) { return {number & 1, (number >> 1) & 1, number >> 2}; }

}  // namespace

Cutting cut_to_cube(const std::array<glm::vec3, 3>& triangle, glm::dvec3 low, double side) {
  const Box box = box_round(triangle);
  Cutting cutting;
  for (int axis = 0; axis < 3; ++axis) {
    const double first = triangle[0][axis];
    const glm::dvec2 slope(triangle[1][axis] - first, triangle[2][axis] - first);
    if (box.low[axis] < low[axis]) cutting = cut(cutting, slope, first - low[axis]);
    if (box.high[axis] > low[axis] + side) cutting = cut(cutting, -slope, low[axis] + side - first);
  }
  return cutting;
}

// The root is off centre, so that flat faces at round coordinates do not lie between two cubes.
PatchTree::PatchTree(const Mesh& mesh) : mesh_(&mesh) {
  Patch root{{-1.1371, -1.0713, -1.1937}, 2.4, 0, std::vector<uint32_t>(mesh.triangles.size())};
  std::iota(root.triangles.begin(), root.triangles.end(), 0);
  nodes_.push_back({std::move(root)});
}

std::span<const uint32_t> PatchTree::children(uint32_t index) {
  if (!nodes_[index].is_split) split(index);
  return nodes_[index].children;
}

void PatchTree::split(uint32_t index) {
  Node& node = nodes_[index];
  const double side = node.patch.side / 2;
  const glm::dvec3 middle = node.patch.low + side;
  std::array<std::vector<uint32_t>, 8> triangles;
  std::array<Box, 8> boxes;
  for (const uint32_t triangle : node.patch.triangles) {
    const std::array<glm::vec3, 3> corners = mesh_->corners(triangle);
    const Box box = box_round(corners);
    const auto octant_of = [&](glm::dvec3 point) {
      const glm::ivec3 above(glm::greaterThan(point, middle));
      return above.x + 2 * above.y + 4 * above.z;
    };
    const int first = octant_of(box.low);
    const int last = octant_of(box.high);
    const glm::mat2x3 edges(corners[1] - corners[0], corners[2] - corners[0]);
    for (int child = first; child <= last; ++child) {
      if ((child & first) != first || (child | last) != last) continue;
      const Cutting cutting = cut_to_cube(corners, node.patch.low + side * octant(child), side);
      if (cutting.count < 3) continue;
      triangles[child].push_back(triangle);
      for (size_t k = 0; k < cutting.count; ++k) boxes[child].add(corners[0] + edges * glm::vec2(cutting.corners[k]));
    }
  }
  for (int child = 0; child < 8; ++child) {
    if (triangles[child].empty()) continue;
    const auto [low, high] = boxes[child];
    node.children.push_back(static_cast<uint32_t>(nodes_.size()));
    nodes_.push_back({{node.patch.low + side * octant(child), side, index, std::move(triangles[child]),
                       (low + high) / 2.0F, glm::distance(low, high) / 2}});
  }
  node.is_split = true;
}

}  // namespace scumble
