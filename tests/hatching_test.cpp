#include <fmt/core.h>
#include <gmock/gmock.h>
#include <glm/gtx/rotate_vector.hpp>

#include "io/project_images.h"
#include "support/coherence.h"
#include "support/files.h"
#include "support/pictures.h"
#include "support/rigs.h"

namespace scumble::test {
namespace {

// On clear film, so that alpha is the ink.
Project hatched(const Soup& soup) {
  return with(one_layer(soup), {".kind=hatching", "output.transparent=true", "output.width=480", "output.height=480",
                                ".hatch.spacing=1.5", ".ink.width=0.45", "shading.occlusion=0", "shading.shadows=0"});
}

// One set of even lines all over.
Project ruled(const Soup& soup) {
  return with(hatched(soup), {".hatch.directions=1", ".hatch.wobble=0", ".ink.pressure=0", ".hatch.swell=0",
                              "shading.ambient=0", "light.direction=0,0,-1"});
}

// The ink's slope, squared, over a disc: the run of its lines in degrees, anticlockwise from level.
float run_of_lines(const Image& picture, glm::ivec2 center, int radius) {
  glm::vec2 twice(0);
  for (int y = center.y - radius; y <= center.y + radius; ++y) {
    for (int x = center.x - radius; x <= center.x + radius; ++x) {
      glm::vec2 slope(0);
      for (const auto& [side, weight] : {std::pair(-1, 3), {0, 10}, {1, 3}}) {  // Scharr's, which favour no direction
        slope += weight * glm::ivec2(picture.at(x + 1, y + side).a - picture.at(x - 1, y + side).a,
                                     picture.at(x + side, y - 1).a - picture.at(x + side, y + 1).a);
      }
      if (glm::length(glm::vec2(x, y) - glm::vec2(center)) <= static_cast<float>(radius))
        twice -= glm::vec2(slope.x * slope.x - slope.y * slope.y, 2 * slope.x * slope.y);
    }
  }
  return glm::degrees(std::atan2(twice.y, twice.x)) / 2;
}

float turn_between(float a, float b) { return std::abs(std::remainder(a - b, 180.0F)); }

// Those that cross the middle column.
int count_lines(const Image& picture) {
  int count = 0;
  const auto ink = [&](int y) { return picture.at(picture.size.x / 2, y).a; };
  bool is_rising = false;
  for (int y = 1; y < picture.size.y; ++y) {
    if (ink(y) == ink(y - 1)) continue;
    count += is_rising && ink(y) < ink(y - 1) && ink(y - 1) > 40 ? 1 : 0;
    is_rising = ink(y) > ink(y - 1);
  }
  return count;
}

class Hatching : public testing::Test {
 protected:
  static void SetUpTestSuite() { use_driver(); }
  Image drawn(const Project& project, int frame = 0) { return paint(renderer, shot_at({project}, frame)); }
  Renderer renderer;
};

TEST_F(Hatching, CoversSteadilyMoreAsTheToneDarkensAndTakesNoInkAway) {
  const Project wall = with(hatched(square()), {"camera.distance=1.5", "camera.yaw=20", "shading.ambient=0",
                                                "shading.contrast=1", ".hatch.tones=0,90", "light.fixed=true"});
  for (const char* mode : {".hatch.mode=surface", ".hatch.mode=screen", ".hatch.mode=contour"}) {
    for (const char* marks :
         {".hatch.pattern=lines", ".hatch.pattern=stipple", ".hatch.pattern=halftone", ".hatch.texture=pen"}) {
      SCOPED_TRACE(fmt::format("{} {}", mode, marks));
      Project project = with(wall, {mode, marks, ".hatch.swell=20"});
      EXPECT_EQ(cover(drawn(with(project, {"light.direction=0,0,1"}))), 0);
      Image lighter = drawn(with(project, {"light.direction=0,0.714,0.7"}));
      for (float facing = 0.6F; facing > -0.45F; facing -= 0.1F) {
        project.light.direction = {0, std::sqrt(1 - facing * facing), facing};
        const Image darker = drawn(project);
        EXPECT_GT(cover(darker), cover(lighter)) << facing;
        EXPECT_LT(cover(darker), cover(lighter) + 0.16) << facing;
        const auto loses_ink = [&](const Pixel& pixel) {
          return pixel.a + 16 < lighter.pixels[&pixel - darker.pixels.data()].a;
        };
        EXPECT_EQ(std::ranges::count_if(darker.pixels, loses_ink), 0) << facing;
        lighter = darker;
      }
      EXPECT_GT(cover(lighter), 0.5);
    }
  }
}

TEST_F(Hatching, LinesTaperAndDoNotFade) {
  const Project pen = with(ruled(square()), {"camera.distance=1.5", ".hatch.mode=screen", ".hatch.spacing=5",
                                             ".ink.width=1.2", "light.direction=0,0.98,0.16", ".hatch.tones=0,75"});
  const Image light = drawn(pen);
  const Image full = drawn(with(pen, {".hatch.tones=90,100"}));
  const auto darkest = [](const Image& picture) {
    return std::ranges::max(picture.pixels, {}, [](Pixel p) { return p.a; }).a;
  };
  EXPECT_THAT(cover(light) / cover(full), testing::AllOf(testing::Gt(0.1), testing::Lt(0.7)));
  EXPECT_GT(darkest(light), 250);
  EXPECT_LT(darkest(drawn(with(pen, {".ink.fade=100"}))), 150);
}

TEST_F(Hatching, KeepsItsSpacingAndWidthAtAnyZoomAndSize) {
  Project project = with(ruled(square()), {".hatch.angle=0"});
  for (const float distance : {2.0F, 1.75F, 1.5F, 1.3F, 1.15F, 1.0F, 0.3F, 0.02F}) {
    project.camera.distance = distance;
    const Image picture = drawn(project);
    EXPECT_NEAR(count_lines(picture) * 1.5, 100, 25) << distance;
    EXPECT_NEAR(cover(picture), 0.45 / 1.5, 0.02) << distance;
  }
  project = with(project, {"camera.distance=1.5", ".hatch.spacing=0.6", ".ink.width=0.16"});
  const Image small = drawn(with(project, {"output.width=1280", "output.height=720", "camera.distance=1"}));
  const Image large = drawn(with(project, {"output.width=3840", "output.height=2160", "camera.distance=1"}));
  EXPECT_NEAR(count_lines(shrunk(large, 3)), count_lines(small), 6);
  const Image tones = shrunk(small, 4);
  EXPECT_TRUE(std::ranges::equal(shrunk(large, 12).pixels, tones.pixels,
                                 [](Pixel a, Pixel b) { return std::abs(a.a - b.a) < 16; }));
  EXPECT_NEAR(cover(large), cover(small), 0.005);
}

TEST_F(Hatching, GivesAnEvenToneAndNoMoireWhenItIsFinerThanThePixels) {
  for (const char* marks : {".hatch.pattern=lines", ".hatch.pattern=halftone"}) {
    for (const char* spacing : {".hatch.spacing=0.21", ".hatch.spacing=0.3", ".hatch.spacing=0.43"}) {
      const Project project = with(ruled(square()), {"camera.distance=1.5", "camera.yaw=25", "camera.roll=3",
                                                     ".hatch.angle=0", ".ink.width=0.06", marks, spacing});
      const auto [lightest, darkest] =
          std::ranges::minmax(shrunk(drawn(project), 8).pixels, {}, [](Pixel p) { return p.a; });
      EXPECT_LT(darkest.a - lightest.a, 26) << marks << spacing;
      EXPECT_GT(lightest.a, 20) << marks << spacing;
    }
  }
}

TEST_F(Hatching, FollowsALimbWithoutUvs) {
  Soup limb = sphere();
  for (glm::dvec3& position : limb.positions)
    position = glm::rotateZ(position * glm::dvec3(4, 1, 1), glm::radians(45.0));
  for (SoupTriangle& triangle : limb.triangles) {
    for (SoupCorner& corner : triangle.corners) corner.uv = {};
  }
  const Project project = with(ruled(limb), {".hatch.follow=100"});
  EXPECT_LT(turn_between(run_of_lines(drawn(with(project, {".hatch.angle=0"})), {240, 240}, 24), 45), 8);
  EXPECT_LT(turn_between(run_of_lines(drawn(with(project, {".hatch.angle=90"})), {240, 240}, 24), -45), 8);
  EXPECT_LT(turn_between(run_of_lines(drawn(with(project, {".hatch.angle=0", ".hatch.follow=0"})), {240, 240}, 16), 0),
            8);
}

TEST_F(Hatching, ContoursRunAcrossTheProjectedNormalAndScreenLinesStayPut) {
  const Image contours = drawn(with(ruled(sphere()), {".hatch.mode=contour"}));
  for (float degrees = 10; degrees < 360; degrees += 50) {
    const glm::ivec2 place = 240.0F + glm::rotate(glm::vec2(120, 0), glm::radians(-degrees));
    EXPECT_LT(turn_between(run_of_lines(contours, place, 16), degrees + 90), 6) << degrees;
  }
  for (const char* marks : {".hatch.texture=", ".hatch.texture=pen"}) {
    const Project screen = with(ruled(sphere()), {".hatch.mode=screen", ".hatch.angle=30", "camera.distance=2.2",
                                                  ".hatch.texture_size=150", marks});
    EXPECT_LT(turn_between(run_of_lines(drawn(screen), {240, 240}, 60), 30), 4) << marks;
    EXPECT_LE(difference(drawn(screen), drawn(with(screen, {"camera.yaw=40"}))).largest, 1) << marks;
  }
}

TEST_F(Hatching, SticksToATurningBallUnlessItIsOnTheScreen) {
  Soup ball;
  add_sphere(ball, {0, 0, 0}, 1, kWhite, 64);
  const Project project = with(one_layer(ball), {".kind=hatching"});
  for (const char* marks :
       {".hatch.pattern=lines", ".hatch.pattern=stipple", ".hatch.pattern=halftone", ".hatch.texture=graphite"})
    EXPECT_LE(coherence_of(with(project, {marks})).sliding, 0.2) << marks;
  EXPECT_GT(coherence_of(with(project, {".hatch.mode=screen"})).sliding, 1);
}

// The camera rides with the ball, and the light with the camera, so nothing should seem to move.
TEST_F(Hatching, SticksToAMovingModel) {
  const Project project = with(showing(hatched(sphere()), moving_ball()), {"camera.from=rider", "shading.ambient=0"});
  for (const char* marks : {".hatch.pattern=lines", ".hatch.pattern=stipple", ".kind=outline"}) {
    const Image first = drawn(with(project, {marks}));
    EXPECT_GT(cover(first), 0.005) << marks;
    EXPECT_LT(difference(first, drawn(with(project, {marks}), 15)).mean, 5 * cover(first) + 0.1) << marks;
  }
}

TEST_F(Hatching, KeepsToItsObjectsAndDrawsEachModelOnce) {
  Project project = with(ruled(sphere()), {".opacity=50", "camera.distance=9"});
  const Image alone = drawn(project);
  project.subjects.push_back({.model = project_of(sphere()).subjects[0].model, .name = "other"});
  project = with(project, {"models.other.position=0.9,0,-2"});
  const Image both = drawn(project);
  EXPECT_EQ(std::ranges::max(both.pixels, {}, [](Pixel pixel) { return pixel.a; }).a, 128);
  EXPECT_GT(cover(both), 1.15 * cover(alone));
  EXPECT_NEAR(cover(drawn(with(project, {".except=other"}))), cover(alone), 0.001);
  EXPECT_NEAR(cover(drawn(with(project, {".only=other"}))), cover(both) - cover(alone), 0.001);
}

TEST_F(Hatching, OfOneModelOwesNothingToTheColoursOfOthers) {
  Project project = with(hatched(two_balls()), {"camera.distance=6"});
  project.subjects.push_back({.model = project_of(sphere()).subjects[0].model, .name = "other"});
  project = with(project, {"models.other.visible=false"});
  const Image beside_white = drawn(project);
  project.subjects[1].model = project_of(sphere(), {glm::vec3(0)}).subjects[0].model;
  EXPECT_GT(cover(beside_white), 0.01);
  EXPECT_TRUE(drawn(project) == beside_white);
}

TEST_F(Hatching, LayersThatFollowEachOtherKeepTheirOwnObjectsAsFillsDo) {
  for (const char* kind : {".kind=hatching", ".kind=fill"}) {
    Project project = with(ruled(sphere()), {"camera.distance=9", kind, ".only=model"});
    project.subjects.push_back({.model = project_of(sphere()).subjects[0].model, .name = "other"});
    project = with(project, {"models.other.position=1.6,0,0"});
    const double first = cover(drawn(project));
    const double second = cover(drawn(with(project, {".only=other"})));
    project.style.layers.push_back(with(project, {".only=other"}).style.layers[0]);
    project.style.layers[1].name = "second";
    EXPECT_NEAR(cover(drawn(project)), first + second, 0.002) << kind;
  }
}

TEST_F(Hatching, TakesAUsersTextureHoweverItWasSaved) {
  const TempFolder folder;
  const auto drawn_with = [&](Pixel paper, Pixel ink) {
    Image strokes({96, 64}, paper);
    for (int y = 0; y < strokes.size.y; y += 8) std::fill_n(&strokes.at(0, y), 2 * strokes.size.x, ink);
    const std::string file = folder.write("strokes.png", strokes);
    return drawn(with(hatched(sphere()), {".hatch.texture=" + file, ".hatch.texture_size=30"}));
  };
  const Image black_on_white = drawn_with(kWhite, {0, 0, 0, 255});
  EXPECT_GT(cover(black_on_white), 0.03);
  EXPECT_TRUE(drawn_with({0, 0, 0, 255}, kWhite) == black_on_white);
  EXPECT_TRUE(drawn_with({0, 0, 0, 0}, kRed) == black_on_white);
  EXPECT_TRUE(drawn_with({225, 215, 190, 255}, {40, 50, 120, 255}) == black_on_white);
  EXPECT_THAT(failure_of([&] { drawn_with(kWhite, kWhite); }), testing::ContainsRegex("strokes.png: .*no strokes"));
  EXPECT_THAT(built_in_images(ImageRole::kHatch), testing::ElementsAre("graphite", "pen", "scribble"));
}

}  // namespace
}  // namespace scumble::test
