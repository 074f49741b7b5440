// The overall controls, drafts, and seeding that a preview does not wait for.
#include "project/overall.h"

#include <gtest/gtest.h>

#include "io/project_file.h"
#include "project/fields.h"
#include "project/selection.h"
#include "support/pictures.h"
#include "support/scenes.h"

namespace scumble::test {
namespace {

Project balls_in(const std::string& style) {
  return with(in_style(project_of(two_balls()), style), {"camera.pitch=20", "output.width=160", "output.height=160"});
}

// Of all its numbers, as a share of each one's range.
float largest_step(Layer a, Layer b) {
  const std::vector<Field> before = flatten(layer_groups(a));
  const std::vector<Field> after = flatten(layer_groups(b));
  float largest = 0;
  for (size_t i = 0; i < before.size(); ++i) {
    const auto& info = *after[i].info;
    const auto compare = [&](float from, float to) {
      EXPECT_TRUE(to >= info.min && to <= info.max) << after[i].path << " is " << to;
      largest = std::max(largest, std::abs(to - from) / (info.max - info.min));
    };
    if (auto* const* number = std::get_if<float*>(&after[i].value))
      compare(*std::get<float*>(before[i].value), **number);
    if (auto* const* range = std::get_if<Range*>(&after[i].value)) {
      compare(std::get<Range*>(before[i].value)->from, (*range)->from);
      compare(std::get<Range*>(before[i].value)->to, (*range)->to);
    }
  }
  return largest;
}

TEST(Overall, LeavesEveryStyleAsItIsAt100) {
  for (const std::string& name : built_in_styles()) {
    const Style style = read_style(name);
    EXPECT_EQ(painted_layers(style), style.layers) << name;
  }
}

TEST(Overall, ChangesValuesGraduallyAndKeepsThemInRange) {
  for (const std::string& name : built_in_styles()) {
    Style style = read_style(name);
    const std::vector<Field> controls = style_groups(style).front().fields;
    for (const Field& control : controls) {
      float& value = *std::get<float*>(control.value);
      for (int percent = static_cast<int>(control.info->min); percent < static_cast<int>(control.info->max);
           percent += 25) {
        value = static_cast<float>(percent);
        const std::vector<Layer> before = painted_layers(style);
        value += 0.1F;
        const std::vector<Layer> after = painted_layers(style);
        for (size_t i = 0; i < after.size(); ++i) {
          if (i >= before.size() || before[i].visible != after[i].visible) {
            EXPECT_LT(after[i].opacity, 2) << name << control.path << percent;
          } else {
            EXPECT_LT(largest_step(before[i], after[i]), 0.02) << name << control.path << percent;
            EXPECT_EQ(before[i].seed, after[i].seed);
          }
        }
      }
      value = 100;
    }
  }
}

TEST(Overall, KeepsTheCoverOfACountButNeverAnAbsurdOne) {
  Project project = with(project_of(square()), {".count=1000", "overall.stroke_size=50"});
  EXPECT_EQ(painted_layers(project.style)[0].count, 4000);
  EXPECT_EQ(painted_layers(project.style)[0].length, project.style.layers[0].length / 2);
  project = with(project, {".count=2000000", "overall.stroke_size=25"});
  EXPECT_EQ(painted_layers(project.style)[0].count, 2000000);
}

TEST(Overall, ASoloLayerThatFadesOutBringsNoOthersBack) {
  Style style = with(balls_in("oil"), {"layers.details.solo=true", "overall.detail=0"}).style;
  style.layers = painted_layers(style);
  EXPECT_TRUE(shown_layers(style).empty());
}

TEST(Overall, ResizesTheSameStrokes) {
  const Project project = with(one_layer(square()), {".density=4", ".length=5", ".width=1.5", ".jitter.size=0",
                                                     ".orientation.mode=fixed", "output.transparent=true"});
  const std::vector<Mark> small = find_marks(paint(project));
  const std::vector<Mark> large = find_marks(paint(with(project, {"overall.stroke_size=200"})));
  ASSERT_GT(large.size(), 2);
  EXPECT_GT(small.size(), 2 * large.size());
  for (const Mark& mark : large) {
    const Mark same = std::ranges::min(small, {}, [&](const Mark& m) { return glm::distance(m.center, mark.center); });
    EXPECT_LT(glm::distance(same.center, mark.center), 3);
    EXPECT_NEAR(mark.length / same.length, 2, 0.3);
  }
}

// Gouache stands for the opaque styles. The others each take another way through painted_layers().
TEST(Overall, EachControlMovesThePictureOneWayInEachMedium) {
  use_driver();
  Renderer renderer;
  for (const char* style : {"classic", "gouache", "watercolor", "woodcut", "ink"}) {
    Project project = balls_in(style);
    if (project.style.layers.size() == 1) project.style.layers[0].count = 6000;
    const Image usual = paint(renderer, shot_at({project}, 0));
    for (const std::string control : {"overall.detail=", "overall.variation=", "overall.thickness="}) {
      const auto change = [&](const char* value) {
        return difference(usual, paint(renderer, shot_at({with(project, {control + value})}, 0))).mean;
      };
      for (const auto& [near, far] : {std::pair("80", "0"), std::pair("120", "200")}) {
        const double little = change(near);
        EXPECT_GT(little, 0) << style << ' ' << control << near;
        EXPECT_GT(change(far), 1.3 * little) << style << ' ' << control << far;
      }
    }
  }
}

int programs_built() {
  int count = 0;
  for (GLuint name = 1; name < 20000; ++name) count += glIsProgram(name);
  return count;
}

TEST(Draft, IsASmallVersionThatLeavesNoTrace) {
  use_driver();
  Renderer renderer;
  const Project project = with(balls_in("oil"), {"output.width=810", "output.height=810"});
  const Shot shot = shot_at({project}, 0);
  FrameStats full;
  FrameStats draft;
  const Image finished = paint(renderer, shot, {.stats = &full});
  const int built = programs_built();
  const Image small =
      renderer.render(shot, {270, 270}, {.wait_for_particles = false, .stats = &draft, .is_draft = true}).read();
  EXPECT_TRUE(renderer.is_complete()) << "it seeds nothing more";
  EXPECT_EQ(programs_built(), built);
  EXPECT_LT(draft.strokes_drawn, full.strokes_drawn * 6 / 10);
  EXPECT_EQ(difference(paint(renderer, shot), finished).largest, 0);

  const double error = difference(small, shrunk(finished, 3)).mean;
  const Shot reseeded = shot_at({with(project, {"layers.background.seed=50", ".seed=51"})}, 0);
  EXPECT_LT(error, 6.5);
  EXPECT_LT(error, difference(small, shrunk(paint(renderer, reseeded), 3)).mean / 2);
}

TEST(Draft, KeepsTheLayerThatIsBeingEditedAndFollowsTheLight) {
  use_driver();
  Renderer renderer;
  const auto draft = [&](const Project& project, size_t layer) {
    return paint(renderer, shot_at({.project = project, .layer = layer}, 0), {.is_draft = true});
  };
  const Project project = balls_in("oil");
  const Project tinted = with(project, {"layers.details.color.tint=#00ff00", "layers.details.color.tint_amount=100"});
  const std::vector<Layer>& layers = project.style.layers;
  const size_t details = std::ranges::find(layers, "details", &Layer::name) - layers.begin();
  EXPECT_EQ(difference(draft(project, 0), draft(tinted, 0)).largest, 0);
  EXPECT_GT(difference(draft(project, details), draft(tinted, details)).largest, 50);

  const Project relit = with(project, {"light.direction=0.7,0.5,0.3"});
  const Image first = draft(relit, 0);
  paint(renderer, shot_at({relit}, 0));
  EXPECT_EQ(difference(first, draft(relit, 0)).largest, 0);
}

TEST(Seeding, TellsItsProgressAndDropsWhatIsNoLongerWanted) {
  use_driver();
  Renderer renderer;
  const Project project = with(project_of(sphere()), {".count=500", "output.width=32", "output.height=32"});
  const auto preview = [&](Settings settings) {
    paint(renderer, shot_at({with(project, settings)}, 0), {.wait_for_particles = false, .is_draft = true});
    return renderer.share_placed();
  };
  const Image few = paint(renderer, shot_at({project}, 0));
  EXPECT_EQ(renderer.share_placed(), 1);
  float share = 0;
  while (share < 0.1F) {
    const float before = std::exchange(share, preview({".count=2500000"}));
    ASSERT_GE(share, before);
  }
  EXPECT_LT(share, 1);
  EXPECT_FALSE(renderer.is_complete());
  EXPECT_EQ(preview({".count=2500000", ".visible=false"}), 1);
  EXPECT_LT(preview({".count=2500000"}), share) << "it has begun again";
  EXPECT_EQ(preview({}), 1);
  EXPECT_EQ(difference(paint(renderer, shot_at({project}, 0)), few).largest, 0);
}

}  // namespace
}  // namespace scumble::test
