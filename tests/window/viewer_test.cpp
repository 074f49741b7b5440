#include <fmt/core.h>
#include <gmock/gmock.h>
#include <glm/geometric.hpp>

#include "io/files.h"
#include "io/image_file.h"
#include "io/open_file.h"
#include "io/project_file.h"
#include "support/files.h"
#include "support/pictures.h"
#include "support/scenes.h"
#include "window/driver.h"

namespace scumble::test {
namespace {

using testing::ElementsAre, testing::HasSubstr;

constexpr const char* kDialog = "###file dialog";

class RealWindow : public testing::Test {
 protected:
  Editor& editor() { return user.viewer.editor(); }
  const Project& project() { return editor().project(); }
  Exporter& exporter() { return user.viewer.workspace().exporter; }
  glm::ivec2 middle() { return user.place_of("Viewport", "picture"); }
  void click(const char* window, const char* label) { user.click(user.place_of(window, label)); }

  void answer_dialog(const std::string& name) {
    user.type((folder / name).string());
    user.press({"Return"});
  }

  void finish_work() {
    user.run_until([&] { return exporter().job() == nullptr && !editor().is_opening(); });
  }

  TempFolder folder;
  Project first = with(open_file(folder.write("cube.obj", kCubeObj), in_style({}, "classic")),
                       {".count=2000", "output.width=480", "output.height=270", "output.fps=12"});
  Driver user{{first}};
};

TEST_F(RealWindow, RecordsADragAndASliderAsAClip) {
  const Image before = user.screenshot();
  click("Toolbar", "###Record");
  ASSERT_TRUE(exporter().is_recording());

  user.drag(middle(), middle() + glm::ivec2(120, 30));
  EXPECT_LT(project().camera.yaw, first.camera.yaw - 30);
  EXPECT_GT(project().camera.pitch, first.camera.pitch + 5);
  const Image turned = user.screenshot();
  EXPECT_GT(difference(turned, before).mean, 1);

  const char* slider = "##layers.paint.length";
  user.drag(user.place_of("Inspector", slider, 0.6F), user.place_of("Inspector", slider, 0.8F));
  EXPECT_GT(project().style.layers[0].length, 10);
  EXPECT_GT(difference(user.screenshot(), turned).mean, 1);

  click("Toolbar", "###Record");
  answer_dialog("take.avi");
  finish_work();
  ASSERT_THAT(editor().message().text, HasSubstr("Wrote"));
  const std::vector<Image> frames = decode_video(folder / "take.avi");
  EXPECT_NEAR(static_cast<double>(frames.size()), 12 * exporter().recorded_seconds() + 1, 1);
  EXPECT_EQ(probe_video(folder / "take.avi", "stream=width,height,r_frame_rate"), "480,270,12/1");

  // It starts and ends on just what the command line paints of those two moments: no panels, at the output's size.
  write_project(folder / "first.scumble", first);
  write_project(folder / "last.scumble", project());
  for (const std::string name : {"first", "last"}) {
    ASSERT_EQ(run_scumble(folder, fmt::format("render {0}.scumble -o {0}.png", name)).status, 0);
    EXPECT_LT(difference(name == "first" ? frames.front() : frames.back(), read_image(folder / (name + ".png"))).mean,
              0.05)
        << name;
  }

  click("Toolbar", "###Save recording");
  answer_dialog("take");
  finish_work();
  EXPECT_EQ(decode_video(folder / "take.mp4").size(), frames.size());
}

TEST_F(RealWindow, PansZoomsSpinsAndFrames) {
  const Camera fitted = editor().shot().project.camera;
  user.drag(middle(), middle() + glm::ivec2(0, 50), 3);
  EXPECT_GT(project().camera.pivot.y, fitted.pivot.y + 0.1);
  EXPECT_EQ(project().camera.yaw, first.camera.yaw);
  user.click(middle(), 4);
  EXPECT_NEAR(project().camera.distance, 0.88 * fitted.distance, 1e-3);
  user.press({"f"});
  EXPECT_TRUE(project().camera == first.camera);

  click("Inspector", "Scene");
  user.click(user.place_of("Inspector", "##spin.yaw", 0.9F));
  const float yaw = project().camera.yaw;
  user.run_frames();
  EXPECT_NE(project().camera.yaw, yaw);
  user.click(user.place_of("Inspector", "##spin.yaw"), 3);
  EXPECT_EQ(project().spin.yaw, 0);
}

TEST_F(RealWindow, TakesATypedNumberWithADecimalComma) {
  user.move_to(user.place_of("Inspector", "##layers.paint.length"));
  user.click_holding("Control_L");
  user.type("2,5");
  user.press({"Return"});
  EXPECT_EQ(project().style.layers[0].length, 2.5);
  EXPECT_EQ(editor().view, View::kPainting);
}

TEST_F(RealWindow, EditsARampAndPicksTheFocalPoint) {
  const std::vector<RampStop>& stops = project().style.shading.ramp.stops;
  click("Inspector", "Look");
  user.drag(user.place_of("Inspector", "##shading.ramp", 0.3F), user.place_of("Inspector", "##shading.ramp", 0.7F));
  ASSERT_EQ(stops.size(), 3);
  EXPECT_NEAR(stops[1].place, 70, 5);
  EXPECT_LE(difference(Pixel(stops[1].color.bytes, 255), Pixel(first.style.shading.ramp.at(30).bytes, 255)), 8);
  click("Inspector", "###shading.ramp.remove");
  EXPECT_TRUE(project() == first);
  user.press({"Control_L", "z"});
  EXPECT_EQ(project().style.shading.ramp.stops.size(), 3);

  user.move_to(middle());
  user.click_holding("Control_L");
  EXPECT_GT(glm::length(project().focus.point), 0.5);
}

TEST_F(RealWindow, ShowsEachView) {
  Image last = user.screenshot();
  for (const char* key : {"2", "3", "4", "5", "6", "1"}) {
    user.press({key});
    const Image shown = user.screenshot();
    EXPECT_GT(difference(shown, last).mean, 0.3) << key;
    last = shown;
  }
  EXPECT_EQ(editor().message().kind, Message::Kind::kNews) << editor().message().text;
}

TEST_F(RealWindow, OpensByDialogAndByDropAndKeepsItsModelWhenOneIsBroken) {
  folder.write("square.obj", obj_text(square()));
  click("Toolbar", "###Open");
  answer_dialog("square.obj");
  finish_work();
  EXPECT_EQ(project().subject.model->mesh.triangles.size(), 2);

  user.drop(folder.write("été à 100%.obj", kCubeObj));
  EXPECT_EQ(project().subject.model->mesh.triangles.size(), 12);
  user.drop(folder.write("brush.png", Image({4, 4}, {255, 0, 0, 200})));
  EXPECT_EQ(project().style.layers[0].brush.source, folder / "brush.png");

  const Project good = project();
  user.drop(folder.write("broken.obj", "f 1 2 3\n"));
  EXPECT_TRUE(project() == good);
  EXPECT_THAT(editor().message().text, HasSubstr("broken.obj: line 1"));
}

TEST_F(RealWindow, ExportsATurntableAndAsksBeforeReplacingIt) {
  click("Toolbar", "###Turntable");
  answer_dialog("loop.mp4");
  finish_work();
  EXPECT_EQ(decode_video(folder / "loop.mp4").size(), 48);

  const std::string earlier = read_file(folder / "loop.mp4");
  editor().edit([](Project& edited) { edited.output.frames = 100'000; });
  user.press({"t"});
  answer_dialog("loop.mp4");
  EXPECT_EQ(exporter().job(), nullptr);
  click(kDialog, "###accept");
  ASSERT_NE(exporter().job(), nullptr);
  click("Status", "Cancel");
  EXPECT_EQ(exporter().job(), nullptr);
  EXPECT_EQ(read_file(folder / "loop.mp4"), earlier);
  EXPECT_THAT(folder.names(), ElementsAre("cube.obj", "loop.mp4"));
}

TEST_F(RealWindow, AsksBeforeReplacingAnyFrameOfASequence) {
  folder.write("part_0007.png", "earlier");
  user.press({"t"});
  answer_dialog("part.png");
  EXPECT_EQ(exporter().job(), nullptr);
  click(kDialog, "###accept");
  finish_work();
  EXPECT_EQ(read_image(folder / "part_0007.png").size, glm::ivec2(480, 270));
}

TEST_F(RealWindow, ThePictureSurvivesATransparentExport) {
  const auto shown = [&] {
    editor().tell("");
    return user.screenshot();
  };
  const auto set_transparent = [&](bool on) {
    editor().edit([&](Project& edited) { edited.output.transparent = on; });
    user.run_frames();
  };
  const Image before = shown();
  set_transparent(true);
  user.press({"p"});
  answer_dialog("still");
  finish_work();
  EXPECT_EQ(read_image(folder / "still.png").at(0, 0).a, 0);
  set_transparent(false);
  EXPECT_LT(difference(shown(), before).mean, 0.1);
}

TEST_F(RealWindow, UndoesADragInOneStepAndAsksBeforeLosingWork) {
  const char* slider = "##layers.paint.count";
  user.drag(user.place_of("Inspector", slider, 0.3F), user.place_of("Inspector", slider, 0.7F));
  const int count = project().style.layers[0].count;
  EXPECT_GT(count, 4000);
  user.press({"Control_L", "z"});
  EXPECT_TRUE(project() == first);
  user.press({"Control_L", "Shift_L", "z"});

  user.press({"Control_L", "q"});
  EXPECT_FALSE(user.has_quit);
  click("Unsaved work", "Save");
  answer_dialog("work");
  EXPECT_TRUE(user.has_quit);
  EXPECT_EQ(read_project(folder / "work.scumble").style.layers[0].count, count);
}

TEST(OldDriver, TheViewerSaysWhyItCannotStart) {
  const Outcome outcome =
      run_shell("__GLX_VENDOR_LIBRARY_NAME=mesa MESA_GL_VERSION_OVERRIDE=3.3 '" SCUMBLE_PROGRAM "'");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, testing::MatchesRegex("scumble: [^\n]*OpenGL 4.5[^\n]*\n"));
}

}  // namespace
}  // namespace scumble::test
