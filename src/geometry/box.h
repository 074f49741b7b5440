#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vector_relational.hpp>

#include <array>

namespace scumble {

// Along the axes. It is empty until a point is added.
struct Box {
  glm::vec3 low{1e30F};
  glm::vec3 high{-1e30F};
  bool operator==(const Box&) const = default;

  void add(glm::vec3 point) {
    low = glm::min(low, point);
    high = glm::max(high, point);
  }

  void add(const Box& other) {
    low = glm::min(low, other.low);
    high = glm::max(high, other.high);
  }

  Box widened(float margin) const { return {low - margin, high + margin}; }
  bool meets(const Box& other) const {
    return glm::all(glm::lessThanEqual(low, other.high)) && glm::all(glm::lessThanEqual(other.low, high));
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

// From 0 at `from` to 1 at `to`: the place between them that is nearest to the point.
template <class Vector>
float nearest_share(Vector from, Vector to, Vector point) {
  return glm::clamp(glm::dot(point - from, to - from) / (glm::dot(to - from, to - from) + 1e-30F), 0.0F, 1.0F);
}

template <class Vector>
float distance_to_segment(Vector from, Vector to, Vector point) {
  return glm::distance(glm::mix(from, to, nearest_share(from, to, point)), point);
}

inline glm::vec3 moved(const glm::mat4& map, glm::vec3 point) { return map * glm::vec4(point, 1); }

}  // namespace scumble
