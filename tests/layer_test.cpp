// The stack, masks, blends and light. Most use a fill, whose pixels have known answers.
#include <gtest/gtest.h>

#include <glm/glm.hpp>

#include "core/palette.h"
#include "io/obj_file.h"
#include "support/files.h"
#include "support/pictures.h"
#include "support/scenes.h"

namespace scumble::test {
namespace {

constexpr int kMiddle = 160;

Project unlit(const Project& project) {
  return with(project, {"shading.ramp=#ffffff", "shading.lift=0", "shading.mellow=0", "shading.reflection=0",
                        "shading.highlight=0"});
}

// The pixel in the middle of a square of one colour, filled over a canvas of another.
Pixel filled(std::string_view paint_color, std::string_view canvas, Settings settings) {
  const Project project =
      with(unlit(one_layer(square(), {})),
           {".kind=fill", "shading.bare=" + std::string(paint_color), "canvas.color=" + std::string(canvas)});
  return paint(with(project, settings)).at(kMiddle, kMiddle);
}

// Where the paint of a transparent picture lies on average, in picture heights from the middle, with y up.
glm::dvec2 center_of_paint(const Project& project) {
  const Image picture = paint(with(project, {"output.transparent=true"}));
  glm::dvec3 sum(0);
  for (int i = 0; i < 320 * 320; ++i)
    sum += glm::dvec3(i % 320 - kMiddle, kMiddle - i / 320, 320) * (picture.pixels[i].a / 255.0);
  return glm::dvec2(sum) / sum.z;
}

double painted_share(const Project& project, Settings settings) {
  return cover(paint(with(with(project, settings), {"output.transparent=true"})));
}

TEST(Blends, FollowTheirFormulas) {
  EXPECT_LE(difference(filled("#804020", "#80c0ff", {".opacity=50"}), {128, 128, 144, 255}), 1);
  EXPECT_LE(difference(filled("#804020", "#80c0ff", {".blend=multiply"}), {64, 48, 32, 255}), 1);
  EXPECT_LE(difference(filled("#804020", "#80c0ff", {".blend=screen"}), {192, 208, 255, 255}), 1);
  EXPECT_LE(difference(filled("#4090ff", "#ffffff", {".blend=glaze", ".opacity=50"}), {128, 192, 255, 255}), 1)
      << "a glaze of half the strength is the colour's square root";
  EXPECT_LE(difference(filled("#804020", "#80c0ff", {".blend=multiply", "output.transparent=true"}), {64, 48, 32, 255}),
            1);
}

TEST(Blends, AGlazeOfNoStrengthLeavesATransparentPictureClear) {
  EXPECT_EQ(filled("#804020", "#ffffff", {".blend=glaze", ".opacity=0", "output.transparent=true"}).a, 0);
  EXPECT_EQ(filled("#804020", "#ffffff", {".blend=glaze", "output.transparent=true"}).a, 255);
}

TEST(Pigments, BlueAndYellowMakeGreenAndEachAloneKeepsItsColour) {
  for (const Pixel mixed : {filled("#ffe000", "#1040e0", {".blend=pigment", ".opacity=50"}),
                            filled("#ffff00", "#000000", {".color.tint=#0000ff", ".color.tint_amount=50"})}) {
    EXPECT_TRUE(mixed.g > mixed.r + 20 && mixed.g > mixed.b + 20 && mixed.g > 80)
        << int{mixed.r} << " " << int{mixed.g} << " " << int{mixed.b};
  }
  EXPECT_LE(difference(filled("#c83214", "#1040e0", {".blend=pigment"}), {200, 50, 20, 255}), 1);
  EXPECT_LE(
      difference(filled("#ffffff", "#000000", {".color.tint=#1040e0", ".color.tint_amount=100"}), {16, 64, 224, 255}),
      1);
}

TEST(Washes, MergeAndAreDarkestAtTheRimOfTheWhole) {
  const Project project = with(unlit(one_layer(square(), {})),
                               {".blend=glaze", ".brush=wash", ".density=1500", ".jitter.value=0", ".jitter.broken=0",
                                ".paint.streaks=0", ".wash.bleed=0", ".wash.rim=150", "shading.bare=#80a0e0",
                                "canvas.color=#ffffff", "output.width=640", "output.height=640"});
  const Image picture = paint(project);
  int darkest = 255;
  for (int i = 0; i < 640 * 640; ++i) {
    darkest = std::min<int>(darkest, picture.pixels[i].r);
    if (std::abs(i % 640 - 320) < 120 && std::abs(i / 640 - 320) < 120) {
      ASSERT_NEAR(picture.pixels[i].r, 128, 5);
    }
  }
  EXPECT_LT(darkest, 90);
}

TEST(Colour, IsRemappedAndDrawnToAPalette) {
  EXPECT_LE(
      difference(filled("#c86464", "#000000", {".color.saturation=0,200", ".color.value=0,50"}), {100, 0, 0, 255}), 1);
  const TempFolder folder;
  Image picture({40, 40}, {30, 110, 120, 255});
  std::fill_n(picture.pixels.begin(), 40, Pixel(220, 120, 30, 255));
  EXPECT_EQ(main_colors(picture, 12), (std::vector{picture.pixels.back(), picture.pixels.front()}));
  const std::string palette = "shading.palette=" + folder.write("p.png", picture).string();
  EXPECT_LE(difference(filled("#e07070", "#000000", {palette, "shading.palette_strength=100"}), {220, 120, 30, 255}),
            8);
}

TEST(Stack, SoloHidesTheOtherLayers) {
  const Project all = in_style(project_of(sphere()), "oil");
  Project alone = all;
  std::erase_if(alone.style.layers, [](const Layer& layer) { return layer.name != "paint"; });
  EXPECT_TRUE(paint(with(all, {".solo=true"})) == paint(alone));
  EXPECT_GT(difference(paint(all), paint(alone)).mean, 10);
}

TEST(Stack, ALayerPicksObjectsAndMaterialsByName) {
  const TempFolder folder;
  Project project = one_layer(square());
  project.subjects[0].model = std::make_shared<const Model>(read_obj(
      folder.write("three.obj",
                   "v -3 -1 0\nv -1 -1 0\nv 1 -1 0\nv 3 -1 0\nv -3 1 0\nv -1 1 0\nv 1 1 0\nv 3 1 0\n"
                   "o left wing\nusemtl tin\nf 1 2 6 5\no body\ng ignored\nf 2 3 7 6\nusemtl gold\nf 3 4 8 7\n")));
  for (const char* kind : {".kind=scatter", ".kind=fill"}) {
    const auto x_of = [&](Settings settings) { return center_of_paint(with(with(project, {kind}), settings)).x; };
    const double right = x_of({".only=gold"});
    EXPECT_GT(right, 0.2);
    EXPECT_NEAR(x_of({".only=left*"}), -right, 0.03);
    EXPECT_NEAR(x_of({".only=body"}), right / 2, 0.03);
    EXPECT_NEAR(x_of({".only=body", ".except=gold"}), 0, 0.03);
  }
}

TEST(Masks, FindTheLightTheShadowTheHighlightAndTheOutline) {
  for (const char* kind : {".kind=scatter", ".kind=fill"}) {
    const Project ball =
        with(one_layer(sphere()), {kind, "light.direction=1,0,0.3", ".length=3", ".width=1.5", ".density=600"});
    EXPECT_GT(center_of_paint(with(ball, {".mask.tone=60,100"})).x, 0.15);
    EXPECT_LT(center_of_paint(with(ball, {".mask.tone=0,40"})).x, -0.12);
    EXPECT_LT(center_of_paint(with(ball, {".mask.value=0,60"})).x, -0.12);
    EXPECT_NEAR(painted_share(ball, {".mask.inside=15,25"}), 3.1416 * 0.3 * 0.3, 0.035);
    EXPECT_NEAR(painted_share(ball, {".mask.inside=0,10"}), 3.1416 * (0.45 * 0.45 - 0.35 * 0.35), 0.045);
  }
  const glm::dvec2 glint = center_of_paint(with(one_layer(sphere()), {"light.direction=0,1,1", ".mask.shine=50"}));
  EXPECT_LT(glm::distance(glint, {0, 0.17}), 0.04);
  EXPECT_EQ(painted_share(one_layer(square()), {"light.direction=0,0,1", ".mask.shine=50"}), 0)
      << "a flat face has none";
}

TEST(Masks, PutSmallStrokesAtTheDetailAndRoundTheFocalPoint) {
  Image texture({64, 64}, kWhite);
  for (int y = 14; y < 18; ++y) std::fill_n(&texture.at(46, y), 4, kBlue);
  const Project project = with(one_layer(square(), {glm::vec3(1), std::make_shared<const Image>(texture)}),
                               {".length=3", ".width=1", "camera.distance=2"});
  const glm::dvec2 spot(0.33);
  EXPECT_LT(glm::distance(center_of_paint(with(project, {".mask.detail=15"})), spot), 0.02);
  EXPECT_LT(painted_share(project, {".mask.detail=15"}), 0.03);
  EXPECT_LT(glm::distance(center_of_paint(with(project, {".mask.focus=100", "focus.strength=100", "focus.radius=0.05",
                                                         "focus.point=-0.354,-0.354,0"})),
                          -spot),
            0.02);
}

TEST(Masks, EveryNthParticleLeavesThatShareOfTheStrokes) {
  use_driver();
  Renderer renderer;
  const auto drawn = [&](const Project& project) {
    FrameStats stats;
    paint(renderer, shot_at({project}, 0), {.stats = &stats});
    return static_cast<double>(stats.strokes_drawn);
  };
  EXPECT_EQ(drawn(with(project_of(square()), {".count=900", ".mask.every=3"})), 300);
  const Project dense = with(one_layer(square()), {".length=2", ".width=1"});
  EXPECT_NEAR(drawn(with(dense, {".mask.every=4"})) / drawn(dense), 0.25, 0.02);
}

TEST(Light, AShadowFallsAwayFromTheLightOnTheGroundAndCanBeItsOwnLayer) {
  const Project project =
      with(one_layer(sphere()),
           {".kind=fill", ".on=ground", "camera.pitch=90", "camera.distance=12", "light.direction=-1,0,1",
            "backdrop.clouds=0", "backdrop.vignette=0", "ground.reach=50", "canvas.color=#ffffff"});
  // From the ball's centre, the shadow's is one radius across at a depth of 13, and it is √2 radii long each way.
  const auto at = [](const Image& picture, double radii) {
    return picture.at(kMiddle + static_cast<int>(320 * 1.866 * radii / 13), kMiddle);
  };
  const Image colored = paint(project);
  EXPECT_LT(at(colored, 2.2).r, at(colored, -2.2).r - 60);
  EXPECT_NEAR(at(colored, 2.6).r, at(colored, -2.6).r, 3);

  const Image own =
      paint(with(project, {"shading.shadows=0", ".mask.cast=50,100", ".color.tint=#0000ff", ".color.tint_amount=100"}));
  EXPECT_LE(difference(at(own, 2.2), kBlue), 1);
  EXPECT_EQ(at(own, 2.6), kWhite);
}

TEST(Light, OcclusionDarkensWhereThingsMeetAndNotAnOpenSurface) {
  Soup soup = square();
  add_sphere(soup, {-0.5, 0, 0.3}, 0.3);
  const Project project = with(
      one_layer(soup), {"light.direction=0,0,1", "shading.shadows=0", "ground.visible=false", "camera.distance=4"});
  const Image with_it = paint(project, View::kPlain);
  const Image without = paint(with(project, {"shading.occlusion=0"}), View::kPlain);
  EXPECT_GT(difference(with_it.at(141, kMiddle), without.at(141, kMiddle)), 12);
  EXPECT_LE(difference(with_it.at(235, kMiddle), without.at(235, kMiddle)), 2);
}

TEST(Impasto, LightsTheSideOfARidgeThatFacesTheLightAndLeavesFlatPaintAlone) {
  Image height({64, 64});
  for (int y = 0; y < 64; ++y)
    std::fill_n(&height.at(0, y), 64, Pixel(static_cast<uint8_t>(std::max(0, 250 - 16 * std::abs(y - 32)))));
  Project project = with(unlit(one_layer(square(), {})),
                         {".count=1", ".length=30", ".width=20", ".orientation.mode=fixed", ".jitter.angle=0",
                          ".jitter.size=0", ".jitter.value=0", ".jitter.broken=0", ".paint.streaks=0",
                          ".paint.relief=200", "shading.bare=#808080", "output.transparent=true", "camera.distance=9"});
  project.style.layers[0].brush.brush = std::make_shared<const Brush>(Brush{{{Image({64, 64}, kWhite), height}}});
  for (const int side : {1, -1}) {
    const Image picture = paint(with(project, {side > 0 ? "light.direction=0,1,1" : "light.direction=0,-1,1"}));
    const glm::ivec2 center = glm::vec2(kMiddle) + glm::vec2(1, -1) * find_marks(picture).at(0).center;
    EXPECT_GT(picture.at(center.x, center.y - 8 * side).r, 134);
    EXPECT_LT(picture.at(center.x, center.y + 8 * side).r, 122);
    EXPECT_NEAR(picture.at(center.x, center.y + 25).r, 128, 1);
  }
}

}  // namespace
}  // namespace scumble::test
