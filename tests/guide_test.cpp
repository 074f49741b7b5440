// Combing, masks and the other strokes that direct the automatic layers. The sheet has two triangles.
#include <gmock/gmock.h>

#include "core/median.h"
#include "support/hands.h"
#include "support/rigs.h"

namespace scumble::test {
namespace {

// Marks that lie apart, so that each can be measured.
Project sparse_marks() {
  Project project =
      with(one_layer(square()), {"output.transparent=true", ".density=6", ".length=4", ".width=0.8", ".jitter.angle=0",
                                 ".jitter.size=0", ".orientation.swirl=0", ".orientation.follow=0"});
  project.style.layers[0].brush = solid_brush(Image({16, 16}, kWhite));
  return project;
}

std::vector<Mark> marks_in(const Project& project, float side) {
  std::vector<Mark> marks = find_marks(paint(project));
  std::erase_if(marks, [&](const Mark& mark) {
    return std::abs(mark.center.x - side * 55) > 30 || std::abs(mark.center.y) > 70;
  });
  return marks;
}

float median_of(const std::vector<Mark>& marks, float Mark::* value) {
  std::vector<float> values;
  std::ranges::transform(marks, std::back_inserter(values), [&](const Mark& mark) { return std::abs(mark.*value); });
  return median(values);
}

// Down the right half.
Project directed(const Project& project, std::string_view settings) {
  return drawn(project, {fmt::format("{} size=32 215,40 215,280", settings)});
}

bool has_same_left(const Image& a, const Image& b) {
  for (int k = 0; k < 130 * 320; ++k) {
    if (a.at(k % 130, k / 130) != b.at(k % 130, k / 130)) return false;
  }
  return true;
}

TEST(Guides, CombingTurnsStrokesOfAnyKindAndLeavesTheRestAlone) {
  for (const char* mode : {".orientation.mode=form", ".orientation.mode=u"}) {
    const Project plain = with(sparse_marks(), {mode});
    const Project combed = directed(plain, "tool=comb");
    EXPECT_LT(median_of(marks_in(plain, 1), &Mark::angle), 15) << mode;
    EXPECT_GT(median_of(marks_in(combed, 1), &Mark::angle), 84) << mode;
    EXPECT_TRUE(has_same_left(paint(plain), paint(combed))) << mode;
    EXPECT_GT(median_of(marks_in(drawn(combed, {"tool=comb size=32 opacity=50 215,280 215,40"}), 1), &Mark::angle), 84)
        << "the opposite way is the same";
  }
  const Project hatched = with(sparse_marks(), {".kind=hatching", ".hatch.spacing=2", ".hatch.tones=95,100"});
  EXPECT_GT(difference(paint(hatched), paint(directed(hatched, "tool=comb"))).mean, 3);
}

TEST(Guides, SizeAndDensityChangeTheStrokesThereAlone) {
  const Project plain = sparse_marks();
  const auto count = static_cast<double>(marks_in(plain, 1).size());
  const float length = median_of(marks_in(plain, 1), &Mark::length);
  EXPECT_NEAR(median_of(marks_in(directed(plain, "tool=size amount=50"), 1), &Mark::length) / length, std::exp2(0.8),
              0.2);
  EXPECT_NEAR(static_cast<double>(marks_in(directed(plain, "tool=size amount=-40"), 1).size()) / count, std::exp2(1.28),
              0.7);
  EXPECT_NEAR(static_cast<double>(marks_in(directed(plain, "tool=density amount=50"), 1).size()) / count, 2, 0.5);
  EXPECT_TRUE(marks_in(directed(plain, "tool=density amount=-100"), 1).empty());
  for (const char* settings : {"tool=size amount=-100", "tool=density amount=100"})
    EXPECT_TRUE(has_same_left(paint(plain), paint(directed(plain, settings)))) << settings;
}

TEST(Guides, DetailBringsFinishingLayersOrKeepsThemAway) {
  const Project finish = with(sparse_marks(), {".mask.detail=15"});
  EXPECT_TRUE(marks_in(finish, 1).empty());
  EXPECT_GT(marks_in(directed(finish, "tool=detail amount=100"), 1).size(), 8);
  const Project edges = with(finish, {".density=200"});
  const Project cleared = drawn(edges, {"tool=detail amount=-100 size=40 20,20 300,20 300,300 20,300 20,20"});
  EXPECT_LT(cover(paint(cleared)), cover(paint(edges)) / 4);
}

TEST(Guides, TintColoursStrokesAndFillsAndCanBeRubbedOut) {
  for (const char* kind : {".kind=scatter", ".kind=fill"}) {
    const Project plain = with(one_layer(square()), {kind, ".density=800"});
    const Project tinted = directed(plain, "tool=tint color=#00a000");
    const Pixel there = paint(tinted).at(215, 160);
    EXPECT_GT(there.g, there.r + 50) << kind;
    EXPECT_LE(difference(paint(drawn(tinted, {"tool=tint rub_out=true size=40 215,40 215,280"})), paint(plain)).largest,
              1)
        << kind;
  }
}

TEST(Guides, AMaskHidesItsOwnLayerOfAnyKindOrShowsItThereAlone) {
  const auto cover_of = [](const Image& picture, int first) {
    Image part({60, 320});
    for (int k = 0; k < 60 * 320; ++k) part.pixels[k] = picture.at(first + k % 60, k / 60);
    return cover(part);
  };
  const Project ball =
      with(one_layer(sphere()), {"output.transparent=true", "camera.distance=7", ".length=2", ".hatch.tones=95,100"});
  for (const char* kind : {".kind=scatter", ".kind=fill", ".kind=hatching", ".kind=outline", ".kind=painted"}) {
    const Project whole =
        kind == ".kind=painted"sv ? drawn(with(ball, {kind}), {"90,160 230,160"}) : with(ball, {kind});
    const Project masked =
        drawn(whole, {"tool=mask size=40 225,160 225,110", "225,160 225,210", "camera.yaw=90 160,130 160,190"});
    EXPECT_GT(cover_of(paint(whole), 200), 0.002) << kind;
    EXPECT_LT(cover_of(paint(masked), 200), cover_of(paint(whole), 200) / 20) << kind;
    EXPECT_TRUE(has_same_left(paint(masked), paint(whole))) << kind;
    EXPECT_EQ(cover_of(paint(with(masked, {".mask.painted=shows"})), 60), 0) << kind;
    EXPECT_GT(cover_of(paint(with(masked, {".mask.painted=shows"})), 200), 0.9 * cover_of(paint(whole), 200)) << kind;
  }
  Project other = directed(ball, "tool=mask");
  other.style.layers[0].name = "other";
  EXPECT_TRUE(paint(other) == paint(ball));
}

TEST(Guides, FollowTheModelAndAreTheSameWhateverWasPaintedBefore) {
  const Project ball =
      with(showing(one_layer(sphere()), moving_ball()),
           {".kind=fill", "shading.ramp=#ffffff", "shading.mellow=0", "shading.reflection=0", "shading.highlight=0"});
  const Project spotted = drawn(ball, {"tool=tint color=#ff0000 size=8 90,140"});
  const Project dabbed = bare_strokes(drawn(ball, {"color=#ff0000 size=3 90,140"}));
  EXPECT_LT(glm::distance(middle_of(frame_of(spotted, 18), kRed), middle_of(frame_of(dabbed, 18), kRed)), 1.5);
  Renderer renderer;
  const Project more = drawn(spotted, {"tool=tint color=#0000ff size=8 95,150"});
  for (const Project& project : {spotted, more, spotted, ball, more})
    EXPECT_TRUE(paint(renderer, shot_at({project}, 0)) == paint(project));
}

}  // namespace
}  // namespace scumble::test
