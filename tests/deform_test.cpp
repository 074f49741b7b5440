// Paint on models that move.
#include <gtest/gtest.h>

#include "geometry/outline.h"
#include "project/camera.h"
#include "support/pictures.h"
#include "support/rigs.h"

namespace scumble::test {
namespace {

Image frame_of(const Project& project, int frame, View view = View::kPainting) {
  use_driver();
  Renderer renderer;
  return paint(renderer, shot_at({.project = project, .view = view}, frame));
}

// The share of the model's pixels that have paint on them.
double share_painted(const Project& project, int frame) {
  const Image model = frame_of(project, frame, View::kPlain);
  const Image painting = frame_of(project, frame);
  glm::dvec2 sum(0);
  for (size_t i = 0; i < model.pixels.size(); ++i) {
    if (model.pixels[i].a == 255) sum += glm::dvec2(painting.pixels[i].a / 255.0, 1);
  }
  return sum.x / sum.y;
}

Model swelling_ball(glm::vec3 scale) {
  Rig rig = rigid_rig(sphere());
  rig.clips[0].tracks = {{Channel::kScale, 0, Interpolation::kLinear, {0, 0.5F}, {glm::vec4(1), glm::vec4(scale, 0)}}};
  return rigged(sphere(), rig);
}

TEST(Deformer, EqualsTheCpuOnThreeHundredBonesAndTwoMorphs) {
  use_driver();
  const GpuModel model(std::make_shared<const Model>(worm(300)));
  Deformer deformer(model);
  Shaders shaders;
  for (const double seconds : {0.8, 0.0, 0.31}) {
    const Stance stance{.clips = {0}, .seconds = seconds};
    deformer.deform(stance, stance, shaders);
    const std::vector<glm::vec3> wanted = posed_vertices(*model.source(), stance.clips, seconds);
    float error = 0;
    float travel = 0;
    for (uint32_t i = 0; i < wanted.size(); ++i) {
      error = std::max(error, glm::distance(deformer.patches().vertex(i), wanted[i]));
      travel = std::max(travel, glm::distance(model.source()->mesh.vertices[i].position, wanted[i]));
    }
    EXPECT_LT(error, 2e-6) << seconds;
    EXPECT_GE(travel, seconds);
  }
}

// With the light on the camera and nothing else to see, a camera that rides along must see one picture.
TEST(MovingPaint, IsStuckToTheSurface) {
  for (const char* style : {"oil", "classic", "watercolor"}) {
    const Project project = with(in_style(showing(project_of(sphere()), moving_ball()), style),
                                 {"camera.from=rider", "output.transparent=on", "ground.visible=off",
                                  "shading.ambient=0", "shading.shadows=0", "shading.reflection=0", "canvas.paper="});
    const Image first = frame_of(project, 0);
    const Image reseeded = frame_of(with(project, {".seed=7"}), 0);
    EXPECT_LT(difference(frame_of(project, 17), first).mean, 0.2 * difference(reseeded, first).mean) << style;
  }
}

TEST(MovingPaint, NormalsFollowASquash) {
  Soup squashed = sphere();
  for (glm::dvec3& position : squashed.positions) position *= glm::dvec3(1, 0.5, 1);
  const Project still = with(project_of(squashed), {"camera.distance=5", "output.turntable=0", "ground.visible=off"});
  EXPECT_LT(difference(frame_of(showing(still, swelling_ball({1, 0.5, 1})), 12, View::kNormal),
                       frame_of(still, 0, View::kNormal))
                .mean,
            0.5);
}

TEST(MovingPaint, CoverHoldsUnderStretch) {
  for (const char* layer : {".count=0", ".count=6000"}) {
    const Project project = with(showing(one_layer(sphere()), swelling_ball({4, 2, 2})),
                                 {layer, "output.transparent=on", "camera.distance=7", ".density=150", ".length=3"});
    EXPECT_GT(share_painted(project, 12), 0.85 * share_painted(project, 0)) << layer;
  }
}

TEST(MovingPaint, ACloseUpFarFromTheRestPoseIsPainted) {
  const Project project = with(showing(one_layer(sphere()), worm(20)), {"output.transparent=on"});
  const std::vector<glm::vec3> posed = posed_vertices(*project.subjects[0].model, std::array{0U}, 23.0 / 24);
  Project close = project;
  close.camera.pivot = std::ranges::min(posed, {}, &glm::vec3::x);
  close.camera.distance = 0.4F;
  EXPECT_GT(share_painted(close, 23), 0.9 * share_painted(project, 0));
}

TEST(MovingPaint, EachPassShowsThePoseAsAStillModelThereWould) {
  const Settings still_camera{"camera.distance=9", "output.turntable=0", "output.fps=8", "output.frames=16"};
  const Project moving = with(showing(project_of(sphere()), moving_ball()), still_camera);
  const Project placed = keyed(with(moving, {"models.model.clip=none"}),
                               {"models.model.position@0=0,0,0", "models.model.position@8=2,0,0"});
  for (const View view : {View::kPlain, View::kDepth, View::kNormal, View::kId, View::kShadow}) {
    const Image posed = frame_of(moving, 4, view);
    EXPECT_LT(difference(posed, frame_of(placed, 4, view)).mean, difference(posed, frame_of(moving, 0, view)).mean / 5)
        << kViewNames[static_cast<size_t>(view)];
  }
}

TEST(MovingPaint, AFrameAloneEqualsThatFrameOfARun) {
  use_driver();
  const Project project =
      keyed(with(in_style(showing(project_of(sphere()), worm(20)), "oil"), {".trail=60", ".jitter.boil=2"}),
            {"camera.distance@0=5", "camera.distance@8=1", "layers.paint.width@0=1", "layers.paint.width@8=4"});
  Renderer renderer;
  Image last;
  for (int frame = 0; frame <= 6; ++frame) last = paint(renderer, shot_at({project}, frame));
  EXPECT_TRUE(last == frame_of(project, 6));
}

TEST(MovingPaint, AHeldPoseIsIdenticalUnlessItBoilsOrTheCameraMoves) {
  const Project project = with(in_style(showing(project_of(sphere()), worm(20)), "oil"), {"hold.pose=3", ".trail=60"});
  EXPECT_TRUE(frame_of(project, 3) == frame_of(project, 5));
  EXPECT_FALSE(frame_of(project, 5) == frame_of(project, 6));
  const Project boiling = with(project, {".jitter.boil=1"});
  EXPECT_FALSE(frame_of(boiling, 3) == frame_of(boiling, 5));
  const Project turning = with(project, {"output.turn=camera", "hold.camera=2"});
  EXPECT_FALSE(frame_of(turning, 3) == frame_of(turning, 4));
  EXPECT_TRUE(frame_of(turning, 4) == frame_of(turning, 5));
}

TEST(MovingPaint, TrailsLieBehindAndOnlyOnWhatMoves) {
  const auto span = [](const Image& picture) {
    glm::ivec2 ends(picture.size.x, 0);
    for (size_t i = 0; i < picture.pixels.size(); ++i) {
      const int x = static_cast<int>(i) % picture.size.x;
      if (picture.pixels[i].a > 128) ends = {std::min(ends.x, x), std::max(ends.y, x)};
    }
    return ends;
  };
  const Project project = with(showing(one_layer(sphere()), moving_ball()), {"output.transparent=on"});
  const glm::ivec2 plain = span(frame_of(project, 12));
  const glm::ivec2 trailing = span(frame_of(with(project, {".trail=250"}), 12));
  EXPECT_LT(trailing.x, plain.x - 15);
  EXPECT_NEAR(trailing.y, plain.y, 5);
  const Project still = with(project, {"models.model.clip=none"});
  EXPECT_LT(difference(frame_of(with(still, {".trail=250"}), 12), frame_of(still, 12)).mean, 0.05);
}

Project red_before_blue(const std::string& style) {
  Soup red;
  add_sphere(red, {-0.4, 0, 1.2}, 0.7, kRed);
  Soup blue;
  add_sphere(blue, {0.4, 0, -1}, 1, kBlue);
  Project project = in_style(project_of(red), style);
  project.subjects.push_back({.model = project_of(blue).subjects[0].model, .name = "blue"});
  return with(project, {"output.transparent=on", "output.turntable=0"});
}

TEST(SeveralModels, KeepTheirFilesPlacesAndHideEachOther) {
  const Project one = with(project_of(two_balls()), {"output.transparent=on", "output.turntable=0"});
  const Image wanted = frame_of(one, 0, View::kPlain);
  EXPECT_LT(difference(frame_of(red_before_blue("classic"), 0, View::kPlain), wanted).mean, 0.5);
  for (const char* style : {"classic", "oil"}) {
    const Image painting = frame_of(red_before_blue(style), 0);
    glm::dvec2 sum(0);
    for (size_t i = 0; i < wanted.pixels.size(); ++i) {
      if (wanted.pixels[i].r > 2 * wanted.pixels[i].b)
        sum += glm::dvec2(painting.pixels[i].r > painting.pixels[i].b, 1);
    }
    EXPECT_GT(sum.x / sum.y, 0.97) << style;
  }
}

TEST(SeveralModels, ALayerPicksOneByNameAndAnotherLeavesItsStrokesAlone) {
  Project project = red_before_blue("oil");
  project.style = one_layer(sphere()).style;
  project = with(project, {"camera.distance=9", "models.blue.position=30,0,0", "shading.shadows=0",
                           "shading.reflection=0", "shading.ambient=0"});
  Project alone = project;
  alone.subjects.pop_back();
  EXPECT_LT(difference(frame_of(project, 0), frame_of(alone, 0)).mean,
            0.1 * difference(frame_of(with(alone, {".seed=2"}), 0), frame_of(alone, 0)).mean);
  EXPECT_EQ(cover(frame_of(with(project, {".only=blue"}), 0)), 0);
  EXPECT_EQ(cover(frame_of(with(project, {"models.model.visible=off", "models.blue.visible=off"}), 0)), 0);
}

TEST(Stage, ALongWalkOrALiftLeavesTheShadowAndTheGroundAsTheyWere) {
  const Project here =
      with(one_layer(sphere()), {"camera.distance=8", "camera.pitch=30", "output.turntable=0", "ground.reach=100"});
  const Project walking = keyed(here, {"models.model.position@0=0,0,0", "models.model.position@48=30,5,0"});
  const Image shadow = frame_of(here, 0, View::kShadow);
  EXPECT_LT(difference(frame_of(walking, 0, View::kShadow), shadow).mean, 0.2);
  EXPECT_FLOAT_EQ(stage_of(with(here, {"models.model.position=0,2,0"})).floor, -1);
}

TEST(Stage, TheGroundIsTheFilesIfTheModelStandsOnThatAndElseUnderTheWholeClip) {
  for (const double middle : {1.0, 5.0}) {
    Soup soup;
    add_sphere(soup, {0, middle, 0}, 1);
    Rig rig = rigid_rig(soup);
    rig.clips[0].tracks = {{Channel::kTranslation, 0, Interpolation::kLinear, {0, 1}, {{0, 0, 0, 0}, {0, -0.3, 0, 0}}}};
    EXPECT_NEAR(stage_of(showing(project_of(soup), rigged(soup, rig))).floor, middle == 1 ? -1 : -1.3, 1e-5);
  }
}

TEST(MovingPaint, CullingChangesNextToNothing) {
  use_driver();
  Renderer renderer;
  const Shot shot = shot_at({showing(project_of(sphere()), worm(20))}, 20);
  FrameStats stats;
  const Image culled = paint(renderer, shot, {.stats = &stats});
  EXPECT_LT(stats.strokes_drawn, 0.8 * shot.project.style.layers[0].count);
  EXPECT_LT(difference(culled, paint(renderer, shot, {.cull = false})).mean, 0.02);
}

TEST(Turntable, OfTheObjectShowsTheSidesThatTheCamerasDoes) {
  const Project project = with(project_of(two_balls()), {"output.frames=8", "camera.pitch=20"});
  const Image by_camera = frame_of(project, 3, View::kPlain);
  EXPECT_LT(difference(frame_of(with(project, {"output.turn=object"}), 3, View::kPlain), by_camera).mean, 0.1);
  EXPECT_GT(difference(frame_of(with(project, {"output.turn=object", "light.fixed=on"}), 3, View::kPlain),
                       frame_of(with(project, {"light.fixed=on"}), 3, View::kPlain))
                .mean,
            1);
}

}  // namespace
}  // namespace scumble::test
