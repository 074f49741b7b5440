#include <gmock/gmock.h>

#include <array>

#include "geometry/normals.h"
#include "geometry/rigging.h"
#include "io/gltf_file.h"
#include "support/files.h"

namespace scumble {
namespace {

constexpr std::array<uint32_t, 1> kFirstClip{0};

// A triangle in the plane z = 0, all on the last of these nodes.
Rig triangle_on(std::vector<RigNode> nodes) {
  const auto last = static_cast<uint32_t>(nodes.size() - 1);
  return {.nodes = std::move(nodes),
          .bones = {{last}},
          .points = {{{0, 0, 0}, 0, 1}, {{1, 0, 0}, 0, 1}, {{0, 1, 0}, 0, 1}},
          .influences = {{0, 1}}};
}

Model model_of(Rig rig, glm::vec3 normal = {0, 0, 1}) {
  Model model;
  set_rigged_surface(model, {.triangles = {{{{{0, normal}, {1, normal}, {2, normal}}}}}}, std::move(rig));
  return model;
}

Track keys(Channel channel, uint32_t target, glm::vec4 from, glm::vec4 to) {
  return {channel, target, Interpolation::kLinear, {0, 1}, {from, to}};
}

TEST(Track, HoldsBeyondItsKeysAndStepsOnTheFrame) {
  // The second time is 1/24, rounded up as an exporter might.
  const Track track{
      Channel::kWeight, 0, Interpolation::kStep, {0, 0.041667F, 1}, {glm::vec4(1), glm::vec4(2), glm::vec4(4)}};
  EXPECT_EQ(eval_track(track, -5).x, 1);
  EXPECT_EQ(eval_track(track, 0.04).x, 1);
  EXPECT_EQ(eval_track(track, 1.0 / 24).x, 2);
  EXPECT_EQ(eval_track(track, 0.99).x, 2);
  EXPECT_EQ(eval_track(track, 5).x, 4);
}

TEST(Track, JumpsWhereTwoKeysShareATime) {
  const Track track{Channel::kWeight,
                    0,
                    Interpolation::kLinear,
                    {0, 1, 1, 2},
                    {glm::vec4(0), glm::vec4(1), glm::vec4(5), glm::vec4(7)}};
  EXPECT_FLOAT_EQ(eval_track(track, 0.75).x, 0.75F);
  EXPECT_FLOAT_EQ(eval_track(track, 1).x, 5);
  EXPECT_FLOAT_EQ(eval_track(track, 1.5).x, 6);
}

TEST(Track, CubicKeysGiveBackACubic) {
  // t³ from 1 to 3. The slopes that face outward must play no part.
  const Track track{Channel::kWeight,
                    0,
                    Interpolation::kCubic,
                    {1, 3},
                    {glm::vec4(99), glm::vec4(1), glm::vec4(3), glm::vec4(27), glm::vec4(27), glm::vec4(99)}};
  for (const double t : {1.0, 1.3, 2.0, 2.9, 3.0}) EXPECT_NEAR(eval_track(track, t).x, t * t * t, 1e-5);
}

TEST(Track, TurnsEvenlyAndTheShortWay) {
  const Track track = keys(Channel::kRotation, 0, {0, 0, 0, 1}, -glm::vec4(0, 0, std::sin(1.2), std::cos(1.2)));
  const glm::dvec3 turned = as_rotation(eval_track(track, 0.25)) * glm::dvec3(1, 0, 0);
  EXPECT_NEAR(std::atan2(turned.y, turned.x), 0.6, 1e-6);
}

TEST(Rig, MorphsThenScalesTurnsAndMovesFromChildToParent) {
  Rig rig = triangle_on({{.translation = {10, 0, 0}, .rotation = as_rotation({0, 0, 1, 1}), .scale = {2, 1, 1}},
                         {.parent = 0, .translation = {1, 0, 0}}});
  rig.morphs = {{1, {{4, 0, 0}}, 0.5F}};
  const std::vector<glm::dvec3> points = posed_points(rig, pose_at(rig, {}, 0));
  EXPECT_LT(glm::distance(points[0], {10, 2, 0}), 1e-12);
  EXPECT_LT(glm::distance(points[1], {10, 8, 0}), 1e-12);
  EXPECT_LT(glm::distance(points[2], {9, 2, 0}), 1e-12);
}

TEST(Rig, TheLaterOfTwoClipsWins) {
  Rig rig = triangle_on({{}});
  rig.clips = {{"a", 1, {keys(Channel::kTranslation, 0, {}, {1, 0, 0, 0}), keys(Channel::kScale, 0, {}, glm::vec4(3))}},
               {"b", 1, {keys(Channel::kTranslation, 0, {}, {0, 0, 1, 0})}}};
  EXPECT_EQ(posed_points(rig, pose_at(rig, std::array{0U, 1U}, 1))[1], glm::dvec3(3, 0, 1));
}

TEST(Rig, BlendsBonesPreciselyFarFromTheOrigin) {
  Rig rig = triangle_on({{.translation = {4e6, 0, 0}}, {.parent = 0, .translation = {0, 0, 1}}});
  rig.bones.push_back({0});
  rig.influences = {{0, 0.1F}, {1, 0.9F}};
  rig.points[0].influence_count = 2;
  EXPECT_LT(glm::distance(posed_points(rig, pose_at(rig, {}, 0))[0], {4e6, 0, 0.1}), 1e-6);
}

TEST(Rigging, AMirroredFaceKeepsItsOutside) {
  for (const glm::dvec3 scale :
       {glm::dvec3(-1, 1, 1), glm::dvec3(1, 1, -1), glm::dvec3(-1e-25), glm::dvec3(-1, -1, 1)}) {
    const Mesh mesh = model_of(triangle_on({{.scale = scale}})).mesh;
    EXPECT_EQ(mesh.vertices[0].normal, glm::vec3(0, 0, glm::sign(scale.z)));
    EXPECT_GT(glm::dot(area_vector(mesh.corners(0)), mesh.vertices[0].normal), 0);
  }
}

TEST(Rigging, NormalsLeanAgainstAStretch) {
  const Mesh mesh = model_of(triangle_on({{.scale = {4, 1, 1}}}), {1, 0, 1}).mesh;
  EXPECT_LT(glm::distance(mesh.vertices[0].normal, glm::normalize(glm::vec3(1, 0, 4))), 1e-6);
}

TEST(Rigging, APartThatGrowsFromNothingRestsAtItsFullSize) {
  Rig rig = triangle_on({{.scale = glm::dvec3(0)}});
  rig.clips = {{"grow", 1, {keys(Channel::kScale, 0, glm::vec4(0), glm::vec4(3))}}};
  const Model model = model_of(rig);
  EXPECT_EQ(model.mesh.file_max, glm::dvec3(3, 3, 0));
  EXPECT_EQ(model.rig.nodes[0].scale, glm::dvec3(0));
}

TEST(Rigging, KeepsPointsOnlyIfAClipMovesThem) {
  Rig rig = triangle_on({{}, {}, {.parent = 1}});
  rig.clips = {{"move", 1, {keys(Channel::kTranslation, 0, {}, glm::vec4(1))}}};
  const Rig still = model_of(rig).rig;
  EXPECT_TRUE(still.points.empty());
  EXPECT_EQ(pose_at(still, kFirstClip, 1).file_from_node[0][3], glm::dvec4(1));
  rig.clips[0].tracks[0].target = 1;
  EXPECT_EQ(model_of(rig).rig.points.size(), 3U);
}

TEST(Rigging, RefusesAPoseThatOverflows) {
  EXPECT_THAT(test::failure_of([] {
                model_of(triangle_on({{.scale = glm::dvec3(1e200)}, {.parent = 0, .scale = glm::dvec3(1e200)}}));
              }),
              testing::HasSubstr("too large"));
}

class BeachBall : public testing::Test {
 protected:
  glm::dmat4 matrix_at(double frame) const { return pose_at(rig, kFirstClip, frame / 24).file_from_node.back(); }

