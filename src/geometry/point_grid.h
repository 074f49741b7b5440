#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include <bit>
#include <cstdint>
#include <vector>

#include "geometry/mesh.h"

namespace scumble {

struct GridPoint {
  glm::vec3 position;  // within the unit sphere
  glm::vec3 normal;
};

inline GridPoint point_on(const Mesh& mesh, uint32_t triangle, glm::vec2 weights) {
  return {mesh.blend(triangle, weights, &Vertex::position), mesh.blend(triangle, weights, &Vertex::normal)};
}

// Points that face away from each other are not neighbours: the two sides of a leaf each need their own paint.
inline bool are_opposed(const GridPoint& a, const GridPoint& b) { return glm::dot(a.normal, b.normal) < -0.5F; }

// A hash grid that finds the nearest point within a fixed reach, while points are still being added.
class PointGrid {
 public:
  size_t size() const { return entries_.size(); }
  float reach_squared() const { return reach_ * reach_; }

  // Keeps the points, and makes room for `capacity` in all.
  void rebuild(float reach, size_t capacity) {
    constexpr float kFinestReach = 1e-7F;  // floats hold no more, and cell numbers must fit in an int
    reach_ = glm::max(reach, kFinestReach);
    entries_.reserve(capacity);
    newest_.assign(std::bit_ceil(2 * capacity), kNone);
    for (uint32_t index = 0; index < entries_.size(); ++index) link(index);
  }

  void add(const GridPoint& point) {
    entries_.push_back({point, kNone});
    link(static_cast<uint32_t>(entries_.size() - 1));
  }

  // The squared distance to the nearest neighbour, at most reach_squared(). Stops early once it is `floor` or less.
  float nearest_squared(const GridPoint& point, float floor) const {
    float nearest = reach_squared();
    const glm::vec3 cell = in_cells(point.position);
    const glm::uvec3 own(cell);
    const glm::uvec3 other = 2U * glm::uvec3(cell - 0.5F) + 1U - own;
    for (uint32_t k = 0; k < 8 && nearest > floor; ++k) {
      const glm::uvec3 visited((k & 1U) != 0 ? other.x : own.x, (k & 2U) != 0 ? other.y : own.y,
                               (k & 4U) != 0 ? other.z : own.z);
      for (uint32_t index = newest_[bucket(visited)]; index != kNone; index = entries_[index].older) {
        const GridPoint& neighbor = entries_[index].point;
        const glm::vec3 gap = neighbor.position - point.position;
        nearest = glm::min(nearest, are_opposed(neighbor, point) ? nearest : glm::dot(gap, gap));
      }
    }
    return nearest;
  }

 private:
  static constexpr uint32_t kNone = ~0U;

  struct Entry {
    GridPoint point;
    uint32_t older;
  };

  // A cell is two reaches wide, so that eight cells hold all the neighbours. The shift keeps the numbers positive.
  glm::vec3 in_cells(glm::vec3 position) const { return (position + 1.0F) / (2 * reach_) + 1.0F; }

  size_t bucket(glm::uvec3 cell) const {
    return (cell.x + cell.y * 19349663U + cell.z * 83492791U) & (newest_.size() - 1);
  }

  void link(uint32_t index) {
    uint32_t& newest = newest_[bucket(glm::uvec3(in_cells(entries_[index].point.position)))];
    entries_[index].older = newest;
    newest = index;
  }

  float reach_ = 1;
  std::vector<Entry> entries_;
  std::vector<uint32_t> newest_;
};

}  // namespace scumble
