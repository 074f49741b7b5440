// Properties of whole pictures in `classic`.
#include <gtest/gtest.h>

#include <algorithm>
#include <glm/glm.hpp>

#include "support/pictures.h"
#include "support/scenes.h"

namespace scumble::test {
namespace {

Project unlit(const Soup& soup) {
  return with(project_of(soup), {"shading.ramp=#ffffff", ".jitter.value=0", ".brush=soft"});
}

class Painting : public testing::Test {
 protected:
  static void SetUpTestSuite() { use_driver(); }
  Image painted(const Project& project, int frame = 0) { return paint(renderer, {project, frame}); }
  Renderer renderer;
};

TEST_F(Painting, IsTheSameWhateverWasPaintedBefore) {
  const Project project = with(project_of(two_balls()), {".count=5000"});
  const Image fresh = paint(project);
  painted(with(project,
               {".count=40000", ".brush=dry", ".sheet=paper", "output.transparent=true", ".orientation.mode=edges"}));
  EXPECT_TRUE(painted(project) == fresh);
  painted(with(project_of(square()), {"output.width=100", ".seed=5"}));
  paint(renderer, {project, 0, View::kParticles});
  EXPECT_TRUE(painted(project) == fresh);
}

TEST_F(Painting, HasNoFringeOfAnotherColour) {
  Soup soup;
  add_sphere(soup, {0, 0, 0}, 1, {250, 200, 40, 255});
  for (const char* blur : {".reference.blur=0", ".reference.blur=5"}) {
    const Image picture = painted(with(unlit(soup), {"output.transparent=true", ".count=2000", blur}));
    EXPECT_GT(cover(picture), 0.1);
    for (const Pixel pixel : picture.pixels)
      ASSERT_TRUE(pixel.a < 4 || difference(pixel, {250, 200, 40, pixel.a}) <= 2) << blur;
  }
}

TEST_F(Painting, NoStrokeTakesTheColourOfWhatIsInFrontOfIt) {
  const Project project =
      with(unlit(two_balls()), {".count=3000", ".length=0.7", ".width=0.7", ".reference.blur=3",
                                "output.transparent=true", "output.width=700", "output.height=700"});
  // With every particle its own colour, red and blue mix only where two strokes overlap.
  EXPECT_LE(difference(painted(project), painted(with(project, {".reference.color=particle"}))).largest, 2);
}

TEST_F(Painting, NearStrokesCoverFarOnesFromEitherSide) {
  Soup soup;
  add_square(soup, {0, 0, 0.01}, 1, kRed);
  add_square(soup, {0, 0, -0.01}, 1, kBlue);
  const Project project = with(unlit(soup), {".length=10", ".width=10", ".reference.color=particle"});
  EXPECT_LE(difference(paint(renderer, {project}, {.cull = false}).at(160, 160), kRed), 2);
  EXPECT_LE(difference(paint(renderer, {with(project, {"camera.yaw=180"})}, {.cull = false}).at(160, 160), kBlue), 2);
}

TEST_F(Painting, CullingDropsMuchAndChangesNothing) {
  struct Case {
    Project project;
    double most_drawn;
  };
  const Project dense = with(project_of(two_balls()), {".count=40000", "output.width=480", "output.height=480"});
  const std::vector<Case> cases{
      {dense, 0.65},
      {with(dense, {"output.transparent=true", ".jitter.position=0.5", ".jitter.size=30", ".jitter.hue=90"}), 0.8},
      {with(dense, {"camera.distance=1.2", ".perspective=100", ".count=30000"}), 0.6},
      {with(dense, {".size.width_by=facing", ".orientation.mode=fixed"}), 0.8},
      {with(dense, {".opacity=15"}), 1},
      {with(dense, {".count=3000"}), 1}};
  for (const auto& [project, most_drawn] : cases) {
    FrameStats culled;
    FrameStats all;
    const Image fast = paint(renderer, {project}, {.stats = &culled});
    const Difference change = difference(fast, paint(renderer, {project}, {.cull = false, .stats = &all}));
    EXPECT_EQ(all.strokes_drawn, project.style.layers[0].count);
    EXPECT_LE(culled.strokes_drawn, most_drawn * static_cast<double>(all.strokes_drawn));
    EXPECT_LT(change.mean, 0.002);
    EXPECT_LE(change.largest, 3);
  }
}

TEST_F(Painting, ABackFaceIsKeptOrFadesButNeverPops) {
  for (const bool fade : {false, true}) {
    const Project project =
        with(project_of(sphere()), {".count=1", ".length=6", ".width=3", "output.transparent=true", "output.frames=720",
                                    "camera.up=z", fade ? ".back_faces=fade" : ".back_faces=keep"});
    std::vector<double> covers;
    covers.reserve(720);
    for (int frame = 0; frame < 720; ++frame) covers.push_back(cover(paint(renderer, shot_at({project}, frame))));
    const auto [least, most] = std::ranges::minmax(covers);
    EXPECT_EQ(least == 0, fade);
    for (size_t i = 1; i < covers.size(); ++i)
      ASSERT_LT(std::abs(covers[i] - covers[i - 1]), 0.15 * most) << "frame " << i;
  }
}

TEST_F(Painting, AnInsideOutModelPaintsLikeASoundOne) {
  const auto with_normals = [&](float sign) {
    Soup soup = sphere();
    for (SoupTriangle& triangle : soup.triangles) {
      for (SoupCorner& corner : triangle.corners) corner.normal = sign * glm::vec3(soup.positions[corner.position]);
    }
    return painted(project_of(soup));
  };
  EXPECT_LT(difference(with_normals(-1), with_normals(1)).mean, 0.1);
}

TEST_F(Painting, HoldsStillUnlessItBoils) {
  const Project still = project_of(sphere());
  EXPECT_TRUE(painted(still, 0) == painted(still, 7));
  const Project boiling = with(still, {".jitter.boil=3"});
  EXPECT_TRUE(painted(boiling, 3) == painted(boiling, 5));
  EXPECT_GT(difference(painted(boiling, 5), painted(boiling, 6)).mean, 3);
}

TEST_F(Painting, IsTheSameAtAnySize) {
  const Project project = with(project_of(two_balls()), {".count=4000", ".length=8", ".width=3"});
  const Image large = painted(with(project, {"output.width=1280", "output.height=1280"}));
  EXPECT_LT(difference(shrunk(large, 4), painted(project)).mean, 1);
}

TEST_F(Painting, ReferencePicturesGrowPastTheSilhouetteAndBlur) {
  const Project project = with(project_of(sphere()), {"output.transparent=true", "shading.contrast=8",
                                                      "light.direction=-1,0,0.3", ".size.length_by=facing"});
  const double model = cover(paint(project, View::kPlain));
  EXPECT_NEAR(model, 0.9 * 0.9 * 3.1416 / 4, 0.01);
  for (const View view : {View::kColor, View::kSize, View::kOrientation}) {
    const Image sharp = paint(renderer, {with(project, {".reference.blur=0"}), 0, view});
    const Image soft = paint(renderer, {with(project, {".reference.blur=3"}), 0, view});
    EXPECT_GT(cover(sharp), model + 0.01);
    EXPECT_GT(cover(soft), cover(sharp) + 0.05);
  }
  const auto steepest = [&](const char* blur) {
    const Image picture = paint(renderer, {with(project, {blur}), 0, View::kColor});
    int step = 0;
    for (int x = 60; x < 250; ++x) step = std::max(step, difference(picture.at(x, 160), picture.at(x + 10, 160)));
    return step;
  };
  EXPECT_LT(steepest(".reference.blur=5"), 0.85 * steepest(".reference.blur=0"));
  const Pixel rim = paint(renderer, {project, 0, View::kSize}).at(160, 24);
  EXPECT_TRUE(rim.r < 130 && rim.g == 255) << "the length falls toward the rim, and the width does not";
}

TEST_F(Painting, ThePlainModelShowsItsTextureTheRightWayUp) {
  Image texture({2, 64}, kBlue);
  std::fill_n(texture.pixels.begin(), 64, kRed);
  const Image picture = paint(with(project_of(square(), {glm::vec3(1), std::make_shared<const Image>(texture)}),
                                   {"light.direction=0,0,1", "shading.ramp=#ffffff"}),
                              View::kPlain);
  EXPECT_LE(difference(picture.at(160, 100), kRed), 1);
  EXPECT_LE(difference(picture.at(160, 220), kBlue), 1);
}

TEST_F(Painting, TheParticleViewHasADotForEachParticle) {
  const Project project =
      with(project_of(square()), {".count=40", "output.width=800", "output.height=800", "canvas.color=#ffffff"});
  Image picture = paint(project, View::kParticles);
  for (Pixel& pixel : picture.pixels) pixel.a = pixel.r < 140 ? 255 : 0;
  EXPECT_EQ(find_marks(picture).size(), 40);
}

}  // namespace
}  // namespace scumble::test
