#include "geometry/cloud.h"

#include <glm/common.hpp>
#include <glm/gtx/component_wise.hpp>

#include <algorithm>
#include <numbers>

#include "core/error.h"
#include "geometry/cloud_normals.h"
#include "geometry/normals.h"

namespace scumble {
namespace {

constexpr size_t kNeighbors = 12;

// The value that this share of them lie below.
template <class Value>
Value quantile(std::span<Value> values, double share) {
  const auto at = values.begin() + std::lround(share * static_cast<double>(values.size() - 1));
  std::ranges::nth_element(values, at);
  return *at;
}

// A cloud's distinct places, moved and scaled so that all but its strays lie within 1 of the origin on each axis.
struct Places {
  std::vector<glm::vec3> points;  // those that are near each other lie near in memory, for the cache
  std::vector<uint32_t> of_point;
  double unit = 1;  // in the file's coordinates
};

uint32_t morton_code(glm::vec3 point) {
  const glm::uvec3 cell = glm::clamp((point + 1.0F) * 128.0F, 0.0F, 255.0F);
  uint32_t code = 0;
  for (uint32_t bit = 0; bit < 8; ++bit) code |= glm::compAdd((cell >> bit & 1U) * glm::uvec3(1, 2, 4)) << 3 * bit;
  return code;
}

Places places_of(const std::vector<glm::dvec3>& positions) {
  constexpr double kStrays = 0.005;  // at each end of each axis
  constexpr double kFarthest = 1e9;  // units: the squares must fit a float
  glm::dvec3 low(0);
  glm::dvec3 high(0);
  std::vector<double> values(positions.size());
  for (int axis = 0; axis < 3; ++axis) {
    std::ranges::transform(positions, values.begin(), [&](glm::dvec3 position) { return position[axis]; });
    low[axis] = quantile(std::span(values), kStrays);
    high[axis] = quantile(std::span(values), 1 - kStrays);
  }
  Places places{.of_point = std::vector<uint32_t>(positions.size()), .unit = glm::compMax(high - low) / 2};
  if (!std::isfinite(places.unit)) throw Error("its coordinates are too large to measure");
  if (places.unit == 0) places.unit = 1;

  std::vector<glm::vec3> points;
  points.reserve(positions.size());
  for (const glm::dvec3 position : positions)
    points.emplace_back(glm::clamp((position - (low / 2.0 + high / 2.0)) / places.unit, -kFarthest, kFarthest));
  const std::vector<uint32_t> welded = weld(points);
  std::vector<uint64_t> order;
  for (uint32_t i = 0; i < points.size(); ++i) {
    if (welded[i] == i) order.push_back(uint64_t{morton_code(points[i])} << 32U | i);
  }
  std::ranges::sort(order);
  for (const uint64_t entry : order) {
    places.of_point[static_cast<uint32_t>(entry)] = static_cast<uint32_t>(places.points.size());
    places.points.push_back(points[static_cast<uint32_t>(entry)]);
  }
  for (size_t i = 0; i < points.size(); ++i) places.of_point[i] = places.of_point[welded[i]];
  return places;
}

std::vector<float> radii_of(std::span<const glm::vec3> points, const Neighbors& neighbors,
                            std::span<const float> bulk) {
  constexpr float kReach = 1.35F;    // of the way to the farthest neighbour: the discs then lie five deep
  constexpr float kLargest = 0.25F;  // so that a handful of points stay apart
  constexpr float kSmallest = 1e-6F;
  if (points.size() == 1) return {kLargest};
  std::vector<float> own(points.size());
  for (size_t i = 0; i < points.size(); ++i) own[i] = kReach * glm::distance(points[i], points[neighbors.of(i).back()]);

  // A stray point is far from its neighbours, and would become a sail. So each is held to the size of those round it,
  // and where those are strays too, to the size that is usual.
  std::vector<float> radii = own;
  const float largest = std::clamp(3 * quantile(std::span(radii), 0.75), kSmallest, kLargest);
  std::vector<float> near;
  for (size_t i = 0; i < points.size(); ++i) {
    near.clear();
    for (const uint32_t other : neighbors.of(i)) near.push_back(own[other]);
    radii[i] = std::clamp(std::min(own[i], 1.35F * quantile(std::span(near), 0.5)), kSmallest, largest);
    // In a volume, those behind close the gaps, and large ones would show as shards at its fringe.
    if (!bulk.empty()) radii[i] = glm::mix(radii[i], std::min(0.6F * radii[i], 0.3F * largest), bulk[i]);
  }
  return radii;
}

// How fast the normal turns, on average over all ways. Neighbours across a crease do not count.
float curvature_at(uint32_t place, std::span<const glm::vec3> points, std::span<const glm::vec3> normals,
                   const Neighbors& neighbors) {
  float turn = 0;
  float way = 0;
  for (const uint32_t other : neighbors.of(place)) {
    if (glm::dot(normals[other], normals[place]) < 0.5F) continue;
    const glm::vec3 gap = points[other] - points[place];
    turn += glm::dot(normals[other] - normals[place], gap);
    way += glm::dot(gap, gap);
  }
  return way > 0 ? turn / way : 0;
}

glm::vec3 any_tangent(glm::vec3 normal) {
  return glm::normalize(glm::cross(normal, std::abs(normal.y) < 0.99F ? glm::vec3(0, 1, 0) : glm::vec3(1, 0, 0)));
}

}  // namespace

bool is_finite(glm::dvec3 position) {
  return std::isfinite(position.x) && std::isfinite(position.y) && std::isfinite(position.z);
}

Cloud present_points(const Cloud& cloud) {
  Cloud present;
  for (size_t i = 0; i < cloud.positions.size(); ++i) {
    if (!is_finite(cloud.positions[i])) continue;
    present.positions.push_back(cloud.positions[i]);
    if (!cloud.normals.empty()) present.normals.push_back(cloud.normals[i]);
    if (!cloud.colors.empty()) present.colors.push_back(cloud.colors[i]);
  }
  return present;
}

glm::dvec3 Surfel::corner(size_t number) const {
  const double sideways = (number == 1 ? 0.5 : -0.5) * std::numbers::sqrt3;
  const glm::dvec3 out = tangent;
  return center + radius * (number == 0 ? out : sideways * glm::cross(glm::dvec3(normal), out) - out / 2.0);
}

std::vector<Surfel> fit_surfels(const Cloud& cloud) {
  if (cloud.positions.empty()) return {};
  const Places places = places_of(cloud.positions);
  const Neighbors neighbors(places.points, kNeighbors);
  Estimates estimates;
  std::vector<Surfel> surfels(cloud.positions.size());
  std::vector<glm::vec3> normals(places.points.size());
  for (size_t i = 0; i < surfels.size(); ++i) {
    glm::vec3 normal = cloud.normals.empty() ? glm::vec3(0) : unit_or_zero(cloud.normals[i]);
    if (normal == glm::vec3(0)) {
      if (estimates.normals.empty()) estimates = estimate_normals(places.points, neighbors);
      normal = estimates.normals[places.of_point[i]];
    }
    normals[places.of_point[i]] = normal;
    surfels[i] = {cloud.positions[i], normal, any_tangent(normal)};
  }
  const std::vector<float> radii = radii_of(places.points, neighbors, estimates.bulk);
  for (size_t i = 0; i < surfels.size(); ++i) {
    const uint32_t place = places.of_point[i];
    surfels[i].radius = places.unit * radii[place];
    surfels[i].bulge = std::clamp(radii[place] * curvature_at(place, places.points, normals, neighbors), -0.5F, 0.5F);
  }
  return surfels;
}

std::vector<glm::dvec3> corners_of(std::span<const Surfel> surfels) {
  std::vector<glm::dvec3> corners(3 * surfels.size());
  for (size_t i = 0; i < corners.size(); ++i) corners[i] = surfels[i / 3].corner(i % 3);
  return corners;
}

Soup soup_of(std::span<const Surfel> surfels, std::span<const glm::u8vec4> colors) {
  constexpr std::array<glm::vec2, 3> kCornerUvs{{{2, 0}, {-1, 1.732F}, {-1, -1.732F}}};
  Soup soup{.positions = corners_of(surfels), .is_cloud = true};
  soup.triangles.resize(surfels.size());
  for (size_t i = 0; i < surfels.size(); ++i) {
    for (size_t k = 0; k < 3; ++k) {
      const Surfel& surfel = surfels[i];
      const glm::vec3 out = (soup.positions[3 * i + k] - surfel.center) / surfel.radius;
      soup.triangles[i].corners[k] = {static_cast<uint32_t>(3 * i + k),
                                      glm::normalize(surfel.normal + surfel.bulge * out), kCornerUvs[k]};
      if (!colors.empty()) soup.colors.push_back(colors[i]);
    }
  }
  return soup;
}

}  // namespace scumble
