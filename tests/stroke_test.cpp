// Paints a few solid strokes far apart, and measures each one in the picture.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <glm/glm.hpp>

#include "support/files.h"
#include "support/pictures.h"
#include "support/scenes.h"

namespace scumble::test {
namespace {

constexpr int kCount = 60;
constexpr float kPixelsPerPercent = 10;

// Left and right halves.
Image two_tone(Pixel left, Pixel right) {
  Image picture({64, 64}, left);
  for (int y = 0; y < 64; ++y) std::fill_n(&picture.at(32, y), 32, right);
  return picture;
}

float angle_between(float a, float b) { return std::abs(std::remainder(a - b, 180.0F)); }

template <class Measure>
Range span_of(const std::vector<Mark>& marks, Measure measure) {
  Range span{1e9F, -1e9F};
  for (const Mark& mark : marks)
    span = {std::min<float>(span.from, measure(mark)), std::max<float>(span.to, measure(mark))};
  return span;
}

// The values lie within the range, and come near both of its ends.
void expect_fills(Range span, float from, float to, float error) {
  EXPECT_GT(span.from, from - error);
  EXPECT_LT(span.from, from + (to - from) / 8);
  EXPECT_GT(span.to, to - (to - from) / 8);
  EXPECT_LT(span.to, to + error);
}

// Each test runs with attributes from the reference pictures, and from the particles.
class Strokes : public testing::TestWithParam<const char*> {
 protected:
  static Project sparse(const Soup& soup, const Material& material = {glm::vec3(1)}) {
    const std::string source = GetParam();
    Project project =
        with(project_of(soup, material),
             {".count=60", ".length=2", ".width=0.6", ".jitter.angle=0", ".jitter.value=0", ".orientation.mode=fixed",
              "output.width=1000", "output.height=1000", "output.transparent=true", "shading.contrast=4",
              "shading.ramp=#625892,#ffffff", "light.direction=0,0,1", "camera.fov=2", ".reference.color=" + source,
              ".reference.size=" + source, ".reference.orientation=" + source});
    project.style.layers[0].brush = solid_brush(Image(glm::ivec2(4), kWhite));
    return project;
  }

  // The strokes on the near side, away from the rim where they crowd and from the middle where no direction is given.
  static std::vector<Mark> sphere_marks(const Project& project) {
    std::vector<Mark> marks = find_marks(paint(with(project, {".count=200", ".back_faces=fade"})));
    std::erase_if(marks,
                  [](const Mark& mark) { return glm::length(mark.center) < 60 || glm::length(mark.center) > 360; });
    EXPECT_GT(marks.size(), 25);
    return marks;
  }

  static std::vector<Mark> marks_of(const Project& project, Settings settings) {
    std::vector<Mark> marks = find_marks(paint(with(project, settings)));
    EXPECT_EQ(marks.size(), kCount);
    return marks;
  }

  static void expect_angle(const Project& project, Settings settings, float degrees) {
    for (const Mark& mark : marks_of(project, settings)) ASSERT_LT(angle_between(mark.angle, degrees), 1.5);
  }

