#include "geometry/seeding.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "core/random.h"
#include "geometry/normals.h"
#include "support/scenes.h"

namespace scumble::test {
namespace {

std::vector<glm::vec3> seeded_points(const Mesh& mesh, size_t count) {
  std::vector<glm::vec3> points;
  for (const Anchor& anchor : seed_anchors(mesh, count, 1)) {
    const auto [a, b, c] = mesh.corners(anchor.triangle);
    points.push_back(a + anchor.weights.x * (b - a) + anchor.weights.y * (c - a));
  }
  points.resize(count);
  return points;
}

double chi_square(const std::vector<double>& counts, const std::vector<double>& expected) {
  double sum = 0;
  for (size_t i = 0; i < counts.size(); ++i) sum += (counts[i] - expected[i]) * (counts[i] - expected[i]) / expected[i];
  return sum;
}

constexpr double kChiSquare99 = 148.2;  // 99 degrees of freedom, p = 0.001

TEST(Seeding, TrianglesGetParticlesInProportionToArea) {
  Soup soup;
  Random random(7);
  for (int i = 0; i < 50; ++i) add_square(soup, {i % 7 * 3, i / 7 * 3, 0}, random.between(0.1F, 1.4F));
  const Mesh mesh = build_mesh(soup);
  for (const size_t count : {20'011, 64'000, 300'000}) {
    std::vector<double> counts(mesh.triangles.size());
    std::vector<double> expected(mesh.triangles.size());
    const std::vector<Anchor> anchors = seed_anchors(mesh, count, 3);
    for (size_t i = 0; i < count; ++i) ++counts[anchors[i].triangle];
    for (size_t t = 0; t < counts.size(); ++t)
      expected[t] = static_cast<double>(count) * glm::length(area_vector(mesh.corners(t))) / mesh.area;
    EXPECT_LT(chi_square(counts, expected), kChiSquare99) << count;
  }
}

TEST(Seeding, ALargeTriangleIsFilledUniformly) {
  const Mesh mesh = build_mesh(square());
  std::vector<double> counts(100);
  for (const glm::vec3 point : seeded_points(mesh, 40'000)) {
    const glm::ivec2 cell = glm::clamp(5.0 * (glm::dvec2(point) * mesh.file_radius + 1.0), 0.0, 9.0);
    ++counts[10 * cell.y + cell.x];
  }
  EXPECT_LT(chi_square(counts, std::vector<double>(100, 400)), kChiSquare99);
}

// In mean spacings. Points thrown at random have a mean gap of 0.5, and a smallest one near 0.
TEST(Seeding, EveryPrefixIsBlueNoise) {
  for (const Mesh& mesh : {build_mesh(square()), build_mesh(sphere())}) {
    for (const size_t count : {150, 700, 1111, 4000}) {
      const std::vector<glm::vec3> points = seeded_points(mesh, count);
      const double spacing = std::sqrt(mesh.area / static_cast<double>(count));
      double mean_gap = 0;
      double smallest_gap = 1e9;
      for (const glm::vec3& point : points) {
        double gap = 1e9;
        for (const glm::vec3& other : points)
          gap = &other == &point ? gap : std::min(gap, glm::distance(point, other) / spacing);
        mean_gap += gap / static_cast<double>(count);
        smallest_gap = std::min(smallest_gap, gap);
      }
      EXPECT_GT(mean_gap, 0.7) << count;
      EXPECT_GT(smallest_gap, 0.2) << count;
    }
  }
}

TEST(Seeding, RaisingTheCountMovesNoParticle) {
  const Mesh mesh = build_mesh(sphere());
  const std::vector<Anchor> many = seed_anchors(mesh, 50'000, 9);
  for (const size_t count : {1, 17, 1000, 30'000}) {
    const std::vector<Anchor> few = seed_anchors(mesh, count, 9);
    ASSERT_GE(few.size(), count);
    EXPECT_TRUE(std::equal(few.begin(), few.end(), many.begin())) << count;
  }
}

TEST(Seeding, SeedsDifferBetweenParticlesAndBetweenSets) {
  const Mesh mesh = build_mesh(sphere());
  const std::vector<Anchor> anchors = seed_anchors(mesh, 1000, 1);
  std::set<uint32_t> seeds;
  for (const Anchor& anchor : anchors) seeds.insert(anchor.seed);
  EXPECT_EQ(seeds.size(), anchors.size());
  EXPECT_NE(anchors, seed_anchors(mesh, 1000, 2));
}

TEST(Seeding, CollapsedTrianglesGetNoParticles) {
  const Mesh mesh = build_mesh(sphere());  // half of those at its poles have no area
  for (const Anchor& anchor : seed_anchors(mesh, 20'000, 1))
    ASSERT_GT(glm::length(area_vector(mesh.corners(anchor.triangle))), 0);
}

}  // namespace
}  // namespace scumble::test
