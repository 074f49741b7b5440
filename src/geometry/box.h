#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/mat4x4.hpp>

#include <array>

namespace scumble {

// Along the axes. It is empty until a point is added.
struct Box {
  glm::vec3 low{1e30F};
  glm::vec3 high{-1e30F};

  void add(glm::vec3 point) {
    low = glm::min(low, point);
    high = glm::max(high, point);
  }

  glm::vec3 center() const { return (low + high) / 2.0F; }
  float radius() const { return glm::distance(low, high) / 2; }

  std::array<glm::vec3, 8> corners() const {
    std::array<glm::vec3, 8> all{};
    for (int k = 0; k < 8; ++k) all[k] = glm::mix(low, high, glm::bvec3(k & 1, k & 2, k & 4));
    return all;
  }
};

template <class Points>
Box box_round(const Points& points) {
  Box box;
  for (const glm::vec3 point : points) box.add(point);
  return box;
}

inline glm::vec3 moved(const glm::mat4& map, glm::vec3 point) { return map * glm::vec4(point, 1); }

}  // namespace scumble
