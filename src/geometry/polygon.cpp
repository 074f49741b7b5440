#include "geometry/polygon.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cstdint>
#include <numeric>

namespace scumble {

std::vector<glm::uvec3> triangulate(std::span<const glm::dvec3> outline) {
  glm::dvec3 normal(0);
  for (size_t i = 2; i < outline.size(); ++i)
    normal += glm::cross(outline[i - 1] - outline[0], outline[i] - outline[0]);
  const auto turn = [&](uint32_t a, uint32_t b, uint32_t c) {
    return glm::dot(glm::cross(outline[b] - outline[a], outline[c] - outline[a]), normal);
  };

  std::vector<uint32_t> left(outline.size());
  std::iota(left.begin(), left.end(), 0);
  const auto tip_at = [&](size_t i) {
    return glm::uvec3(left[i], left[(i + 1) % left.size()], left[(i + 2) % left.size()]);
  };

  // Only an inward corner can lie inside an ear, so a convex polygon takes one step a triangle.
  std::vector<uint32_t> inward;
  for (size_t i = 0; i < left.size(); ++i) {
    if (const glm::uvec3 tip = tip_at(i); turn(tip.x, tip.y, tip.z) < 0) inward.push_back(tip.y);
  }
  const auto is_ear = [&](glm::uvec3 tip) {
    return turn(tip.x, tip.y, tip.z) >= 0 && std::ranges::none_of(inward, [&](uint32_t other) {
             const glm::dvec3 point = outline[other];
             if (point == outline[tip.x] || point == outline[tip.y] || point == outline[tip.z]) return false;
             return turn(tip.x, tip.y, other) >= 0 && turn(tip.y, tip.z, other) >= 0 && turn(tip.z, tip.x, other) >= 0;
           });
  };

  std::vector<glm::uvec3> triangles;
  size_t misses = 0;
  for (size_t i = 0; left.size() >= 3; i = (i + 1) % left.size()) {
    const glm::uvec3 tip = tip_at(i);
    // An outline that crosses itself runs out of ears: from then on, cut anywhere.
    if (misses < left.size()) {
      misses = is_ear(tip) ? 0 : misses + 1;
      if (misses > 0) continue;
    }
    triangles.push_back(tip);
    std::erase(inward, tip.y);
    left.erase(left.begin() + static_cast<ptrdiff_t>((i + 1) % left.size()));
  }
  return triangles;
}

}  // namespace scumble
