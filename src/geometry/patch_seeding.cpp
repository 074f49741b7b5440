#include "geometry/patch_seeding.h"

#include <glm/gtx/norm.hpp>

#include <algorithm>
#include <bit>
#include <optional>
#include <utility>

#include "core/parallel.h"
#include "core/random.h"

// A patch strews candidates over its surface, and then takes, again and again, the one that is farthest from every
// anchor so far. That distance is the anchor's spacing. Thin parts get their share, since distance decides and not
// area.

namespace scumble {
namespace {

constexpr double kSpacingsAcrossPatch = 7;
constexpr double kCandidatesPerSpacing = 20;  // to the square of the widest spacing
constexpr double kMostCandidates = 6000;      // foliage may fill a cube with any amount of surface
constexpr float kEndlessRoom = 4;             // more than the unit sphere has

struct PatchCandidate {
  GridPoint point;
  float room_squared;
  uint32_t triangle;
  glm::vec2 weights;
};

// A triangle of a cutting.
struct Shard {
  uint32_t triangle;
  std::array<glm::vec2, 3> corners;
  double area;
};

// Of the triangles that the patch's cube cuts. A scan has millions of others, which need only their areas.
std::vector<Shard> shards_of(const Mesh& mesh, const Patch& patch) {
  std::vector<Shard> shards;
  for (size_t i = 0; i < patch.triangles.size(); ++i) {
    if (patch.areas[i] >= 0) continue;
    const double area = mesh.areas[patch.triangles[i]];
    const auto [at, count] = cut_to_cube(mesh.corners(patch.triangles[i]), patch.low, patch.side);
    for (size_t k = 2; k < count; ++k) {
      const glm::dvec2 out = at[k - 1] - at[0];
      const glm::dvec2 back = at[k] - at[0];
      shards.push_back(
          {patch.triangles[i], {at[0], at[k - 1], at[k]}, area * std::abs(out.x * back.y - out.y * back.x)});
    }
  }
  return shards;
}

std::vector<PatchCandidate> strew(const Mesh& mesh, const Patch& patch, Random& random) {
  const std::vector<Shard> shards = shards_of(mesh, patch);
  double area = 0;
  for (const Shard& shard : shards) area += shard.area;
  for (const float whole : patch.areas) area += std::max(whole, 0.0F);
  const double spacing = widest_spacing(patch);
  const double per_area = 1 / std::max(spacing * spacing / kCandidatesPerSpacing, area / kMostCandidates);

  std::vector<PatchCandidate> candidates;
  candidates.reserve(static_cast<size_t>(area * per_area) + 2);
  // Returns the fraction that is left.
  const auto strew_over = [&](uint32_t triangle, const std::array<glm::vec2, 3>& corners, double wanted) {
    for (; wanted >= 1; --wanted) {
      const float outward = std::sqrt(random.unit());
      const glm::vec2 weights = glm::mix(corners[0], glm::mix(corners[1], corners[2], random.unit()), outward);
      candidates.push_back({{}, kEndlessRoom * kEndlessRoom, triangle, weights});
    }
    return wanted;
  };
  double owed = random.unit();
  auto next = shards.begin();
  for (size_t i = 0; i < patch.triangles.size(); ++i) {
    if (patch.areas[i] < 0) {
      for (; next != shards.end() && next->triangle == patch.triangles[i]; ++next)
        owed = strew_over(next->triangle, next->corners, owed + next->area * per_area);
    } else if (owed += patch.areas[i] * per_area; owed >= 1) {
      owed = strew_over(patch.triangles[i], {{{0, 0}, {1, 0}, {0, 1}}}, owed);
    }
  }
  // In a loop of its own, the processor can wait for many vertices at once.
  for (PatchCandidate& candidate : candidates) candidate.point = point_on(mesh, candidate.triangle, candidate.weights);
  return candidates;
}

// A cloud's candidates are its own points: one at random from each small cell, so that sparse parts lose none to dense
// ones. A point that a coarser patch took has no room left, so none is taken twice.
std::vector<PatchCandidate> pick_points(const Mesh& mesh, const Patch& patch, Random& random) {
  constexpr auto kAcross = static_cast<size_t>(4 * kSpacingsAcrossPatch);
  struct Cell {
    uint32_t candidate;
    uint32_t points = 0;
  };
  std::unordered_map<size_t, Cell> cells;
  std::vector<PatchCandidate> candidates;
  for (const uint32_t triangle : patch.triangles) {
    const PatchCandidate candidate{point_on(mesh, triangle, kCentroid), kEndlessRoom * kEndlessRoom, triangle,
                                   kCentroid};
    const glm::dvec3 inside = (glm::dvec3(candidate.point.position) - patch.low) / patch.side;
    if (glm::floor(inside) != glm::dvec3(0)) continue;
    const glm::uvec3 place = inside * double{kAcross};
    Cell& cell = cells[place.x + kAcross * (place.y + kAcross * place.z)];
    if (++cell.points == 1) {
      cell.candidate = static_cast<uint32_t>(candidates.size());
      candidates.push_back(candidate);
    } else if (random.bits() % cell.points == 0) {
      candidates[cell.candidate] = candidate;
    }
  }
  return candidates;
}

// The candidates that still have room, in clusters, so that a new anchor need visit only those near it.
class Pool {
 public:
  Pool(const std::vector<PatchCandidate>& candidates, const Patch& patch, float least)
      : least_squared_(least * least),
        cluster_radius_(static_cast<float>(0.87 * patch.side / kAcross)),
        candidates_(candidates.size()) {
    const double side = patch.side / kAcross;
    std::vector<uint8_t> cells;
    cells.reserve(candidates.size());
    std::array<uint32_t, size_t{kAcross} * kAcross * kAcross> ends{};
    for (const PatchCandidate& candidate : candidates) {
      const glm::ivec3 cell = glm::clamp((glm::dvec3(candidate.point.position) - patch.low) / side, 0.0, kAcross - 1.0);
      ++ends[cells.emplace_back(cell.x + kAcross * (cell.y + kAcross * cell.z))];
    }
    uint32_t start = 0;
    for (int cell = 0; cell < static_cast<int>(ends.size()); ++cell) {
      const uint32_t count = std::exchange(ends[cell], start);
      const glm::ivec3 place(cell % kAcross, cell / kAcross % kAcross, cell / kAcross / kAcross);
      if (count > 0)
        clusters_.push_back(
            {patch.low + side * (glm::dvec3(place) + 0.5), std::span(candidates_).subspan(start, count)});
      start += count;
    }
    for (size_t i = 0; i < candidates.size(); ++i) candidates_[ends[cells[i]]++] = candidates[i];
  }

