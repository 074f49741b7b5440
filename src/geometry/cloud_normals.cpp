#include "geometry/cloud_normals.h"

#include <glm/mat3x3.hpp>

#include <array>

#include "geometry/volume.h"

namespace scumble {
namespace {

// Decides where nothing else does, as for a flat sheet or a lone point: toward the usual camera.
constexpr glm::vec3 kUsualWay(0.41F, 0.52F, 0.75F);

// For each point, the way down the slope of the blurred density.
std::vector<glm::vec3> ways_out(std::span<const glm::vec3> points) {
  constexpr float kCells = 200000;
  constexpr float kMargin = 0.6F;
  Volume<float> density(Mesh{.file_min = glm::dvec3(-1), .file_max = glm::dvec3(1)}, kMargin, kCells);
  const glm::vec3 inner = density.extent() / 2.0F - 1.5F * density.cell;
  const auto cell_of = [&](glm::vec3 point) { return density.index_at(glm::clamp(point, -inner, inner)); };
  for (const glm::vec3 point : points) ++density.values[cell_of(point)];
  const float reach = std::max(1.6F, 0.6F * std::cbrt(kCells / static_cast<float>(points.size())));  // cells
  density.blur(reach);
  density.blur(reach);

  std::vector<glm::vec3> ways;
  ways.reserve(points.size());
  const glm::ivec3 step = density.strides();
  for (const glm::vec3 point : points) {
    const float* at = &density.values[cell_of(point)];
    const glm::vec3 slope(at[-step.x] - at[step.x], at[-step.y] - at[step.y], at[-step.z] - at[step.z]);
    ways.push_back(unit_or_zero(slope * reach / *at + 0.1F * point + 0.03F * kUsualWay));
  }
  return ways;
}

struct Plane {
  glm::vec3 normal;
  float thickness;  // the share of the points' variance that lies along the normal: 0 in a sheet, 1/3 at most
};

// The least axis of the covariance is the greatest of its inverse, which squaring brings out. Where several axes tie,
// as round a line of points, `hint` chooses among them.
Plane fit_plane(std::span<const glm::vec3> points, size_t point, std::span<const uint32_t> near, glm::dvec3 hint) {
  const auto trace = [](const glm::dmat3& m) { return m[0][0] + m[1][1] + m[2][2]; };
  glm::dvec3 sum(0);
  glm::dmat3 spread(0);
  for (const uint32_t other : near) {
    const glm::dvec3 gap = points[other] - points[point];
    sum += gap;
    spread += glm::outerProduct(gap, gap);
  }
  spread -= glm::outerProduct(sum, sum) / static_cast<double>(near.size() + 1);
  if (trace(spread) <= 0) return {kUsualWay, 0};
  spread /= trace(spread);
  glm::dmat3 power = glm::inverse(spread + glm::dmat3(0.01));
  for (int i = 0; i < 5; ++i) power = power * power;
  const glm::dvec3 normal = unit_or_zero(power * hint / trace(power));
  return {normal, static_cast<float>(glm::dot(normal, spread * normal))};
}

// Carries one point's side to all that it reaches, over the smoothest links first (Hoppe et al. 1992).
// Returns those points.
std::vector<uint32_t> spread_side(uint32_t start, const Neighbors& neighbors, std::span<glm::vec3> normals,
                                  std::vector<bool>& is_turned) {
  constexpr size_t kGrades = 16;
  struct Link {
    uint32_t from;
    uint32_t to;
  };
  std::array<std::vector<Link>, kGrades> waiting{{{{start, start}}}};
  std::vector<uint32_t> reached;
  for (size_t grade = 0; grade < kGrades;) {
    if (waiting[grade].empty()) {
      ++grade;
      continue;
    }
    const auto [from, to] = waiting[grade].back();
    waiting[grade].pop_back();
    if (is_turned[to]) continue;
    is_turned[to] = true;
    reached.push_back(to);
    if (glm::dot(normals[from], normals[to]) < 0) normals[to] *= -1;
    for (const uint32_t other : neighbors.of(to)) {
      if (is_turned[other]) continue;
      const float bend = std::sqrt(std::max(1 - std::abs(glm::dot(normals[to], normals[other])), 0.0F));
      const size_t own = std::min(static_cast<size_t>(bend * kGrades), kGrades - 1);
      waiting[own].push_back({to, other});
      grade = std::min(grade, own);
    }
  }
  return reached;
}

// Each connected sheet takes the side of those that it touches or, if it is alone, the side that most faces out.
void turn_outward(std::span<glm::vec3> normals, const Neighbors& neighbors, std::span<const glm::vec3> points) {
  std::vector<bool> is_turned(normals.size());
  std::vector<bool> is_settled(normals.size());
  for (uint32_t start = 0; start < normals.size(); ++start) {
    if (is_turned[start]) continue;
    const std::vector<uint32_t> sheet = spread_side(start, neighbors, normals, is_turned);
    double votes = 0;
    for (const uint32_t point : sheet) {
      votes += glm::dot(normals[point], glm::clamp(points[point], -1.0F, 1.0F) + 0.05F * kUsualWay);
      for (const uint32_t other : neighbors.of(point)) {
        if (is_settled[other]) votes += glm::dot(normals[point], normals[other]);
      }
    }
    for (const uint32_t point : sheet) {
      if (votes < 0) normals[point] *= -1;
      is_settled[point] = true;
    }
  }
}

template <class Value>
std::vector<Value> averaged(const std::vector<Value>& values, const Neighbors& neighbors) {
  std::vector<Value> means = values;
  for (size_t i = 0; i < values.size(); ++i) {
    for (const uint32_t other : neighbors.of(i)) means[i] += values[other];
    means[i] /= static_cast<float>(neighbors.of(i).size() + 1);
  }
  return means;
}

}  // namespace

Estimates estimate_normals(std::span<const glm::vec3> points, const Neighbors& neighbors) {
  constexpr float kThickestCleanSheet = 0.01F;  // a noisier scan has its normals smoothed
  constexpr float kThickestSheet = 0.05F;
  constexpr float kThinnestVolume = 0.11F;  // a dozen points strewn in a ball have about 0.17
  const std::vector<glm::vec3> ways = ways_out(points);
  std::vector<glm::vec3> normals(points.size());
  std::vector<float> thickness(points.size());
  for (size_t i = 0; i < points.size(); ++i) {
    const Plane plane = fit_plane(points, i, neighbors.of(i), ways[i] + 0.01F * kUsualWay);
    normals[i] = plane.normal;
    thickness[i] = plane.thickness;
  }
  turn_outward(normals, neighbors, points);

  std::vector<float> bulk = averaged(averaged(thickness, neighbors), neighbors);
  const std::vector<glm::vec3> calm = averaged(averaged(normals, neighbors), neighbors);
  for (size_t i = 0; i < points.size(); ++i) {
    normals[i] = glm::mix(normals[i], calm[i], glm::smoothstep(kThickestCleanSheet, kThickestSheet, bulk[i]));
    bulk[i] = glm::smoothstep(kThickestSheet, kThinnestVolume, bulk[i]);
    normals[i] = unit_or_zero(glm::mix(normals[i], ways[i], bulk[i]));
    if (normals[i] == glm::vec3(0)) normals[i] = glm::normalize(kUsualWay);
  }
  return {std::move(normals), std::move(bulk)};
}

}  // namespace scumble
