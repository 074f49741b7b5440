// What must hold for each built-in style and each example.
#include <gmock/gmock.h>

#include "io/open_file.h"
#include "io/project_file.h"
#include "project/relief.h"
#include "project/selection.h"
#include "support/coherence.h"
#include "support/pictures.h"
#include "support/scenes.h"

namespace scumble::test {
namespace {

const std::filesystem::path kExamples = SCUMBLE_SOURCE_DIR "/assets/examples";

std::vector<std::string> steady_styles() {
  std::vector<std::string> names = built_in_styles();
  std::erase(names, "classic");
  std::erase(names, kReliefStyle);  // which has no marks
  return names;
}

class EachStyle : public testing::TestWithParam<std::string> {
 protected:
  static void SetUpTestSuite() { use_driver(); }
  static Project still_life() {
    return with(in_style(open_file(kExamples / "still-life.obj", {}), GetParam()),
                {"output.width=640", "output.height=360"});
  }
  Image painted(const Project& project, const RenderOptions& options = {}) {
    return paint(renderer, shot_at({project}, 0), options);
  }
  Renderer renderer;
};

TEST_P(EachStyle, HoldsStillOnATurningBall) {
  Soup ball;
  add_sphere(ball, {0, 0, 0}, 1, kWhite, 64);
  Project project = in_style(project_of(ball, {}), GetParam());
  // A comic's dots are printed on the page, and its hard bands go where the light does.
  if (GetParam() == "comic") project = with(project, {".hatch.mode=surface", "light.fixed=true"});
  const Coherence found = coherence_of(project);
  EXPECT_GE(found.contrast, 0.012);
  EXPECT_LT(found.flicker, 0.2);
  if (GetParam() != kDefaultStyle) return;
  EXPECT_LE(found.flicker, 0.1);
  EXPECT_LE(found.pops, 0.001);
}

TEST_P(EachStyle, IsTheSameWhateverWasSeenBeforeAndAtAnySize) {
  const Project project = still_life();
  painted(with(project, {"camera.yaw=-120", "camera.distance=0.9"}));
  painted(with(project, {"camera.distance=40", "output.transparent=true"}));
  const Image small = painted(project);
  EXPECT_TRUE(small == paint(project));
  const Image large = painted(with(project, {"output.width=1920", "output.height=1080"}));
  EXPECT_LT(difference(shrunk(large, 12), shrunk(small, 4)).mean, 3);
}

TEST_P(EachStyle, LosesNothingToCullingAndPaintsOnlyTheModelWhenTransparent) {
  const Project close = with(still_life(), {"camera.distance=1.5"});
  EXPECT_LE(difference(painted(close), painted(close, {.cull = false})).largest, 1);
  const Project clear = with(still_life(), {"output.transparent=true"});
  const double share = cover(painted(clear)) / cover(paint(clear, View::kPlain));
  EXPECT_LT(share, 1.25);
  if (GetParam() == "ink" || GetParam() == "pencil" || GetParam() == "charcoal") {
    EXPECT_NEAR(share, 0.5, 0.25) << "a drawing leaves its lights clear";
  } else {
    EXPECT_GT(share, 0.6) << "even inks, which let light through, cover most of it";
  }
}

INSTANTIATE_TEST_SUITE_P(Styles, EachStyle, testing::ValuesIn(steady_styles()), [](const auto& run) {
  std::string name = run.param;
  std::erase(name, '-');
  return name;
});

TEST(Styles, AreThoseThatTheManualNamesAndEachHasALayerNamedPaint) {
  EXPECT_THAT(built_in_styles(),
              testing::UnorderedElementsAre("classic", "oil", "impressionist", "swirl", "knife", "gouache",
                                            "watercolor", "pastel", "pointillist", "marker", "woodcut", "ink", "pencil",
                                            "charcoal", "sumi", "comic", "ink-wash", "relit"));
  for (const std::string& name : built_in_styles()) {
    const Style style = read_style(name);
    EXPECT_EQ(style.layers[main_layer(style)].name, "paint") << name;
  }
}

TEST(Styles, DrawingsHaveTheSameToneAt720pAnd4K) {
  use_driver();
  Renderer renderer;
  for (const char* name : {"ink", "comic"}) {
    const Project project = in_style(open_file(kExamples / "lighthouse.obj", {}), name);
    const auto tones = [&](int rows) {
      return shrunk(renderer.render(shot_at({project}, 0), {rows * 16 / 9, rows}).read(), rows / 18);
    };
    const Difference apart = difference(tones(720), tones(2160));
    EXPECT_LT(apart.mean, 1) << name;
    EXPECT_LE(apart.largest, 12) << name;
  }
}

TEST(Styles, TheModelAloneIsTheSameWhetherOrNotItsSurroundingsWereSeenBefore) {
  const Project whole = in_style(project_of(two_balls()), "oil");
  const Image fresh = paint(with(whole, {"output.transparent=true"}));
  Renderer renderer;
  paint(renderer, shot_at({whole}, 0));
  EXPECT_TRUE(paint(renderer, shot_at({with(whole, {"output.transparent=true"})}, 0)) == fresh);
}

TEST(Examples, OpenWithoutWarningsAndShowTheirModels) {
  int count = 0;
  for (const auto& entry : std::filesystem::directory_iterator(kExamples)) {
    if (entry.path().extension() != kProjectEnding) continue;
    ++count;
    const Project example =
        with(open_file(entry.path(), {}), {"output.width=320", "output.height=180", "output.transparent=true"});
    EXPECT_THAT(warnings_about(example), testing::IsEmpty()) << entry.path();
    if (has_relief(example)) {
      EXPECT_GT(cover(paint(example)), 0.35) << entry.path();
      continue;
    }
    const bool needs_room_to_bounce = entry.path().stem() == "beach-ball";
    EXPECT_NEAR(cover(paint(example)), needs_room_to_bounce ? 0.07 : 0.25, needs_room_to_bounce ? 0.02 : 0.13)
        << entry.path();
  }
  EXPECT_EQ(count, 12);
}

}  // namespace
}  // namespace scumble::test
