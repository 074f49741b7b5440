#include "geometry/patch_seeding.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <glm/glm.hpp>
#include <map>

#include "core/random.h"
#include "support/scenes.h"

namespace scumble::test {
namespace {

// Those whose spacing is at least `least`, by the corner and side of their patch.
using AnchorsByPatch = std::map<std::array<double, 4>, std::vector<Anchor>>;

AnchorsByPatch seed_down_to(const Mesh& mesh, float least, uint32_t seed, bool backward = false) {
  PatchTree tree(mesh);
  PatchSeeder seeder(seed);
  AnchorsByPatch found;
  for (std::vector<uint32_t> waiting{0}; !waiting.empty();) {
    if (backward) std::ranges::reverse(waiting);
    const uint32_t index = waiting.back();
    waiting.pop_back();
    const Patch& patch = tree[index];
    std::vector<Anchor> anchors = seeder.seed_patches(tree, std::span(&index, 1)).front();
    std::erase_if(anchors, [&](const Anchor& anchor) { return anchor.spacing < least; });
    found[{patch.low.x, patch.low.y, patch.low.z, patch.side}] = anchors;
    if (widest_spacing(patch) / 2 > least) std::ranges::copy(tree.children(index), std::back_inserter(waiting));
  }
  return found;
}

std::vector<glm::vec3> points_down_to(const Mesh& mesh, float least) {
  std::vector<glm::vec3> points;
  for (const auto& [patch, anchors] : seed_down_to(mesh, least, 1)) {
    for (const Anchor& anchor : anchors)
      points.push_back(mesh.blend(anchor.triangle, anchor.weights, &Vertex::position));
  }
  return points;
}

float gap_at(glm::vec3 place, const std::vector<glm::vec3>& points) {
  float nearest = 9;
  for (const glm::vec3 point : points) nearest = std::min(nearest, glm::distance(point, place));
  return nearest;
}

TEST(PatchSeeding, DependsOnTheSeedAndNotOnTheOrderOfAsking) {
  const Mesh mesh = build_mesh(two_balls());
  EXPECT_TRUE(seed_down_to(mesh, 0.02F, 1) == seed_down_to(mesh, 0.02F, 1, true));
  EXPECT_FALSE(seed_down_to(mesh, 0.02F, 1) == seed_down_to(mesh, 0.02F, 2));
}

TEST(PatchSeeding, IsAsDenseAsItSaysAndLeavesNoHolesAtAnySpacing) {
  for (const Soup& soup : {sphere(), square()}) {
    const Mesh mesh = build_mesh(soup);
    for (const float spacing : {0.1F, 0.07F, 0.045F, 0.03F, 0.02F}) {
      const std::vector<glm::vec3> points = points_down_to(mesh, spacing);
      EXPECT_NEAR(static_cast<double>(points.size()) * spacing * spacing / mesh.area, kAnchorsPerSpacing, 0.13)
          << spacing;
      for (const Anchor& probe : seed_anchors(mesh, 500, 7)) {
        ASSERT_LT(gap_at(mesh.blend(probe.triangle, probe.weights, &Vertex::position), points), 1.7 * spacing);
      }
    }
  }
}

TEST(PatchSeeding, GivesAThinRodAnchorsAllAlongIt) {
  Soup soup = sphere();
  for (glm::dvec3& position : soup.positions) position *= glm::dvec3(0.004, 1, 0.004);
  const std::vector<glm::vec3> points = points_down_to(build_mesh(soup), 0.03F);
  for (int step = -8; step <= 8; ++step) EXPECT_LT(gap_at({0, 0.1 * step, 0}, points), 0.06) << step;
}

TEST(PatchTree, CutsATriangleIntoPartsThatAddUpToIt) {
  Random random(3);
  const auto corner = [&] { return glm::vec3{random.unit(), random.unit(), random.unit()}; };
  for (int trial = 0; trial < 200; ++trial) {
    const std::array triangle{corner(), corner(), corner()};
    double share = 0;
    for (int cube = 0; cube < 27; ++cube) {
      const auto [at, count] = cut_to_cube(triangle, glm::dvec3(cube % 3, cube / 3 % 3, cube / 9) / 3.0, 1 / 3.0);
      for (size_t k = 2; k < count; ++k) share += glm::determinant(glm::dmat2(at[k - 1] - at[0], at[k] - at[0]));
    }
    ASSERT_NEAR(share, 1, 1e-9);
  }
}

}  // namespace
}  // namespace scumble::test
