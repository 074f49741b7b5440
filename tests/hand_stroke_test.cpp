// Where hand strokes lie, and which lies over which.
#include <gmock/gmock.h>

#include "io/open_file.h"
#include "support/hands.h"
#include "support/rigs.h"

namespace scumble::test {
namespace {

constexpr Pixel kGreen{0, 255, 0, 255};

float wave_at(float x) { return 160 + 50 * std::sin(x / 40); }

std::string wave(std::string_view settings, int first, int last) {
  std::string line = fmt::format("size=2 taper=0 {}", settings);
  for (int x = first; x <= last; x += 2) line += fmt::format(" {},{}", x, wave_at(static_cast<float>(x)));
  return line;
}

// The farthest that the middle of the paint in any column is from the wave, in pixels.
float worst_miss(const Image& picture, int first, int last) {
  float worst = 0;
  for (int x = first + 8; x < last - 8; ++x) {
    glm::vec2 sum(0);
    for (int y = 0; y < picture.size.y; ++y)
      sum += static_cast<float>(picture.at(x, y).a) * glm::vec2(static_cast<float>(y) + 0.5F, 1);
    const float middle = static_cast<float>(x) + 0.5F;
    const float slope = wave_at(middle + 0.5F) - wave_at(middle - 0.5F);
    const float miss = sum.y > 0 ? std::abs(sum.x / sum.y - wave_at(middle)) / std::hypot(1.0F, slope) : 1e3F;
    worst = std::max(worst, miss);
  }
  return worst;
}

TEST(HandStroke, LiesUnderThePointersPathWithinAPixel) {
  const Project slanted = with(one_layer(two_balls()), {"camera.yaw=25", "camera.pitch=15", "camera.fov=50"});
  for (const Project& project : {one_layer(sphere()), slanted, with(slanted, {"camera.orthographic=true"})}) {
    for (const char* settings : {"", "lift=20"})
      EXPECT_LT(worst_miss(paint(bare_strokes(drawn(project, {wave(settings, 4, 316)}))), 4, 316), 1) << settings;
  }
  for (const char* tool : {"tool=hair", "tool=feather"})
    EXPECT_LT(worst_miss(paint(bare_strokes(drawn(one_layer(sphere()), {wave(tool, 150, 316)}))), 150, 316), 1) << tool;
}

TEST(HandStroke, LiesUnderThePathWhenItIsDrawnOnABentPose) {
  const Project project =
      with(showing(one_layer(sphere()), worm(12)), {"models.model.position=0.2,0,0", "models.model.scale=1.5"});
  for (const char* settings : {"frame=15", "frame=15 lift=30"}) {
    const Image picture = frame_of(bare_strokes(drawn(project, {wave(settings, 4, 316)})), 15);
    EXPECT_LT(worst_miss(picture, 4, 316), 1) << settings;
  }
}

TEST(HandStroke, IsPartedAtAGapInDepthAndFliesLevelPastTheSilhouette) {
  Soup soup;
  add_square(soup, {-0.5, 0, 1}, 0.5);
  add_square(soup, {0.2, 0, -1}, 0.8);
  const Project project = drawn(with(one_layer(soup), {"camera.orthographic=true"}), {"2,160 318,160"});
  const HandStroke& stroke = *only_list(project)[0];
  std::set<float> depths;
  for (const HandNode& node : stroke.nodes) depths.insert(std::round(100 * node.place().z));
  EXPECT_EQ(depths.size(), 2);
  EXPECT_TRUE(stroke.nodes.front().has(HandNode::kInAir) && stroke.nodes.back().has(HandNode::kInAir));

  // From above, any streak would run between the two sheets.
  const Image above = paint(bare_strokes(with(project, {"camera.pitch=89", "models.model.proxy=removed"})));
  EXPECT_GT(cover(above), 0.001);
  for (int x = 0; x < above.size.x; ++x) EXPECT_EQ(above.at(x, 160).a, 0) << x;
}

TEST(HandStroke, ASteepSlopeIsNoGap) {
  const Project project = drawn(one_layer(sphere()), {"2,160 318,160"});
  EXPECT_TRUE(std::ranges::none_of(only_list(project)[0]->nodes,
                                   [](const HandNode& node) { return node.has(HandNode::kEndsPiece); }));
}

TEST(HandStroke, HairStandsOutAFeatherLiesAlongAndALiftClearsTheSurface) {
  const auto tip_height = [](const char* settings) {
    const Project project = drawn(one_layer(square()), {fmt::format("{} 160,160 200,160", settings)});
    return only_list(project)[0]->nodes.back().place().z / only_list(project)[0]->length;
  };
  EXPECT_NEAR(tip_height(""), 0, 1e-3);
  EXPECT_GT(tip_height("tool=hair"), 1.2);
  EXPECT_NEAR(tip_height("tool=feather"), std::tan(glm::radians(8.0)), 0.03);
  EXPECT_NEAR(only_list(drawn(one_layer(square()), {"lift=10 160,160 200,160"}))[0]->nodes.back().place().z, 0.1,
              0.002);
  EXPECT_EQ(only_list(drawn(one_layer(square()), {"tool=hair strands=7 160,160 200,160"})).size(), 7);
}

TEST(HandStroke, APupilStaysOnTopOfItsEyeThroughAnOrbit) {
  use_driver();
  Renderer renderer;
  for (const char* lift : {"lift=0", "lift=25"}) {
    const Project alone = drawn(one_layer(sphere()), {lift, "color=#ff0000 size=6 185,150"});
    const Project eye =
        drawn(one_layer(sphere()), {lift, "color=#ffffff size=30 160,160", "form=stamps size=14 140,150 200,150",
                                    "form=ribbon color=#ff0000 size=6 185,150"});
    for (const char* proxy : {"models.model.proxy=shown", "models.model.proxy=removed"}) {
      int seen = 0;
      for (int yaw = -180; yaw < 180; yaw += 10) {
        const auto pupil = [&](const Project& project) {
          return count_of(paint(renderer, shot_at({bare_strokes(with(project, {proxy, "camera.distance=6",
                                                                               fmt::format("camera.yaw={}", yaw)}))},
                                                  0)),
                          kRed);
        };
        const int whole = pupil(alone);
        // Edge on, the near part of the eye rightly stands before it.
        if (std::abs(std::cos(glm::radians(yaw - 10.0))) < 0.45) continue;
        EXPECT_GE(pupil(eye), whole * 9 / 10) << lift << " " << proxy << " at " << yaw;
        seen += whole > 25 ? 1 : 0;
      }
      EXPECT_GE(seen, 12);
    }
  }
}

TEST(HandStroke, EachNodeIsSortedByItsOwnDepth) {
  // Two stripes in the air that do not touch. Seen from above, each is the nearer at one of their two crossings.
  Project project = drawn(one_layer(square()),
                          {"tool=hair taper=0 size=4 color=#ff0000 160,160 200,160", "color=#0000ff 160,200 200,200"});
  const auto bent = [&](size_t index, float side) {
    HandStroke stroke = *only_list(project)[index];
    const HandNode first = stroke.nodes.front();
    stroke.level = 0;
    stroke.nodes.clear();
    for (int i = -20; i <= 20; ++i) {
      const float x = static_cast<float>(i) / 30;
      stroke.nodes.emplace_back(first).offset =
          glm::vec3(x, side * (x * x - 0.16F), 0.5F + side * x / 2) - first.foot_place;
      stroke.nodes.back().along = stroke.length / 2;
    }
    return stroke;
  };
  StrokeList strokes(only_list(project).mesh());
  strokes.add(bent(0, 1));
  strokes.add(bent(1, -1));
  project.handwork.lists.begin()->second = strokes;
  const Image picture = paint(bare_strokes(with(project, {"camera.orthographic=true"})));
  const auto crossing = [&](int step) {
    std::vector<Pixel> paint;
    for (int x = 160; x > 0 && x < 320; x += step) {
      if (picture.at(x, 160).a == 255) paint.push_back(picture.at(x, 160));
    }
    return paint.at(paint.size() / 2);
  };
  EXPECT_LT(difference(crossing(1), kRed), 10);
  EXPECT_LT(difference(crossing(-1), kBlue), 10);
}

TEST(HandStroke, StaysOnItsSpotOfASkinThatBendsAndMorphs) {
  Model model = worm(12, 48);
  const Mesh& mesh = model.mesh;
  const glm::vec3 spot = mesh.from_file({0.3, 1.9, 0.7});
  for (Vertex& vertex : model.mesh.vertices)
    vertex.color = glm::distance(vertex.position, spot) < 0.07F ? kGreen : kWhite;
  const Project worm =
      with(showing(one_layer(sphere()), model), {".kind=fill", "shading.ramp=#ffffff", "shading.mellow=0",
                                                 "shading.lift=0", "shading.reflection=0", "shading.highlight=0"});
  const glm::vec2 start = middle_of(paint(worm), kGreen);
  const Project marked = bare_strokes(drawn(worm, {fmt::format("color=#ff0000 size=3 {},{}", start.x, start.y)}));
  glm::vec2 place = start;
  for (const int frame : {6, 12, 18, 23}) {
    place = middle_of(frame_of(worm, frame), kGreen);
    EXPECT_LT(glm::distance(middle_of(frame_of(marked, frame), kRed), place), 1.5) << frame;
  }
  EXPECT_GT(glm::distance(place, start), 40);
}

// SCUMBLE_RUNNER may name another animated model to try.
TEST(HandStroke, StaysOnACharacterAsItRuns) {
  const char* other = std::getenv("SCUMBLE_RUNNER");
  const Project runner = with(
      open_file(other != nullptr ? other : SCUMBLE_SOURCE_DIR "/assets/examples/creature.glb", one_layer(sphere())),
      {"camera.yaw=60", "output.transparent=true"});
  // Dabs all over it, well inside its outline.
  const Image outline = frame_of(runner, 3, View::kPlain);
  const auto is_near_model = [](const Image& plain, glm::ivec2 place, int reach, bool on_all_sides) {
    for (int k = 0; k < (2 * reach + 1) * (2 * reach + 1); ++k) {
      const glm::ivec2 at = glm::clamp(place + glm::ivec2(k % (2 * reach + 1), k / (2 * reach + 1)) - reach, 0, 319);
      if ((plain.at(at.x, at.y).a > 0) != on_all_sides) return !on_all_sides;
    }
    return on_all_sides;
  };
  Project project = runner;
  StrokeScript script(project);
  for (int k = 0; k < 64 * 64; ++k) {
    const glm::ivec2 place = 5 * glm::ivec2(k % 64, k / 64);
    if (is_near_model(outline, place, 3, true)) script.run(fmt::format("frame=3 size=0.8 {},{}", place.x, place.y));
  }
  ASSERT_GT(only_list(project).size(), 60);
  for (int frame = 0; frame < clip_length(runner); frame += std::max(clip_length(runner) / 8, 1)) {
    const Image plain = frame_of(runner, frame, View::kPlain);
    const Image dabs = frame_of(bare_strokes(project), frame);
    int astray = 0;
    for (int k = 0; k < 320 * 320; ++k)
      astray += dabs.pixels[k].a > 0 && !is_near_model(plain, {k % 320, k / 320}, 3, false) ? 1 : 0;
    EXPECT_EQ(astray, 0) << frame;
    EXPECT_GT(cover(dabs), 0.1 * cover(plain)) << frame;
  }
}

TEST(HandStroke, PressureDrivesWidthAndOpacityAndAMouseTapers) {
  const auto column = [](const Image& picture, int x) {
    glm::vec2 width_and_opacity(0);
    for (int y = 0; y < 320; ++y)
      width_and_opacity = {width_and_opacity.x + (picture.at(x, y).a > 20 ? 1.0F : 0.0F),
                           std::max<float>(width_and_opacity.y, picture.at(x, y).a)};
    return width_and_opacity;
  };
  const Project sheet = one_layer(square());
  const Image pen =
      paint(bare_strokes(drawn(sheet, {"size=10 pressure_size=100 pressure_opacity=100 60,160,0 260,160,1"})));
  EXPECT_NEAR(column(pen, 160).x, 16, 2);
  EXPECT_NEAR(column(pen, 160).y, 128, 6);
  EXPECT_NEAR(column(pen, 210).x, 24, 2);
  const Image mouse = paint(bare_strokes(drawn(sheet, {"size=5 20,160 300,160"})));
  EXPECT_NEAR(column(mouse, 140).x, 16, 2);
  EXPECT_LT(std::max(column(mouse, 24).x, column(mouse, 294).x), 10);
}

TEST(HandStroke, StampsLieAtTheirSpacing) {
  const std::vector<Mark> marks = find_marks(paint(bare_strokes(
      drawn(one_layer(square()), {"form=stamps size=5 spacing=250 stamp_length=150 taper=0 80,160 240,160"}))));
  ASSERT_EQ(marks.size(), 5);
  for (const Mark& mark : marks) {
    EXPECT_NEAR(std::remainder(mark.center.x, 40), 0, 0.5);
    EXPECT_NEAR(mark.length / mark.width, 1.5, 0.15);
  }
}

TEST(HandStroke, TheStabiliserTakesOutTrembleAndKeepsTheEnds) {
  std::string line = "taper=0";
  for (int x = 60; x <= 260; x += 5)
    line += fmt::format(" {},{}", x, x == 60 || x == 260 ? 160 : 157 + 6 * (x / 5 % 2));
  const auto nodes = [&](const char* setting) {
    return only_list(drawn(one_layer(square()), {setting, line}))[0]->nodes;
  };
  const auto tremble = [](const std::vector<HandNode>& all) {
    return std::ranges::max(all, {}, [](const HandNode& node) { return node.place().y; }).place().y;
  };
  EXPECT_LT(tremble(nodes("stabiliser=70")), tremble(nodes("stabiliser=0")) / 4);
  EXPECT_LT(glm::distance(nodes("stabiliser=70").back().place(), nodes("stabiliser=0").back().place()), 1e-4);
}

TEST(HandStroke, EachKeepsItsOwnBrush) {
  const Project first = drawn(with(one_layer(square()), {".visible=false"}), {"brush=rake size=12 60,100 260,100"});
  const Project both = drawn(first, {"brush=sponge size=12 60,220 260,220"});
  const auto half = [](const Image& picture, ptrdiff_t which) {
    return std::vector(picture.pixels.begin() + which * 160 * 320, picture.pixels.begin() + (which + 1) * 160 * 320);
  };
  Image upper({320, 160});
  Image alone = upper;
  upper.pixels = half(paint(both), 0);
  alone.pixels = half(paint(first), 0);
  EXPECT_LE(difference(upper, alone).largest, 2);
  EXPECT_GT(difference(paint(both), paint(drawn(first, {"brush=rake size=12 60,220 260,220"}))).largest, 50);
}

TEST(HandStroke, IsRevealedInTheOrderAndAtThePaceThatItWasDrawn) {
  const Project project = bare_strokes(
      drawn(one_layer(square()), {"taper=0 color=#ff0000 60,100 260,100", "color=#0000ff 60,200 260,200"}));
  const int whole = count_of(paint(project), kRed);
  const auto shown = [&](int percent, Pixel color) {
    return static_cast<double>(
               count_of(paint(with(project, {fmt::format("layers.hand.hand.reveal={}", percent)})), color)) /
           whole;
  };
  EXPECT_EQ(shown(0, kRed), 0);
  EXPECT_NEAR(shown(25, kRed), 0.5, 0.05);
  EXPECT_EQ(shown(45, kBlue), 0);
  EXPECT_NEAR(shown(75, kRed), 1, 0.01);
  EXPECT_NEAR(shown(75, kBlue), 0.5, 0.05);
}

class Proxies : public testing::Test {
 protected:
  // A red bar in front, and a blue one across it on the far side.
  Project project = bare_strokes(drawn(one_layer(sphere()), {"taper=0 size=8 color=#ff0000 100,160 220,160",
                                                             "camera.yaw=180 color=#0000ff 160,100 160,220"}));
  Image in_mode(std::string_view mode, Settings more = {}) {
    return paint(with(with(project, {".visible=true", fmt::format("models.model.proxy={}", mode)}), more));
  }
};

TEST_F(Proxies, AreShownGhostedLeftToHideOrRemoved) {
  const auto bare_place = [&](std::string_view mode) { return in_mode(mode).at(110, 110).a; };
  EXPECT_GT(bare_place("shown"), 200);
  EXPECT_THAT(bare_place("ghost"), testing::AllOf(testing::Gt(50), testing::Lt(150)));
  EXPECT_EQ(bare_place("holdout"), 0);
  EXPECT_EQ(bare_place("removed"), 0);
  EXPECT_EQ(count_of(in_mode("holdout"), kBlue), 0);
  EXPECT_GT(count_of(in_mode("removed"), kBlue), 600);
  EXPECT_GT(in_mode("ghost").at(160, 135).b, in_mode("ghost").at(160, 135).r + 50);
  for (const char* mode : {"shown", "ghost", "holdout", "removed"}) EXPECT_EQ(in_mode(mode).at(160, 160), kRed) << mode;
  EXPECT_GT(in_mode("removed", {"models.model.keeps_scatter=true"}).at(110, 110).a, 200);
  EXPECT_EQ(in_mode("removed", {"models.model.keeps_scatter=true", ".kind=fill"}).at(110, 110).a, 0);
}

TEST_F(Proxies, AHigherLayersFarSideStaysBehindALowerOnesNearSide) {
  project = bare_strokes(drawn(project, {"layer=upper camera.yaw=180 size=20 color=#00ff00 160,100 160,220"}));
  EXPECT_EQ(in_mode("removed").at(160, 160), kRed);
  EXPECT_GT(count_of(in_mode("removed"), kGreen), 1000);
}

TEST_F(Proxies, OnceRemovedTheStrokesCastTheShadow) {
  const auto shadow = [&](const char* mode) {
    return cover(paint(with(project, {".visible=true", ".kind=fill", ".on=ground", ".mask.cast=50,100",
                                      "output.transparent=false", "camera.pitch=50", "camera.distance=9", mode}),
                       View::kLayer));
  };
  EXPECT_GT(shadow("models.model.proxy=removed"), 0.0005);
  EXPECT_LT(shadow("models.model.proxy=removed"), shadow("models.model.proxy=holdout") / 3);
}

TEST(HandStroke, CullingAndEarlierFramesChangeNothing) {
  use_driver();
  const Project owl = with(open_file(SCUMBLE_SOURCE_DIR "/assets/examples/creature.scumble", {}),
                           {"output.width=480", "output.height=270"});
  Renderer renderer;
  paint(renderer, shot_at({drawn(owl, {"tool=eraser size=30 200,100 280,170", "tool=hair size=2 240,100 240,20"})}, 7));
  const Image fresh = frame_of(owl, 40);
  EXPECT_TRUE(paint(renderer, shot_at({owl}, 40)) == fresh);
  EXPECT_LT(difference(paint(renderer, shot_at({owl}, 40), {.cull = false}), fresh).mean, 0.02);
}

TEST(HandStroke, WetPaintLooksAsItWillWhenDry) {
  use_driver();
  const Project before = drawn(one_layer(sphere()), {"size=8 100,100 220,220"});
  const Project after = drawn(before, {"size=8 color=#2040c0 100,220 220,100"});
  Handwork wet;
  wet.lists.try_emplace(after.handwork.lists.begin()->first, only_list(after).mesh())
      .first->second.add(*only_list(after)[1]);
  Renderer renderer;
  const Image dry = paint(renderer, shot_at({before}, 0));
  const Image painted_over = renderer.paint_over(wet).read();
  EXPECT_TRUE(renderer.paint_over({}).read() == dry);
  EXPECT_LE(difference(painted_over, frame_of(after, 0)).largest, 1);
}

}  // namespace
}  // namespace scumble::test
