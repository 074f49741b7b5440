#include "geometry/seeding.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <numeric>

#include "core/random.h"
#include "geometry/point_grid.h"

// The sequence grows in rounds, each half as long as all before it. A round cuts the surface into equal shares of area
// and puts one anchor in each, so placement follows area however the mesh is cut into triangles. Within its share, the
// anchor is the best of a few candidates: the farthest from every anchor so far (Mitchell 1991).

namespace scumble {
namespace {

constexpr size_t kFirstRound = 16;
constexpr int kCandidates = 10;
constexpr double kAmpleGap = 0.8;  // in mean spacings: a candidate with this much room is taken at once

struct Candidate {
  Anchor anchor;
  GridPoint point;
};

class Seeder {
 public:
  Seeder(const Mesh& mesh, uint32_t seed) : mesh_(mesh), random_(seed), area_before_(mesh.triangles.size() + 1, 0.0) {
    for (size_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
      area_before_[triangle + 1] = area_before_[triangle] + mesh.areas[triangle];
    }
  }

  std::vector<Anchor> next_round(size_t count, const std::stop_token& stop, std::atomic<size_t>* placed) {
    const double area = area_before_.back();
    const double share = area / static_cast<double>(count);
    const size_t total = grid_.size() + count;
    grid_.rebuild(static_cast<float>(kAmpleGap * std::sqrt(area / static_cast<double>(total))), total);

    std::vector<Anchor> round(count);
    size_t first = 0;
    for (size_t i = 0; i < count && !stop.stop_requested(); ++i) {
      const double start = share * static_cast<double>(i);
      size_t last = first;
      while (last + 1 < mesh_.triangles.size() && area_before_[last + 1] < start + share) ++last;
      const Candidate best = best_candidate(start, share, first, last);
      grid_.add(best.point);
      round[i] = best.anchor;
      round[i].seed = random_.bits();
      first = last;
      if (placed != nullptr) placed->store(grid_.size(), std::memory_order_relaxed);
    }
    return round;
  }

 private:
  // The share runs from `start` through the triangles `first` to `last`.
  Candidate best_candidate(double start, double share, size_t first, size_t last) {
    Candidate best{};
    float best_room = -1;
    for (int attempt = 0; attempt < kCandidates && best_room < grid_.reach_squared(); ++attempt) {
      const Candidate candidate =
          candidate_at(start + share * (attempt + double{random_.unit()}) / kCandidates, first, last);
      if (const float room = grid_.nearest_squared(candidate.point, best_room); room > best_room) {
        best = candidate;
        best_room = room;
      }
    }
    return best;
  }

  Candidate candidate_at(double area, size_t first, size_t last) {
    const double* ends = area_before_.data() + 1;
    const auto triangle = static_cast<uint32_t>(std::upper_bound(ends + first, ends + last, area) - ends);
    const double own_area = std::max(ends[triangle] - area_before_[triangle], 1e-300);
    const auto outward =
        static_cast<float>(std::sqrt(std::clamp((area - area_before_[triangle]) / own_area, 0.0, 1.0)));
    const float sideways = random_.unit();
    const glm::vec2 weights(outward * (1 - sideways), outward * sideways);
    const auto corners = mesh_.corners(triangle);
    const glm::vec3 position = corners[0] * (1 - outward) + corners[1] * weights.x + corners[2] * weights.y;
    return {{triangle, 0, weights}, {position, mesh_.vertices[mesh_.triangles[triangle].x].normal}};
  }

  const Mesh& mesh_;
  Random random_;
  std::vector<double> area_before_;
  PointGrid grid_;
};

// Stepping by the golden ratio visits the shares so that any part of a round is spread over the whole surface.
size_t golden_stride(size_t count) {
  auto stride = static_cast<size_t>(0.6180339887 * static_cast<double>(count));
  while (std::gcd(stride, count) != 1) ++stride;
  return stride;
}

// The points queue in a random order. Each pass takes those that have room, sends the others to the back, and leaves
// the next pass to ask for less room.
std::vector<Anchor> seed_cloud(const Mesh& mesh, size_t count, uint32_t seed, const std::stop_token& stop,
                               std::atomic<size_t>* placed) {
  constexpr size_t kTriesPerAnchor = 8;
  constexpr float kShrink = 0.85F;
  constexpr float kLeastRoom = 1e-6F;  // what is left by then lies on top of other points
  Random random(seed);
  std::deque<uint32_t> queue(mesh.triangles.size());
  std::iota(queue.begin(), queue.end(), 0);
  for (size_t i = queue.size(); i > 1; --i) std::swap(queue[i - 1], queue[random.bits() % i]);

  PointGrid grid;
  std::vector<Anchor> anchors;
  float room = 1;
  while (anchors.size() < count && !queue.empty() && !stop.stop_requested()) {
    const size_t tries = std::min(queue.size(), kTriesPerAnchor * (anchors.size() + kFirstRound));
    grid.rebuild(room, grid.size() + tries);
    const float too_near = std::nextafter(grid.reach_squared(), 0.0F);
    for (size_t i = 0; i < tries && anchors.size() < count; ++i, queue.pop_front()) {
      const uint32_t triangle = queue.front();
      const GridPoint point = point_on(mesh, triangle, kCentroid);
      if (room > kLeastRoom && grid.nearest_squared(point, too_near) <= too_near) {
        queue.push_back(triangle);
        continue;
      }
      grid.add(point);
      anchors.push_back({triangle, random.bits(), kCentroid, room});
    }
    room *= kShrink;
    if (placed != nullptr) *placed = anchors.size();
  }
  return anchors;
}

}  // namespace

std::vector<Anchor> seed_anchors(const Mesh& mesh, size_t count, uint32_t seed, const std::stop_token& stop,
                                 std::atomic<size_t>* placed) {
  // A layer's count is dragged up in small steps, and each call starts afresh.
  if (mesh.is_cloud) return seed_cloud(mesh, count + count / 2, seed, stop, placed);
  Seeder seeder(mesh, seed);
  std::vector<Anchor> anchors;
  while (anchors.size() < count) {
    const std::vector<Anchor> round = seeder.next_round(std::max(kFirstRound, anchors.size() / 2), stop, placed);
    if (stop.stop_requested()) break;
    const size_t stride = golden_stride(round.size());
    for (size_t i = 0; i < round.size(); ++i) {
      anchors.push_back(round[i * stride % round.size()]);
      anchors.back().spacing =
          static_cast<float>(std::sqrt(kAnchorsPerSpacing * mesh.area / static_cast<double>(anchors.size())));
    }
  }
  return anchors;
}

}  // namespace scumble
