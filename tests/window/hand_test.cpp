// Painting by hand in the real window.
#include <csignal>

#include "io/image_file.h"
#include "io/project_file.h"
#include "support/hands.h"
#include "window/real_window.h"

namespace scumble::test {
namespace {

// Along an arc in the picture. No frame runs until the pointer has lifted, unless `is_watched`.
std::vector<glm::ivec2> sweep(User& user, float height, bool is_watched = false) {
  std::vector<glm::ivec2> path;
  for (int step = -40; step <= 40; ++step) {
    const float x = static_cast<float>(step) / 160;
    path.emplace_back(user.easel().on_screen({x, height + 0.06F * std::sin(20 * x)}));
  }
  user.move_to(path.front());
  user.hold(1, true);
  for (size_t i = 0; i < path.size(); ++i) {
    user.point_at(path[i]);
    if (is_watched && i % 10 == 0) user.run_frames(1);
  }
  user.hold(1, false);
  user.run_frames();
  return path;
}

TEST_F(RealWindow, PaintsOrbitsSavesReopensAndRendersTheSamePicture) {
  click("View bar", "###Paint by hand");
  click("Tools", "Cerulean");
  user.press({"bracketright"});
  const Camera camera = project().camera;
  sweep(user, 0, true);
  EXPECT_EQ(project().camera, camera);
  user.drag(middle(), middle() + glm::ivec2(70, 10), 3);
  EXPECT_NE(project().camera.yaw, camera.yaw);
  click("Tools", "###Hair");
  sweep(user, 0.1F);
  ASSERT_EQ(only_list(project()).size(), 2);
  EXPECT_EQ(only_list(project())[0]->touch.color, (Color{{74, 156, 204}}));
  EXPECT_EQ(only_list(project())[1]->touch.tool, Tool::kHair);
  const Image painted = user.picture();

  user.press({"Control_L", "z"});
  EXPECT_EQ(only_list(project()).size(), 1);
  EXPECT_FALSE(user.picture() == painted);
  user.press({"Control_L", "y"});
  user.press({"Control_L", "s"});
  answer_dialog("work");
  user.drop({folder.write("other.obj", kCubeObj)});
  EXPECT_TRUE(project().handwork.lists.empty());
  user.drop({folder / "work.scumble"});
  EXPECT_TRUE(user.picture() == painted);
  ASSERT_EQ(run_scumble(folder, "render work.scumble -o work.png").status, 0);
  user.press({"p"});
  answer_dialog("window.png");
  finish_work();
  EXPECT_TRUE(read_image(folder / "work.png") == read_image(folder / "window.png"));
}

TEST_F(RealWindow, LosesNoSampleOfAStrokeThatFallsBetweenTwoFrames) {
  user.press({"b"});
  editor().tools.taper = 0;
  editor().tools.size = 2;
  const std::vector<glm::ivec2> path = sweep(user, 0);
  editor().edit([](Project& draft) { draft = bare_strokes(draft); });
  const Image picture = user.picture();
  const glm::ivec2 corner = user.easel().frame.low;
  for (const glm::ivec2 point : std::span(path).subspan(4, path.size() - 8)) {
    glm::vec2 sum(0);
    for (int y = 0; y < picture.size.y; ++y)
      sum += static_cast<float>(picture.at(point.x - corner.x, y).a) * glm::vec2(y, 1);
    EXPECT_NEAR(sum.x / sum.y, point.y - corner.y, 1) << point.x;
  }
}

TEST_F(RealWindow, APensPressureReachesTheStrokeAndItsOtherEndErases) {
  user.press({"b"});
  const auto draw_with_pen = [&](bool is_eraser) {
    for (int step = 0; step <= 20; ++step) {
      const glm::ivec2 place = glm::ivec2(user.easel().frame.center()) + glm::ivec2(4 * step - 40, 0);
      user.viewer.window().pointer.add_pen(
          std::array{PointerEvent{place, false, static_cast<float>(step) / 20, is_eraser}});
      user.point_at(place);
      if (step == 0) user.hold(1, true);
    }
    user.hold(1, false);
    user.run_frames();
  };
  draw_with_pen(false);
  const std::vector<HandNode> nodes = only_list(project())[0]->nodes;
  EXPECT_TRUE(std::ranges::is_sorted(nodes, {}, &HandNode::pressure));
  EXPECT_EQ(nodes.front().pressure, 0);
  EXPECT_EQ(nodes.back().pressure, 255);
  draw_with_pen(true);
  EXPECT_TRUE(project().handwork.lists.empty());
}

TEST_F(RealWindow, ShowsAStrokeWhileItIsDrawnAndPaintsNothingByAccident) {
  user.press({"b"});
  const Image blank = user.picture();
  const glm::ivec2 center = user.easel().frame.center();
  user.move_to(center);
  user.hold(1, true);
  user.move_to(center + glm::ivec2(60, 0));
  EXPECT_FALSE(user.picture() == blank);
  user.press({"Escape"});
  user.hold(1, false);
  EXPECT_TRUE(user.picture() == blank);

  click("Toolbar", "File");
  user.click(center);  // which only closes the menu
  user.move_to(center);
  user.click_holding("Control_L");
  EXPECT_TRUE(project().handwork.lists.empty());
  EXPECT_EQ(editor().tools.touch.color, editor().color_at({0, 0}));
}

void paint_until_killed(const std::filesystem::path& folder) {
  User user({in_style(open_file("proxy:capsule", {}), "classic")});
  user.workspace().shows.gallery = false;
  user.press({"b"});
  for (const float height : {0.1F, -0.1F}) sweep(user, height);
  write_project(folder / "expected.scumble", user.viewer.editor().project());
  user.run_until([&] { return !user.workspace().autosave.due_in(); });
  raise(SIGKILL);
}

TEST(HandJob, AKilledProgramRecoversItsStrokes) {
  const auto [folder, own] = folder_for_death_test();
  EXPECT_EXIT(paint_until_killed(folder), testing::KilledBySignal(SIGKILL), "");
  unsetenv("SCUMBLE_TEST_FOLDER");
  User user({blank_project()});
  user.click("Recover your work", "Recover##0");
  user.finish_work();
  const Project& recovered = user.viewer.editor().project();
  ASSERT_EQ(only_list(recovered).size(), 2);
  EXPECT_TRUE(recovered.handwork.lists == read_project(folder / "expected.scumble").handwork.lists);
}

}  // namespace
}  // namespace scumble::test
