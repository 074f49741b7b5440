#include "geometry/cloud.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "core/random.h"
#include "geometry/normals.h"
#include "geometry/patch_seeding.h"

namespace scumble::test {
namespace {

// Strewn at random through the unit ball, or over its skin.
Cloud ball(size_t count, bool is_hollow) {
  Random random(5);
  Cloud cloud;
  while (cloud.positions.size() < count) {
    const glm::dvec3 point{random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)};
    if (glm::length(point) < 1) cloud.positions.push_back(is_hollow ? glm::normalize(point) : point);
  }
  return cloud;
}

Cloud grid(int side) {
  Cloud cloud;
  for (int i = 0; i < side * side; ++i) cloud.positions.emplace_back(i % side, 0, i / side);
  return cloud;
}

float least_gap(const Mesh& mesh, std::span<const Anchor> anchors) {
  float least = 9;
  const auto place = [&](size_t i) { return point_on(mesh, anchors[i].triangle, anchors[i].weights).position; };
  for (size_t i = 0; i < anchors.size(); ++i) {
    for (size_t k = 0; k < i; ++k) least = std::min(least, glm::distance(place(i), place(k)));
  }
  return least;
}

void expect_each_point_once(const Mesh& mesh, const std::vector<Anchor>& anchors) {
  std::set<uint32_t> triangles;
  for (const Anchor& anchor : anchors) {
    ASSERT_EQ(anchor.weights, kCentroid);
    ASSERT_GT(anchor.spacing, 0);
    ASSERT_TRUE(triangles.insert(anchor.triangle).second);
  }
  EXPECT_EQ(triangles.size(), mesh.triangles.size());
}

TEST(Cloud, EachSurfelIsCentredOnItsPointAndTakesItsNormalAndColour) {
  Cloud cloud = grid(4);
  for (glm::dvec3& position : cloud.positions) position += 5e6;
  cloud.normals.assign(16, {0, 0, -3});
  cloud.normals[7] = glm::vec3(0);
  for (int i = 0; i < 16; ++i) cloud.colors.emplace_back(i, 0, 0, 255);
  const Mesh mesh = build_mesh(surfels_of(cloud));
  ASSERT_TRUE(mesh.is_cloud);
  ASSERT_EQ(mesh.triangles.size(), 16);
  for (uint32_t i = 0; i < 16; ++i) {
    const glm::vec3 normal = i == 7 ? glm::vec3(0, 1, 0) : glm::vec3(0, 0, -1);
    EXPECT_LT(glm::distance(point_on(mesh, i, kCentroid).position, mesh.from_file(cloud.positions[i])), 1e-6);
    EXPECT_GT(glm::dot(unit_or_zero(area_vector(mesh.corners(i))), normal), 0.9999);
    EXPECT_EQ(mesh.vertices[mesh.triangles[i].z].color.r, i);
  }
}

TEST(Cloud, NormalsFaceOutOfASkinARingAndAVolume) {
  for (const Surfel& surfel : fit_surfels(ball(3000, true)))
    ASSERT_GT(glm::dot(glm::dvec3(surfel.normal), surfel.center), 0.99);

  for (const Surfel& surfel : fit_surfels(ball(20000, false))) {
    if (glm::length(surfel.center) > 0.8) {
      ASSERT_GT(glm::dot(glm::dvec3(surfel.normal), glm::normalize(surfel.center)), 0.5);
    }
  }

  Cloud ring;
  const auto core_near = [](glm::dvec3 point) { return 3.0 * glm::normalize(point * glm::dvec3(1, 0, 1)); };
  for (const glm::dvec3 point : ball(6000, true).positions) {
    const glm::dvec3 core = core_near(point);
    ring.positions.push_back(core + core / 3.0 * std::cos(9 * point.y) + glm::dvec3(0, std::sin(9 * point.y), 0));
  }
  for (const Surfel& surfel : fit_surfels(ring))
    ASSERT_GT(glm::dot(glm::dvec3(surfel.normal), surfel.center - core_near(surfel.center)), 0.9);
}

TEST(Cloud, TheSurfelsDiscsCloseASheetWithLittleOverhang) {
  Cloud cloud = grid(40);
  Random random(1);
  for (glm::dvec3& position : cloud.positions) position = {random.between(0, 40), 0, random.between(0, 40)};
  const std::vector<Surfel> surfels = fit_surfels(cloud);
  int holes = 0;
  for (int probe = 0; probe < 1000; ++probe) {
    const glm::dvec3 at{random.between(0, 40), 0, random.between(0, 40)};
    const auto covers = [&](const Surfel& surfel) { return glm::distance(surfel.center, at) < surfel.radius / 2; };
    if (std::ranges::none_of(surfels, covers)) ++holes;
  }
  EXPECT_LT(holes, 15);
  for (const Surfel& surfel : surfels) ASSERT_LT(surfel.center.x + surfel.radius / 2, 42);
}

TEST(Cloud, StraysAndDuplicatesAreAsSmallAsTheRest) {
  Cloud cloud = grid(30);
  cloud.positions.insert(cloud.positions.end(), 50000, cloud.positions[100]);
  for (int i = 1; i < 20; ++i) cloud.positions.emplace_back(0, 1000 * i, 0);
  for (const Surfel& surfel : fit_surfels(cloud)) {
    ASSERT_GT(surfel.radius, 1);
    ASSERT_LT(surfel.radius, 6);
  }
}

TEST(Cloud, AFewPointsAndALineOfThemHaveASurface) {
  Cloud line;
  for (const size_t count : {1, 2, 3, 200}) {
    while (line.positions.size() < count) line.positions.emplace_back(0, line.positions.size(), 0);
    const Mesh mesh = build_mesh(surfels_of(line));
    for (uint32_t i = 0; i < count; ++i) {
      ASSERT_GT(glm::length(area_vector(mesh.corners(i))), 1e-4);
      if (count > 1) {
        ASSERT_NEAR(mesh.vertices[mesh.triangles[i].x].normal.y, 0, 1e-3);
      }
    }
    expect_each_point_once(mesh, seed_anchors(mesh, 1000, 1));
  }
}

TEST(Cloud, ACountTakesAnEvenPrefixOfThePoints) {
  Cloud cloud = grid(60);
  for (size_t i = 0; i < 3600; ++i) cloud.positions.push_back(cloud.positions[i] / 10.0);  // a crowded corner
  const Mesh mesh = build_mesh(surfels_of(cloud));
  const std::vector<Anchor> all = seed_anchors(mesh, 100000, 3);
  expect_each_point_once(mesh, all);
  const std::vector<Anchor> few = seed_anchors(mesh, 200, 3);
  ASSERT_GE(few.size(), 200);
  EXPECT_TRUE(std::equal(few.begin(), few.end(), all.begin()));
  EXPECT_GT(least_gap(mesh, std::span(few).first(200)) * mesh.file_radius, 0.6 * 60 / std::sqrt(200));
  EXPECT_NE(few, seed_anchors(mesh, 200, 4));
}

TEST(Cloud, PatchesTakeEachPointOnceAndThinThemEvenly) {
  const Mesh mesh = build_mesh(surfels_of(grid(50)));
  PatchTree tree(mesh);
  PatchSeeder seeder(1);
  std::vector<Anchor> anchors;
  for (std::vector<uint32_t> level{0}; widest_spacing(tree[level[0]]) > 0.005;) {
    for (const std::vector<Anchor>& own : seeder.seed_patches(tree, level))
      anchors.insert(anchors.end(), own.begin(), own.end());
    std::vector<uint32_t> next;
    for (const uint32_t patch : level) std::ranges::copy(tree.children(patch), std::back_inserter(next));
    level = next;
  }
  expect_each_point_once(mesh, anchors);
  constexpr float kSpacing = 0.1F;
  std::erase_if(anchors, [](const Anchor& anchor) { return anchor.spacing < kSpacing; });
  const double expected = kAnchorsPerSpacing * std::pow(50 / mesh.file_radius / kSpacing, 2);
  EXPECT_NEAR(static_cast<double>(anchors.size()), expected, 0.3 * expected);
}

}  // namespace
}  // namespace scumble::test
