#include "geometry/polygon.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cstdint>

#include "core/error.h"

namespace scumble {
namespace {

class EarClipper {
 public:
  explicit EarClipper(std::span<const glm::dvec3> outline)
      : outline_(outline), next_(outline.size()), is_cut_(outline.size(), false) {
    for (uint32_t i = 0; i < outline.size(); ++i) next_[i] = (i + 1) % static_cast<uint32_t>(outline.size());
    for (size_t i = 2; i < outline.size(); ++i)
      normal_ += glm::cross(outline[i - 1] - outline[0], outline[i] - outline[0]);
    if (std::abs(normal_.x) > std::abs(normal_.y)) axis_ = 1;
    // Only an inward corner can lie inside an ear, so a convex polygon takes one step a triangle.
    for (uint32_t i = 0; i < outline.size(); ++i) {
      if (const glm::uvec3 tip = tip_at(i); turn(tip.x, tip.y, tip.z) < 0 || is_doubled(tip)) inward_.push_back(tip.y);
    }
    std::ranges::sort(inward_, {}, [&](uint32_t corner) { return outline_[corner][axis_]; });
  }

  std::vector<glm::uvec3> cut() {
    std::vector<glm::uvec3> triangles;
    size_t misses = 0;
    size_t left = outline_.size();
    for (uint32_t at = 0; left >= 3; at = next_[at]) {
      const glm::uvec3 tip = tip_at(at);
      // An outline that crosses itself runs out of ears: from then on, cut anywhere.
      if (misses < left) {
        misses = is_ear(tip) ? 0 : misses + 1;
        if (misses > 0) continue;
      }
      triangles.push_back(tip);
      is_cut_[tip.y] = true;
      next_[at] = tip.z;
      --left;
      if (tip.y < at) at = tip.z;  // any order would do, but saved hand strokes lie on the triangles that this gives
    }
    return triangles;
  }

 private:
  glm::uvec3 tip_at(uint32_t corner) const { return {corner, next_[corner], next_[next_[corner]]}; }

  double turn(uint32_t a, uint32_t b, uint32_t c) const {
    return glm::dot(glm::cross(outline_[b] - outline_[a], outline_[c] - outline_[a]), normal_);
  }

  // Such a corner has no turn to tell whether it is inward.
  bool is_doubled(glm::uvec3 tip) const {
    return outline_[tip.y] == outline_[tip.x] || outline_[tip.y] == outline_[tip.z];
  }

  void count_step() {
    constexpr size_t kMostSteps = 500'000'000;  // a few seconds
    if (++steps_ > kMostSteps)
      throw Error("a face of {} corners is too intricate; export the model as triangles", outline_.size());
  }

  bool is_ear(glm::uvec3 tip) {
    count_step();
    if (is_doubled(tip)) return true;
    if (turn(tip.x, tip.y, tip.z) < 0) return false;
    const auto place = [&](uint32_t corner) { return outline_[corner][axis_]; };
    const auto [low, high] = std::minmax({place(tip.x), place(tip.y), place(tip.z)});
    for (auto other = std::ranges::lower_bound(inward_, low, {}, place);
         other != inward_.end() && place(*other) <= high; ++other) {
      count_step();
      const glm::dvec3 point = outline_[*other];
      if (is_cut_[*other] || point == outline_[tip.x] || point == outline_[tip.y] || point == outline_[tip.z]) continue;
      if (turn(tip.x, tip.y, *other) >= 0 && turn(tip.y, tip.z, *other) >= 0 && turn(tip.z, tip.x, *other) >= 0)
        return false;
    }
    return true;
  }

  std::span<const glm::dvec3> outline_;
  std::vector<uint32_t> next_;
  std::vector<bool> is_cut_;
  std::vector<uint32_t> inward_;  // in order along the axis
  glm::dvec3 normal_{0};
  int axis_ = 0;  // one along which the face spreads
  size_t steps_ = 0;
};

}  // namespace

std::vector<glm::uvec3> triangulate(std::span<const glm::dvec3> outline) { return EarClipper(outline).cut(); }

}  // namespace scumble
