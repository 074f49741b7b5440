#include "geometry/normals.h"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace scumble {
namespace {

constexpr float kCreaseCosine = 0.6F;  // 53°: an octagonal tube is round, a cube is not
constexpr size_t kLargestFan = 512;    // smoothing is quadratic in the faces at a point; a larger hub stays flat

struct CornerWedge : Wedge {
  SoupCorner* corner;
};

CornerWedge wedge_at(std::span<const glm::vec3> positions, SoupTriangle& triangle, size_t corner) {
  const auto position = [&](size_t step) { return positions[triangle.corners[(corner + step) % 3].position]; };
  return {wedge_between(position(1) - position(0), position(2) - position(0)), &triangle.corners[corner]};
}

void smooth_fan(std::span<const CornerWedge> fan) {
  for (const CornerWedge& wedge : fan) {
    if (wedge.corner->normal != glm::vec3(0)) continue;
    glm::vec3 sum(0);
    for (const Wedge& other : fan.size() <= kLargestFan ? fan : std::span(&wedge, 1)) {
      if (glm::dot(wedge.normal, other.normal) > kCreaseCosine) sum += other.angle * other.normal;
    }
    wedge.corner->normal = sum == glm::vec3(0) ? glm::vec3(0, 1, 0) : unit_or_zero(sum);
  }
}

}  // namespace

std::vector<uint32_t> weld(std::span<const glm::vec3> positions) {
  std::vector<uint32_t> order(positions.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {},
                    [&](uint32_t i) { return std::tuple(positions[i].x, positions[i].y, positions[i].z, i); });
  std::vector<uint32_t> welded(positions.size());
  for (size_t k = 0; k < order.size(); ++k) {
    const bool repeats = k > 0 && positions[order[k]] == positions[order[k - 1]];
    welded[order[k]] = repeats ? welded[order[k - 1]] : order[k];
  }
  return welded;
}

void fill_missing_normals(std::span<const glm::vec3> positions, std::span<SoupTriangle> triangles) {
  const auto lacks_normal = [](const SoupTriangle& triangle) {
    return std::ranges::any_of(triangle.corners,
                               [](const SoupCorner& corner) { return corner.normal == glm::vec3(0); });
  };
  if (std::ranges::none_of(triangles, lacks_normal)) return;

  // A counting sort of the corners by their welded position.
  const std::vector<uint32_t> welded = weld(positions);
  const size_t corner_count = 3 * triangles.size();
  const auto point_of = [&](size_t corner) { return welded[triangles[corner / 3].corners[corner % 3].position]; };
  std::vector<uint32_t> starts(positions.size() + 1, 0);
  for (size_t corner = 0; corner < corner_count; ++corner) ++starts[point_of(corner)];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<uint32_t> corners(corner_count);
  for (uint32_t corner = 0; corner < corner_count; ++corner) corners[--starts[point_of(corner)]] = corner;

  std::vector<CornerWedge> fan;
  for (size_t point = 0; point < positions.size(); ++point) {
    fan.clear();
    for (uint32_t k = starts[point]; k < starts[point + 1]; ++k) {
      fan.push_back(wedge_at(positions, triangles[corners[k] / 3], corners[k] % 3));
    }
    smooth_fan(fan);
  }
}

}  // namespace scumble
