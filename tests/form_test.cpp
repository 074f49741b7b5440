// Strokes that lie on the surface: their size at any zoom, their run, their edges, and what hides them.
#include <gtest/gtest.h>

#include <algorithm>
#include <glm/glm.hpp>
#include <glm/gtx/rotate_vector.hpp>

#include "core/median.h"
#include "support/coherence.h"
#include "support/pictures.h"
#include "support/scenes.h"

namespace scumble::test {
namespace {

// Solid, even strokes in the model's own colours, on nothing.
Project plain_strokes(const Soup& soup, const Material& material = {glm::vec3(1)}) {
  Project project =
      with(one_layer(soup, material),
           {"shading.ramp=#ffffff", "shading.lift=0", "shading.mellow=0", "shading.reflection=0", "shading.highlight=0",
            ".jitter.angle=0", ".jitter.size=0", ".jitter.value=0", ".jitter.broken=0", ".orientation.swirl=0",
            "output.transparent=true", "output.width=600", "output.height=600"});
  project.style.layers[0].brush = solid_brush(Image(glm::ivec2(4), kWhite));
  return project;
}

template <class Measure>
float typical(const Project& project, Measure measure) {
  std::vector<float> values;
  for (const Mark& mark : find_marks(paint(project))) values.push_back(std::invoke(measure, mark));
  EXPECT_GT(values.size(), 5);
  return median(values);
}

// Of pixels within that distance of the middle, in picture heights.
template <class Test>
double share_of(const Image& picture, float radius, Test test) {
  glm::dvec2 counts(0);
  for (int i = 0; i < picture.size.x * picture.size.y; ++i) {
    const glm::vec2 point = glm::vec2(i % picture.size.x, i / picture.size.x) / glm::vec2(picture.size) - 0.5F;
    if (glm::length(point) < radius) counts += glm::dvec2(test(picture.pixels[i], point), 1);
  }
  return counts.x / counts.y;
}

TEST(Zoom, StrokesKeepTheirWidthAndLeaveNoHoles) {
  std::vector<float> widths{12};  // pixels, as asked for
                                  // From 4 radii off the surface to a 256th of that.
  for (const char* distance : {"camera.distance=5", "camera.distance=2.5", "camera.distance=1.6",
                               "camera.distance=1.25", "camera.distance=1.0156"}) {
    const Project project = with(plain_strokes(sphere()), {distance, ".length=5", ".width=2"});
    widths.push_back(typical(with(project, {".density=6"}), &Mark::width));
    EXPECT_LT(
        share_of(paint(with(project, {".density=450"})), 0.3F, [](Pixel pixel, glm::vec2) { return pixel.a < 128; }),
        0.001)
        << distance;
  }
  EXPECT_LT(std::ranges::max(widths), 1.5 * std::ranges::min(widths));
}

TEST(Zoom, PerspectiveBlendsToASizeThatIsFixedInTheWorld) {
  const auto growth = [](const char* perspective) {
    const Project project = with(plain_strokes(square()), {perspective, ".length=2", ".width=1", ".density=6"});
    return typical(with(project, {"camera.distance=1"}), &Mark::width) /
           typical(with(project, {"camera.distance=4"}), &Mark::width);
  };
  EXPECT_NEAR(growth(".perspective=0"), 1, 0.1);
  EXPECT_NEAR(growth(".perspective=50"), 2, 0.2);
  EXPECT_NEAR(growth(".perspective=100"), 4, 0.4);
}

TEST(Zoom, ALayerThatWouldNeedTooManyParticlesIsThinnedEvenly) {
  const Image thumbnail = shrunk(paint(with(plain_strokes(square()), {".length=0.08", ".width=0.08", ".density=2000",
                                                                      ".orientation.mode=fixed", "camera.distance=2"})),
                                 60);
  const auto [least, most] = std::ranges::minmax(thumbnail.pixels, {}, [](Pixel pixel) { return pixel.a; });
  EXPECT_GT(least.a, 30);
  EXPECT_LT(most.a, 1.15 * least.a);
}

TEST(Zoom, NewStrokesFadeIn) {
  use_driver();
  Renderer renderer;
  Project project = with(plain_strokes(square()), {".density=40", "camera.distance=2", "output.transparent=false",
                                                   "canvas.color=#000000", "output.width=300", "output.height=300"});
  Image last = paint(renderer, {project});
  for (int step = 0; step < 300; ++step) {
    project.camera.distance *= 0.9975F;
    const Image next = paint(renderer, {project});
    ASSERT_LT(difference(shrunk(next, 3), shrunk(last, 3)).largest, 90) << step;
    last = next;
  }
}

TEST(Form, StrokesRunAlongALimbWithoutUvs) {
  for (const double degrees : {20.0, 65.0, -50.0}) {
    Soup soup = sphere();
    for (glm::dvec3& position : soup.positions)
      position = glm::rotateZ(position * glm::dvec3(1, 0.17, 0.17), glm::radians(degrees));
    for (SoupTriangle& triangle : soup.triangles) {
      for (SoupCorner& corner : triangle.corners) corner.uv = {};
    }
    const Project project =
        with(plain_strokes(soup), {".length=4", ".width=0.5", ".density=6", ".orientation.follow=0"});
    EXPECT_NEAR(typical(project, &Mark::angle), degrees, 6);
  }
}

TEST(Form, LongStrokesBendRoundABallAndStayOnIt) {
  const Project project =
      with(plain_strokes(sphere()), {".length=40", ".width=1", ".orientation.stop=0", ".orientation.follow=0",
                                     "edges.looseness=0", "camera.distance=6"});
  const double ball = cover(paint(project, View::kPlain));
  const double straight = cover(paint(with(project, {".orientation.curve=0"}))) - ball;
  EXPECT_GT(straight, 0.03);
  EXPECT_LT(cover(paint(project)) - ball, straight / 3);
}

TEST(Edges, RunFromTightToLooseAtOutlinesAndBordersOfColour) {
  Image texture({256, 1}, kRed);
  std::fill_n(&texture.at(128, 0), 128, kBlue);
  const Project project =
      with(plain_strokes(square(), {glm::vec3(1), std::make_shared<const Image>(texture)}),
           {".length=10", ".width=3", ".density=500", ".orientation.follow=0", "camera.distance=4"});
  const double model = cover(paint(project, View::kPlain));
  glm::dvec2 last(-1);
  for (const char* looseness : {"edges.looseness=0", "edges.looseness=100"}) {
    const Image picture = paint(with(project, {looseness}));
    const glm::dvec2 strays(cover(picture) - model, share_of(picture, 0.25F, [](Pixel pixel, glm::vec2 point) {
                              return pixel.a > 128 && (pixel.r > pixel.b) != (point.x < 0);
                            }));
    if (last.x == -1) {
      EXPECT_TRUE(strays.x < 0.01 && strays.y < 0.012) << strays.x << ", " << strays.y;
    } else {
      EXPECT_TRUE(strays.x > 0.015 && strays.y > 3 * last.y) << strays.x << ", " << strays.y;
    }
    last = strays;
  }
}

TEST(Visibility, AFarStrokeNeverCoversANearSurfaceWhateverTheOrder) {
  const Project project =
      with(plain_strokes(two_balls()), {".length=14", ".width=5", ".orientation.stop=0", "edges.looseness=0"});
  const Image model = paint(project, View::kPlain);
  const Image picture = paint(project);
  const auto is_red = [&](int x, int y) { return model.at(x, y) == kRed; };
  for (int y = 2; y < 598; ++y) {
    for (int x = 2; x < 598; ++x) {
      const bool well_inside = is_red(x - 2, y) && is_red(x + 2, y) && is_red(x, y - 2) && is_red(x, y + 2);
      ASSERT_FALSE(well_inside && picture.at(x, y).a > 20 && picture.at(x, y).b > 20) << x << ", " << y;
    }
  }
}

TEST(Visibility, ASurfaceJustUnderAnotherDoesNotShowAndASheetIsPaintedFromBehind) {
  Soup soup;
  add_square(soup, {0, 0, 0.012}, 1, kRed);
  add_square(soup, {0, 0, -0.012}, 1, kBlue);
  const Project project = with(plain_strokes(soup), {".length=12", ".width=5", ".density=900", "camera.yaw=10"});
  EXPECT_EQ(share_of(paint(project), 0.25F, [](Pixel pixel, glm::vec2) { return difference(pixel, kRed) > 8; }), 0);
  EXPECT_EQ(share_of(paint(with(project, {"camera.yaw=170"})), 0.25F,
                     [](Pixel pixel, glm::vec2) { return difference(pixel, kBlue) > 8; }),
            0);
}

TEST(Visibility, NoPaintLandsWhereATextureCutsTheSurfaceAway) {
  Image texture({64, 1}, kRed);
  std::fill_n(&texture.at(32, 0), 32, Pixel(0));
  const Project project = plain_strokes(
      square(), {.color = glm::vec3(1), .texture = std::make_shared<const Image>(texture), .is_cutout = true});
  const Image picture = paint(project);
  EXPECT_EQ(share_of(picture, 0.3F, [](Pixel pixel, glm::vec2 point) { return point.x > 0.03 && pixel.a > 0; }), 0);
  EXPECT_GT(share_of(picture, 0.3F, [](Pixel pixel, glm::vec2) { return pixel.a > 128; }), 0.42);
}

TEST(Foliage, IsLitAsAMassWhereASkinWithAHoleIsNot) {
  const auto left_less_right = [](int clear_columns) {
    Image texture({64, 1}, kWhite);
    std::fill_n(&texture.at(32 - clear_columns / 2, 0), clear_columns, Pixel(0));
    const Material material{
        .color = glm::vec3(1), .texture = std::make_shared<const Image>(texture), .is_cutout = true};
    const Image picture = paint(
        with(one_layer(square(), material), {"light.direction=-1,0,0.4", "shading.highlight=0", "camera.distance=3"}),
        View::kPlain);
    return picture.at(50, 160).r - picture.at(270, 160).r;
  };
  EXPECT_GT(left_less_right(32), 60);
  EXPECT_NEAR(left_less_right(4), 0, 3);
}

TEST(Order, SteadyStrokesDoNotSwapAsThoseInDepthOrderDo) {
  const Project project = with(one_layer(sphere(), {}), {".jitter.value=25", ".density=600"});
  EXPECT_LT(coherence_of(project).pops, coherence_of(with(project, {".order=depth"})).pops / 10);
}

TEST(Paper, MovesWithTheSurface) {
  const Coherence found =
      coherence_of(with(one_layer(sphere(), {}), {".kind=fill", "shading.ramp=#ffffff", "canvas.paper=rough",
                                                  "canvas.paper_size=100", "canvas.relief=100"}));
  EXPECT_GT(found.contrast, 0.015);
  EXPECT_LT(found.flicker, 0.35) << "paper that was fixed to the picture would give about 1.4";
}

}  // namespace
}  // namespace scumble::test
