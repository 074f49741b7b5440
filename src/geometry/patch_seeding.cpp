#include "geometry/patch_seeding.h"

#include <glm/gtx/norm.hpp>

#include <algorithm>
#include <bit>

#include "core/random.h"
#include "geometry/normals.h"

// A patch strews candidates over its surface, and then takes, again and again, the one that is farthest from every
// anchor so far. That distance is the anchor's spacing. Thin parts get their share, since distance decides and not
// area.

namespace scumble {
namespace {

constexpr double kSpacingsAcrossPatch = 7;
constexpr double kCandidatesPerSpacing = 20;  // to the square of the widest spacing
constexpr double kMostCandidates = 6000;      // foliage may fill a cube with any amount of surface

struct Candidate {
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

std::vector<Shard> shards_of(const Mesh& mesh, const Patch& patch) {
  std::vector<Shard> shards;
  shards.reserve(patch.triangles.size());
  for (const uint32_t triangle : patch.triangles) {
    const std::array<glm::vec3, 3> corners = mesh.corners(triangle);
    const double area = glm::length(area_vector(corners));
    const auto [at, count] = cut_to_cube(corners, patch.low, patch.side);
    for (size_t k = 2; k < count; ++k) {
      const glm::dvec2 out = at[k - 1] - at[0];
      const glm::dvec2 back = at[k] - at[0];
      shards.push_back({triangle, {at[0], at[k - 1], at[k]}, area * std::abs(out.x * back.y - out.y * back.x)});
    }
  }
  return shards;
}

std::vector<Candidate> strew(const Mesh& mesh, const Patch& patch, Random& random) {
  constexpr float kEndlessRoom = 16;  // more than the unit sphere has
  const std::vector<Shard> shards = shards_of(mesh, patch);
  double area = 0;
  for (const Shard& shard : shards) area += shard.area;
  const double spacing = widest_spacing(patch);
  const double share = std::max(spacing * spacing / kCandidatesPerSpacing, area / kMostCandidates);

  std::vector<Candidate> candidates;
  double owed = random.unit();
  for (const auto& [triangle, corners, shard_area] : shards) {
    for (owed += shard_area / share; owed >= 1; --owed) {
      const float outward = std::sqrt(random.unit());
      const glm::vec2 weights = glm::mix(corners[0], glm::mix(corners[1], corners[2], random.unit()), outward);
      const GridPoint point{mesh.blend(triangle, weights, &Vertex::position),
                            mesh.blend(triangle, weights, &Vertex::normal)};
      candidates.push_back({point, kEndlessRoom, triangle, weights});
    }
  }
  return candidates;
}

// Takes room from the candidates near a new anchor, and drops those that have too little left.
// Says which has the most.
size_t crowd(std::vector<Candidate>& candidates, const GridPoint& anchor, float least_squared) {
  size_t roomiest = 0;
  float most = 0;
  for (size_t i = 0; i < candidates.size();) {
    Candidate& candidate = candidates[i];
    const float gap = glm::distance2(candidate.point.position, anchor.position);
    if (gap < candidate.room_squared && !are_opposed(candidate.point, anchor)) {
      candidate.room_squared = gap;
      if (gap < least_squared) {
        candidate = candidates.back();
        candidates.pop_back();
        continue;
      }
    }
    if (candidate.room_squared > most) {
      most = candidate.room_squared;
      roomiest = i;
    }
    ++i;
  }
  return roomiest;
}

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

std::vector<Anchor> PatchSeeder::seed_patch(const PatchTree& tree, uint32_t index) {
  const Patch& patch = tree[index];
  const float widest = widest_spacing(patch);
  const float least_squared = widest * widest / 4;
  Random random = random_for(seed_, patch);
  std::vector<Candidate> candidates = strew(tree.mesh(), patch, random);

  size_t roomiest = 0;
  for (uint32_t above = index; above != 0;) {
    above = tree[above].parent;
    for (const GridPoint& point : points_.at(above)) {
      if (glm::distance(point.position, patch.center) < patch.radius + widest) {
        roomiest = crowd(candidates, point, least_squared);
      }
    }
  }

  std::vector<GridPoint>& points = points_[index] = {};
  std::vector<Anchor> anchors;
  while (!candidates.empty()) {
    const Candidate chosen = candidates[roomiest];
    const float limit = index == 0 ? chosen.room_squared : std::pow(widest * random.between(0.9F, 1), 2.0F);
    anchors.push_back(
        {chosen.triangle, random.bits(), chosen.weights, std::sqrt(std::min(chosen.room_squared, limit))});
    points.push_back(chosen.point);
    roomiest = crowd(candidates, chosen.point, least_squared);
  }
  std::ranges::stable_sort(anchors, std::greater(), &Anchor::spacing);
  return anchors;
}

}  // namespace scumble