  TempFolder folder;
};

INSTANTIATE_TEST_SUITE_P(From, Strokes, testing::Values("picture", "particle"),
                         [](const auto& tried) { return std::string(tried.param); });

TEST_P(Strokes, AreExactlyAsManyAndAsLargeAsAsked) {
  for (const Mark& mark : marks_of(sparse(square()), {})) {
    EXPECT_NEAR(mark.length, 2 * kPixelsPerPercent, 0.3);
    EXPECT_NEAR(mark.width, 0.6 * kPixelsPerPercent, 0.3);
    EXPECT_EQ(mark.color, kWhite);
  }
}

TEST_P(Strokes, StayPutWhenMoreAreAdded) {
  const Project project = with(sparse(square()), {".jitter.angle=30", ".jitter.value=-50,0"});
  const Image few = paint(with(project, {".count=25"}));
  const Image many = paint(project);
  ASSERT_EQ(find_marks(few).size(), 25);
  for (size_t i = 0; i < few.pixels.size(); ++i) ASSERT_TRUE(few.pixels[i].a == 0 || few.pixels[i] == many.pixels[i]);
}

TEST_P(Strokes, TakeTheColourOfTheTextureUnderThem) {
  const Material material{glm::vec3(1), std::make_shared<const Image>(two_tone(kRed, kBlue))};
  for (const Mark& mark : marks_of(sparse(square(), material), {})) {
    if (std::abs(mark.center.x) > 20 && std::abs(mark.center.x) < 430) {
      EXPECT_LE(difference(mark.color, mark.center.x < 0 ? kRed : kBlue), 1);
    }
  }
}

TEST_P(Strokes, FollowAFixedAngleOrTheUVs) {
  Soup soup;
  add_square(soup, {0, 0, 0}, 1, kWhite, 30);
  const Project project = sparse(soup);
  expect_angle(project, {".orientation.angle=-25"}, -25);
  expect_angle(project, {".orientation.mode=u"}, 30);
  expect_angle(project, {".orientation.mode=v"}, 120);
  expect_angle(project, {".orientation.mode=u", "camera.roll=15", ".length=1.5", "camera.distance=70"}, 45);
  expect_angle(project,
               {".orientation.mode=map",
                ".orientation.map=" + folder.write("map.png", Image({2, 2}, {255, 255, 0, 255})).string()},
               75);
}

TEST_P(Strokes, RunAcrossTheProjectedNormal) {
  for (const Mark& mark : sphere_marks(with(sparse(sphere()), {".orientation.mode=normal"}))) {
    EXPECT_LT(angle_between(mark.angle, glm::degrees(std::atan2(mark.center.y, mark.center.x)) + 90), 3);
  }
}

TEST_P(Strokes, RunAlongAThinPartHoweverItIsBlurred) {
  Soup needle = sphere();
  for (glm::dvec3& position : needle.positions) position *= glm::dvec3(0.01, 1, 0.01);
  const std::vector<Mark> marks =
      find_marks(paint(with(sparse(needle), {".count=12", ".orientation.mode=normal", ".reference.orientation=picture",
                                             ".reference.blur=2"})));
  ASSERT_EQ(marks.size(), 12);
  for (const Mark& mark : marks) EXPECT_LT(angle_between(mark.angle, 90), 10);
}

TEST_P(Strokes, CircleAChosenAxis) {
  for (const Mark& mark : sphere_marks(with(sparse(sphere()), {".orientation.mode=axis", ".orientation.axis=1,1,0"}))) {
    EXPECT_LT(angle_between(mark.angle, -45), 3);
  }
}

TEST_P(Strokes, FollowEdgesThatPassTheThreshold) {
  Image ramp({256, 1});  // it brightens by 1.1% over 1% of the picture
  for (int x = 0; x < 256; ++x) ramp.at(x, 0) = Pixel(x, x, x, 255);
  const Project project = with(sparse(square(), {glm::vec3(1), std::make_shared<const Image>(ramp)}),
                               {".orientation.mode=edges", ".reference.blur=1"});
  const std::vector<Mark> along_edges = marks_of(project, {".orientation.threshold=0.4"});
  const std::vector<Mark> below = marks_of(project, {".orientation.threshold=3"});
  const std::vector<Mark> across_normal = marks_of(project, {".orientation.mode=normal"});
  for (size_t i = 0; i < std::min({along_edges.size(), below.size(), across_normal.size()}); ++i) {
    if (std::abs(along_edges[i].center.x) < 380) {
      EXPECT_LT(angle_between(along_edges[i].angle, 90), 3);
    }
    if (std::abs(below[i].center.x) < 380) {
      EXPECT_LT(angle_between(below[i].angle, across_normal[i].angle), 3);
    }
  }
}

TEST_P(Strokes, GrowAsTheSurfaceFacesTheCamera) {
  for (const Mark& mark :
       sphere_marks(with(sparse(sphere()), {".size.length_by=facing", ".size.length_range=50,150"}))) {
    const double facing = std::sqrt(1 - glm::dot(mark.center, mark.center) / (450 * 450));
    EXPECT_NEAR(mark.length, 20 * (0.5 + facing), 0.8);
    EXPECT_NEAR(mark.width, 6, 0.3);
  }
}

TEST_P(Strokes, GrowInTheLight) {
  for (const Mark& mark : sphere_marks(
           with(sparse(sphere()), {".size.width_by=light", ".size.width_range=50,150", "light.direction=1,0,0"}))) {
    if (mark.center.x < -30 || mark.center.x > 230) {
      EXPECT_NEAR(mark.width, mark.center.x < 0 ? 3 : 9, 0.4);
    }
  }
}

TEST_P(Strokes, TakeLengthAndWidthSeparatelyFromAMap) {
  const std::string map = folder.write("map.png", two_tone(kRed, {0, 255, 0, 255}));
  for (const Mark& mark :
       marks_of(sparse(square()), {".size.length_by=texture", ".size.width_by=texture", ".size.length_range=80,150",
                                   ".size.width_range=50,100", ".size.map=" + map})) {
    if (std::abs(mark.center.x) < 20 || std::abs(mark.center.x) > 430) continue;
    EXPECT_NEAR(mark.length, mark.center.x < 0 ? 30 : 16, 0.4);
    EXPECT_NEAR(mark.width, mark.center.x < 0 ? 3 : 6, 0.4);
  }
}

TEST_P(Strokes, GrowWithTheModelOnlyInPerspective) {
  const auto length = [&](Settings settings) {
    return find_marks(paint(with(with(sparse(square()), {".count=1"}), settings))).at(0).length;
  };
  EXPECT_NEAR(length({"camera.distance=50"}), length({"camera.distance=100"}), 0.2);
  EXPECT_NEAR(length({"camera.distance=50", ".perspective=100"}) / length({"camera.distance=100", ".perspective=100"}),
              2, 0.05);
}

TEST_P(Strokes, JitterFillsLopsidedRanges) {
  const Project project = sparse(square(), {glm::vec3(0.8, 0.4, 0.4)});  // hue 0°, saturation 50%, value 204
  expect_fills(span_of(marks_of(project, {".jitter.angle=-10,20"}), [](const Mark& m) { return m.angle; }), -10, 20, 1);
  expect_fills(span_of(marks_of(project, {".jitter.size=-20,50"}), [](const Mark& m) { return m.length; }), 16, 30,
               0.4F);
  expect_fills(span_of(marks_of(project, {".jitter.value=-50,10"}), [](const Mark& m) { return m.color.r; }), 102,
               224.4F, 1.5F);
  expect_fills(span_of(marks_of(project, {".jitter.saturation=-20,80"}),
                       [](const Mark& m) { return 100.0F * static_cast<float>(m.color.r - m.color.g) / 204; }),
               40, 90, 1);
  expect_fills(span_of(marks_of(project, {".jitter.hue=-15,45"}),
                       [](const Mark& m) { return 60.0F * static_cast<float>(m.color.g - m.color.b) / 102; }),
               -15, 45, 1);

  const std::vector<Mark> still = marks_of(project, {});
  const std::vector<Mark> moved = marks_of(project, {".jitter.position=-0.2,1"});
  for (const int axis : {0, 1}) {
    const auto shift = [&](const Mark& mark) {
      return (mark.center - std::ranges::min(still, {}, [&](const Mark& m) {
                              return glm::distance(m.center, mark.center);
                            }).center)[axis];
    };
    expect_fills(span_of(moved, shift), -2, 10, 0.3F);
  }
}

TEST_P(Strokes, AreEachCutFromAnotherPlaceInTheSheet) {
  const std::string sheet = folder.write("sheet.png", two_tone(kRed, kBlue));
  const std::vector<Mark> marks = marks_of(sparse(square()), {".sheet=" + sheet, ".sheet_cut=5"});
  EXPECT_GT(std::ranges::count(marks, kRed, &Mark::color), kCount / 4);
  EXPECT_GT(std::ranges::count(marks, kBlue, &Mark::color), kCount / 4);
}

}  // namespace
}  // namespace scumble::test