  double bottom_at(double frame) const {
    return std::ranges::min(posed_points(rig, pose_at(rig, kFirstClip, frame / 24)), {},
                            [](glm::dvec3 p) { return p.y; })
        .y;
  }

  const Rig rig = read_gltf(SCUMBLE_SOURCE_DIR "/assets/examples/beach-ball.glb").rig;
};

TEST_F(BeachBall, LoopsAndKeepsItsVolume) {
  EXPECT_EQ(rig.clips.at(0).seconds, 2);
  for (int column = 0; column < 4; ++column)
    EXPECT_LT(glm::distance(matrix_at(0)[column], matrix_at(48)[column]), 1e-6);
  for (int eighth = 0; eighth < 8 * 48; ++eighth) {
    EXPECT_NEAR(glm::determinant(matrix_at(eighth / 8.0)), 1, eighth % 8 == 0 ? 1e-5 : 0.02);
  }
}

TEST_F(BeachBall, SquashesOnTheFloorAndFallsInAParabola) {
  for (int frame = 0; frame < 48; ++frame) {
    if (std::abs(frame % 24 - 12) <= 2) {
      EXPECT_NEAR(bottom_at(frame), 0, 1e-5) << frame;
    } else {
      EXPECT_GT(bottom_at(frame), 0.1) << frame;
    }
  }
  EXPECT_NEAR(bottom_at(0), 1.3, 0.01);
  EXPECT_NEAR(matrix_at(12)[3].y, 0.31, 0.01);
  const auto pull = [&](int frame) {
    return matrix_at(frame - 1)[3] - 2.0 * matrix_at(frame)[3] + matrix_at(frame + 1)[3];
  };
  for (int frame = 16; frame < 33; ++frame) EXPECT_LT(glm::distance(pull(frame), pull(24)), 1e-5);
}

}  // namespace
}  // namespace scumble
