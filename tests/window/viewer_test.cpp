#include <fmt/core.h>
#include <imgui.h>
#include <glm/geometric.hpp>

#include "io/files.h"
#include "io/image_file.h"
#include "io/project_file.h"
#include "project/keys.h"
#include "support/pictures.h"
#include "support/rigs.h"
#include "window/real_window.h"

namespace scumble::test {
namespace {

using testing::ElementsAre, testing::HasSubstr;

TEST_F(RealWindow, RecordsADragAndASliderAsAClip) {
  const Image before = user.screenshot();
  click("Toolbar", "###Record");
  ASSERT_NE(editor().take(), nullptr);

  user.drag(middle(), middle() + glm::ivec2(120, 30));
  EXPECT_LT(project().camera.yaw, first.camera.yaw - 30);
  EXPECT_GT(project().camera.pitch, first.camera.pitch + 5);
  const Image turned = user.screenshot();
  EXPECT_GT(difference(turned, before).mean, 1);

  slide("Inspector", "##layers.paint.length");
  EXPECT_GT(project().style.layers[0].length, 10);
  EXPECT_GT(difference(user.screenshot(), turned).mean, 1);

  const Project last = project();
  click("Toolbar", "###Record");
  const double seconds = project().keys.at("camera.yaw").keys.back().seconds;
  click("Toolbar", "###Export video");
  answer_dialog("take.avi");
  finish_work();
  ASSERT_THAT(editor().message().text, HasSubstr("Wrote"));
  const std::vector<Image> frames = decode_video(folder / "take.avi");
  EXPECT_NEAR(static_cast<double>(frames.size()), 12 * seconds + 1, 0.5);
  EXPECT_EQ(probe_video(folder / "take.avi", "stream=width,height,r_frame_rate"), "480,270,12/1");

  // It starts and ends on just what the command line paints of those two moments: no panels, at the output's size.
  write_project(folder / "first.scumble", first);
  write_project(folder / "last.scumble", last);
  for (const std::string name : {"first", "last"}) {
    ASSERT_EQ(run_scumble(folder, fmt::format("render {0}.scumble -o {0}.png", name)).status, 0);
    EXPECT_LT(difference(name == "first" ? frames.front() : frames.back(), read_image(folder / (name + ".png"))).mean,
              0.05)
        << name;
  }

  // The take is in the project, so the command line paints the same clip; and it is one step of undo.
  write_project(folder / "take.scumble", project());
  ASSERT_EQ(run_scumble(folder, "render take.scumble -o again.avi").status, 0);
  EXPECT_TRUE(decode_video(folder / "again.avi") == frames);
  user.press({"Control_L", "z"});
  EXPECT_TRUE(same_but_for_view(project(), first));
}

TEST_F(RealWindow, PlaysScrubsStepsAndChoosesAClip) {
  editor().edit([](Project& edited) { edited = showing(edited, moving_ball()); });
  const Image start = user.screenshot();
  user.press({"Left"});
  EXPECT_EQ(editor().playhead.frame(), 11);
  user.click(user.place_of("Timeline", "ruler", 0.45F));
  EXPECT_EQ(editor().playhead.frame(), 5);
  EXPECT_GT(difference(user.screenshot(), start).mean, 1);
  click("Timeline", "###Next frame");
  EXPECT_EQ(editor().playhead.frame(), 6);
  click("Timeline", "###Loop");
  user.press({"space"});
  user.run_until([&] { return !editor().playhead.is_playing(); });
  EXPECT_EQ(editor().playhead.frame(), 11);
  EXPECT_FALSE(editor().is_animated());

  const glm::ivec2 clips = user.place_of("Timeline", "##models.cube.clip");
  user.click(clips);
  user.click(clips + glm::ivec2(0, 2.9F * ImGui::GetFontSize()));
  EXPECT_EQ(project().subjects[0].clip.text, "none");
}

TEST_F(RealWindow, KeysTheCameraAndASliderAndMovesAKey) {
  user.press({"k"});
  click("Inspector", "##key layers.paint.length");
  user.click(user.place_of("Timeline", "ruler", 0.5F));
  const int frame = editor().playhead.frame();
  user.drag(middle(), middle() + glm::ivec2(80, 0));
  click("Timeline", "###Key camera");
  slide("Inspector", "##layers.paint.length");
  EXPECT_THAT(key_times(project().keys), ElementsAre(0, frame / 12.0));
  EXPECT_EQ(keyed_at(project(), 0).camera.yaw, first.camera.yaw);
  EXPECT_LT(keyed_at(project(), frame).camera.yaw, first.camera.yaw - 20);
  EXPECT_GT(keyed_at(project(), frame).style.layers[0].length, 10);

  const glm::ivec2 below(0, 0.6F * ImGui::GetFontSize());
  const glm::ivec2 target = user.place_of("Timeline", "ruler", 0.25F) + below;
  user.drag(user.place_of("Timeline", "ruler", 0.008F) + below, target);
  EXPECT_THAT(key_times(project().keys), ElementsAre(testing::DoubleNear(1, 0.1), frame / 12.0));
  const auto across = static_cast<float>(12 * key_times(project().keys).front() / 47);
  user.click(user.place_of("Timeline", "ruler", 0.005F + across) + below, 3);
  click(kPopup, "Linear");
  EXPECT_EQ(project().keys.at("camera.yaw").keys.front().ease, Ease::kLinear);
}

TEST_F(RealWindow, AddsAModelAndExportsPassesWithTheDialogsSettings) {
  folder.write("square.obj", obj_text(square()));
  click("Models", "###Add model");
  answer_dialog("square.obj");
  finish_work();
  ASSERT_EQ(project().subjects.size(), 2);

  editor().edit(
      [](Project& edited) { edited = with(edited, {"output.frames=2", "output.passes=id", "output.transparent=on"}); });
  user.press({"e"});
  answer_dialog("shot.jpg");
  EXPECT_EQ(exporter().job(), nullptr) << "JPEG has no alpha, so the dialog stays";
  user.press({"Control_L", "a"});
  answer_dialog("shot.png");
  finish_work();
  EXPECT_THAT(folder.names(), ElementsAre("cube.obj", "shot_0000.png", "shot_0001.png", "shot_id_0000.png",
                                          "shot_id_0001.png", "square.obj"));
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

  click("Essentials", "Scene");
  click("Inspector", "Spin");
  slide("Inspector", "##spin.yaw");
  const float yaw = project().camera.yaw;
  user.run_frames();
  EXPECT_NE(project().camera.yaw, yaw);
  user.click(user.place_of("Inspector", "##spin.yaw"), 3);
  EXPECT_EQ(project().spin.yaw, 0);
}

TEST_F(RealWindow, TakesATypedNumberWithADecimalComma) {
  user.type_into("Inspector", "##layers.paint.length", "2,5");
  EXPECT_EQ(project().style.layers[0].length, 2.5);
  EXPECT_EQ(editor().view, View::kPainting);
}

TEST_F(RealWindow, EditsARampAndPicksTheFocalPoint) {
  const std::vector<RampStop>& stops = project().style.shading.ramp.stops;
  click("Essentials", "Look");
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
  Image last = user.picture();
  for (const char* key : {"2", "3", "4", "5", "6", "1"}) {
    user.press({key});
    const Image shown = user.picture();
    EXPECT_GT(difference(shown, last).mean, 0.7) << key;
    last = shown;
  }
  EXPECT_EQ(editor().message().kind, Message::Kind::kNews) << editor().message().text;
}

TEST_F(RealWindow, OpensByDialogAndByDropAndKeepsItsModelWhenOneIsBroken) {
  folder.write("square.obj", obj_text(square()));
  click("Toolbar", "###Open");
  answer_dialog("square.obj");
  finish_work();
  EXPECT_EQ(project().subjects[0].model->mesh.triangles.size(), 2);

  user.drop({folder.write("été à 100%.obj", kCubeObj)});
  EXPECT_EQ(project().subjects[0].model->mesh.triangles.size(), 12);
  user.drop({folder.write("brush.png", Image({4, 4}, {255, 0, 0, 200}))});
  EXPECT_EQ(project().style.layers[0].brush.source, folder / "brush.png");

  const Project good = project();
  user.drop({folder.write("broken.obj", "f 1 2 3\n")});
  EXPECT_TRUE(project() == good);
  EXPECT_THAT(editor().message().text, HasSubstr("broken.obj: line 1"));
}

TEST_F(RealWindow, ExportsATurntableAndAsksBeforeReplacingIt) {
  click("Toolbar", "###Turntable");
  answer_dialog("loop.mp4");
  finish_work();
  EXPECT_EQ(decode_video(folder / "loop.mp4").size(), 48);
  EXPECT_EQ(editor().message().kind, Message::Kind::kNews) << editor().message().text;

  const std::string earlier = read_file(folder / "loop.mp4");
  editor().edit([](Project& edited) { edited.output.frames = 100'000; });
  user.press({"t"});
  answer_dialog("loop.mp4");
  EXPECT_EQ(exporter().job(), nullptr);
  click(kDialog, "###accept");
  ASSERT_NE(exporter().job(), nullptr);
  user.run_until([&] { return exporter().progress().frames_written > 0; });
  click("Status", "###cancel export");
  finish_work();
  EXPECT_EQ(exporter().job(), nullptr);
  EXPECT_EQ(read_file(folder / "loop.mp4"), earlier);
  EXPECT_THAT(folder.names(), ElementsAre("cube.obj", "loop.mp4", "loop.partial.mp4"));
  EXPECT_THAT(editor().message().text, HasSubstr("loop.partial.mp4"));
  EXPECT_FALSE(decode_video(folder / "loop.partial.mp4").empty());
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
  slide("Inspector", "##layers.paint.count");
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

}  // namespace
}  // namespace scumble::test