  // Takes room from the candidates near a new anchor, and drops those that have too little left.
  void crowd(const GridPoint& anchor) {
    for (Cluster& cluster : clusters_) {
      const float reach = cluster.most_room + cluster_radius_;
      if (glm::distance2(cluster.center, anchor.position) < reach * reach) crowd(cluster, anchor);
    }
  }

  std::optional<PatchCandidate> roomiest() const {
    const auto best = std::ranges::max_element(clusters_, {}, &Cluster::most_room);
    if (best == clusters_.end() || best->members.empty()) return std::nullopt;
    return *std::ranges::max_element(best->members, {}, &PatchCandidate::room_squared);
  }

 private:
  static constexpr int kAcross = 6;

  struct Cluster {
    glm::vec3 center;
    std::span<PatchCandidate> members;
    float most_room = kEndlessRoom;
  };

  void crowd(Cluster& cluster, const GridPoint& anchor) const {
    size_t kept = 0;
    float most = 0;
    for (const PatchCandidate& candidate : cluster.members) {
      const float gap = glm::distance2(candidate.point.position, anchor.position);
      const float room =
          std::min(candidate.room_squared, are_opposed(candidate.point, anchor) ? kEndlessRoom * kEndlessRoom : gap);
      most = std::max(most, room);
      (cluster.members[kept] = candidate).room_squared = room;
      kept += room >= least_squared_ ? 1 : 0;
    }
    cluster.members = cluster.members.first(kept);
    cluster.most_room = kept > 0 ? std::sqrt(most) : -cluster_radius_;
  }

  float least_squared_;
  float cluster_radius_;
  std::vector<PatchCandidate> candidates_;
  std::vector<Cluster> clusters_;
};

Random random_for(uint32_t seed, const Patch& patch) {
  uint64_t state = seed;
  for (const double number : {patch.low.x, patch.low.y, patch.low.z, patch.side}) {
    Random mixer(state ^ std::bit_cast<uint64_t>(number));
    state = mixer.bits();
    state = state << 32U | mixer.bits();
  }
  return Random(state);
}

}  // namespace

float widest_spacing(const Patch& patch) { return static_cast<float>(patch.side / kSpacingsAcrossPatch); }

std::vector<std::vector<Anchor>> PatchSeeder::seed_patches(const PatchTree& tree, std::span<const uint32_t> patches) {
  constexpr size_t kLeastShare = 3;                          // patches: enough to pay for starting a thread
  for (const uint32_t index : patches) points_[index] = {};  // so that no thread changes the map itself
  std::vector<std::vector<Anchor>> anchors(patches.size());
  for_each_in_parallel(patches.size(), kLeastShare, [&](size_t i) { anchors[i] = seed_patch(tree, patches[i]); });
  return anchors;
}

std::vector<Anchor> PatchSeeder::seed_patch(const PatchTree& tree, uint32_t index) {
  const Patch& patch = tree[index];
  const float widest = widest_spacing(patch);
  Random random = random_for(seed_, patch);
  Pool pool((tree.mesh().is_cloud ? pick_points : strew)(tree.mesh(), patch, random), patch, widest / 2);
  for (uint32_t above = index; above != 0;) {
    above = tree[above].parent;
    for (const GridPoint& point : points_.at(above)) {
      if (glm::distance(point.position, patch.center) < patch.radius + widest) pool.crowd(point);
    }
  }

  std::vector<GridPoint>& points = points_.at(index);
  std::vector<Anchor> anchors;
  while (const std::optional<PatchCandidate> chosen = pool.roomiest()) {
    const float limit = index == 0 ? kEndlessRoom : widest * random.between(0.9F, 1);
    anchors.push_back(
        {chosen->triangle, random.bits(), chosen->weights, std::min(std::sqrt(chosen->room_squared), limit)});
    points.push_back(chosen->point);
    pool.crowd(chosen->point);
  }
  std::ranges::stable_sort(anchors, std::greater(), &Anchor::spacing);
  return anchors;
}

}  // namespace scumble
