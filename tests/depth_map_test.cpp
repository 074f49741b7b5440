// Depth maps and elevations: their light, their holes, and the layers over them.
#include <gtest/gtest.h>

#include "geometry/depth_holes.h"
#include "geometry/depth_shape.h"
#include "support/hands.h"
#include "support/reliefs.h"

namespace scumble::test {
namespace {

constexpr glm::ivec2 kMapSize{400, 200};

class DepthMap : public testing::Test, public Easeled {
 protected:
  // A quarter of the height high at a scale of 1, which is 50 pixels.
  Project wall = relief_of(depth_map(kMapSize, [](int x, int /*y*/) { return x >= 180 && x < 220 ? 1.0F : 0.0F; }));

  static int dark_pixels(const Image& picture, int from, int to, float lit) {
    return static_cast<int>(std::count_if(&picture.at(from, 100), &picture.at(to, 100),
                                          [&](Pixel pixel) { return static_cast<float>(pixel.r) < 127 * lit; }));
  }
};

TEST_F(DepthMap, LightOnAPlaneIsTheCosine) {
  // It rises by a quarter of the height in all: three parts to the right, and one part up.
  Project plane =
      relief_of(depth_map(kMapSize, [](int x, int y) { return static_cast<float>(3 * x / 399.0 - y / 199.0); }));
  for (const float scale : {1.0F, 6.0F}) {
    for (const float sign : {1.0F, -1.0F}) {
      const glm::vec3 normal = glm::normalize(glm::vec3(-sign * scale * 0.25F * glm::vec2(0.75F / 2, 0.25F), 1));
      for (const glm::vec3 light : {Light{}.direction, glm::vec3(0, 0, 1), glm::vec3(0.9F, -0.3F, 0.75F)}) {
        plane.relief.scale = scale;
        plane.relief.invert = sign < 0;
        plane.light.direction = light;
        for (const std::string_view scatter : {"relief.scatter=0.5", "relief.scatter=4"}) {
          EXPECT_NEAR(shown(plane, {scatter}).at(200, 100).r, 255 * glm::dot(normal, glm::normalize(light)), 2.5)
              << scale * sign << " " << light.x << " " << scatter;
        }
      }
    }
  }
}

TEST_F(DepthMap, AWallsShadowHasTheRightSideAndLength) {
  const Image from_left = shown(wall, {"light.direction=-1,0,1"});
  EXPECT_EQ(dark_pixels(from_left, 0, 218, 0.707F), 0);
  EXPECT_NEAR(dark_pixels(from_left, 220, 399, 0.707F), 50, 3);
  EXPECT_LT(from_left.at(228, 100).r, 8);
  EXPECT_NEAR(from_left.at(300, 100).r, 180, 2);
  const Image low_from_right = shown(wall, {"light.direction=1,0,0.5"});
  EXPECT_NEAR(dark_pixels(low_from_right, 0, 180, 0.447F), 100, 5);
  EXPECT_EQ(dark_pixels(low_from_right, 182, 399, 0.447F), 0);
  EXPECT_NEAR(dark_pixels(shown(wall, {"light.direction=-1,0,1", "relief.scale=0.5"}), 220, 399, 0.707F), 25, 2);

  const Image two = shown(wall, {"light.direction=-1,0,1", "light.color=#ff0000", "light2.direction=1,0,1",
                                 "light2.color=#0000ff", "light2.strength=100"});
  EXPECT_LE(difference(two.at(230, 100), Pixel(0, 0, 180, 255)), 8);
  EXPECT_LE(difference(two.at(170, 100), Pixel(180, 0, 0, 255)), 8);
}

TEST_F(DepthMap, DeeperScatteringSoftensShadowsAndLetsLightThrough) {
  const Image waxen = shown(wall, {"light.direction=-1,0,1", "relief.scatter=8"});
  EXPECT_GT(waxen.at(228, 100).r, 30);
  EXPECT_GT(waxen.at(183, 100).r, 230) << "the lit edge is thin";
  // The ray of a point 16 pixels down runs that far across in the ground, and then cuts the wall's corner.
  for (int x = 250; x < 300; ++x) {
    const double in_wall = std::max(66 - (x + 0.5 - 220), 0.0);
    EXPECT_NEAR(waxen.at(x, 100).r, 180 * 16 / (16 + in_wall), 20) << x;
    EXPECT_GE(waxen.at(x + 1, 100).r + 1, waxen.at(x, 100).r) << x;
  }
}

TEST_F(DepthMap, ASkyTakesNoShadow) {
  const Project hills =
      relief_of(depth_map(kMapSize, [](int /*x*/, int y) { return y < 80 ? 0.0F : static_cast<float>(y); }));
  EXPECT_NEAR(shown(hills, {"light.direction=0,-1,1"}).at(200, 72).r, 180, 2);
  EXPECT_LT(shown(hills, {"light.direction=0,-1,1", "relief.farthest=wall"}).at(200, 72).r, 30);
}

TEST_F(DepthMap, NeitherSixteenBitsNorEightShowTerraces) {
  for (const float highest : {65535.0F, 60.0F}) {
    const auto hill = [&](int x, int /*y*/) {
      return std::round(highest * std::pow(static_cast<float>(x) / 399, 2.0F));
    };
    const Image picture = shown(relief_of(depth_map(kMapSize, hill, 1)), {"light.direction=1,0,0.6"});
    for (int x = 60; x < 360; ++x) {
      const glm::vec3 normal = glm::normalize(glm::vec3(-0.25F * static_cast<float>(x) / 399, 0, 1));
      EXPECT_NEAR(picture.at(x, 100).r, 255 * glm::dot(normal, glm::normalize(glm::vec3(1, 0, 0.6F))),
                  highest > 255 ? 1.5 : 6)
          << x;
    }
  }
}

TEST(DepthHoles, AreThinZerosFarBelowTheRestAndTakeTheDepthOfTheirOwnColour) {
  const auto stereo = [](int x, int /*y*/) { return x < 50 ? 900.0F : (x < 56 ? 0.0F : 3000.0F); };
  const Heights heights = *depth_map({120, 120}, stereo).heights;
  EXPECT_TRUE(are_zeros_unknown(heights, false));
  EXPECT_FALSE(
      are_zeros_unknown(*depth_map({120, 120}, [&](int x, int y) { return y < 40 ? 0 : stereo(x, y); }).heights, false))
      << "a wide black is the distance";
  EXPECT_FALSE(are_zeros_unknown(
      *depth_map({120, 120}, [](int x, int /*y*/) { return x % 9 == 0 ? 0.0F : 5e4F; }).heights, false))
      << "grooves are no holes";
  const Image painting = make_raster({240, 240}, [](int x, int /*y*/) { return x < 110 ? kRed : kBlue; });
  const DepthShape shape = shape_from_depth(heights, {.zero_is_unknown = true, .painting = &painting});
  EXPECT_EQ(shape.facts.lowest, 900);
  EXPECT_EQ(shape.levels.at(54, 60), 0);
  EXPECT_EQ(shape.levels.at(55, 60), 65535);
}

TEST_F(DepthMap, AMapIsTintedByHeightAndLeavesOutItsSea) {
  constexpr float kNone = std::numeric_limits<float>::quiet_NaN();
  Project map = relief_of(depth_map(kMapSize, [&](int x, int y) {
    return y > 150 || (x == 200 && y == 50) ? kNone : 1000 + 2 * static_cast<float>(x);
  }));
  map.paintings.clear();
  map = with(map,
             {"relief.kind=map", "relief.tints=#00ff00,#ff0000", "light.direction=0,0,1", "output.transparent=true"});
  const Image tinted = shown(map);
  EXPECT_LE(difference(tinted.at(0, 50), Pixel(0, 255, 0, 255)), 3);
  EXPECT_LE(difference(tinted.at(399, 50), kRed), 3);
  EXPECT_LE(difference(tinted.at(200, 50), tinted.at(200, 20)), 3) << "a small void is filled";
  EXPECT_EQ(tinted.at(200, 170).a, 0);
  const Image contoured = shown(map, {"relief.contours=100"});
  for (int x = 10; x < 390; ++x) EXPECT_EQ(contoured.at(x, 50) != tinted.at(x, 50), x % 50 == 0) << x;
  map.paintings = {plain_painting(kBlue)};
  EXPECT_LE(difference(shown(map, {"relief.fade=0"}).at(30, 50), kBlue), 3);
}

TEST_F(DepthMap, StrokesAndHatchingTakeItsLightAndStayWhereTheyAre) {
  const auto brightness = [](const Image& picture, int x) { return shrunk(picture, 20).at(x / 20, 5).g; };
  wall.paintings = {held(Image(kMapSize, {40, 40, 60, 255})), plain_painting({240, 230, 200, 255})};
  for (const char* style : {"gouache", "ink"}) {
    const Project painted = in_style(wall, style);
    const Image from_left = shown(painted, {"light.direction=-1,0,0.8"});
    const Image from_right = shown(painted, {"light.direction=1,0,0.8"});
    EXPECT_LT(brightness(from_left, 240) + 60, brightness(from_right, 240)) << style;
    EXPECT_LT(brightness(from_right, 140) + 60, brightness(from_left, 140)) << style;
    EXPECT_GT(difference(from_left, shown(wall, {"light.direction=-1,0,0.8"})).mean, 3) << style;
    const auto far_corner = [](const Image& picture) {
      return make_raster({50, 200}, [&](int x, int y) { return picture.at(x, y); });
    };
    const Image higher = shown(painted, {"light.direction=-1,0,0.8", "relief.scale=1.2"});
    EXPECT_LT(difference(far_corner(higher), far_corner(from_left)).mean, 0.5) << style;
  }
  const Image by_hand = shown(drawn(wall, {"color=#ff0000 size=6 60,100 340,100"}), {"light.direction=-1,0,0.8"});
  const Project washed = with(wall, {".blur=1"});
  EXPECT_EQ(shown(drawn(washed, {"60,100 90,100"})).at(230, 30), shown(washed).at(230, 30)) << "far from the stroke";
  EXPECT_GT(by_hand.at(120, 100).r, by_hand.at(120, 100).g + 120);
  EXPECT_LT(by_hand.at(240, 100).r + 60, by_hand.at(120, 100).r) << "it lies in the wall's shadow";
}

TEST_F(DepthMap, ATileIsItsPartOfTheWhole) {
  use_driver();
  Renderer renderer;
  const Shot shot = shot_at({wall}, 0);
  const Image whole = renderer.render(shot, kMapSize).read();
  const Image tile = renderer.render(shot, Tile{kMapSize, {200, 50}, {100, 100}}).read();
  EXPECT_LE(difference(tile, make_raster(tile.size, [&](int x, int y) { return whole.at(200 + x, 50 + y); })).largest,
            1);
}

}  // namespace
}  // namespace scumble::test
