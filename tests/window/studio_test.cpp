// The panels, the tools on the picture, and keeping work safe.
#include <fmt/core.h>
#include <imgui_internal.h>
#include <glm/geometric.hpp>

#include <csignal>

#include "editor/recent_files.h"
#include "io/files.h"
#include "io/image_file.h"
#include "io/project_file.h"
#include "project/camera.h"
#include "support/pictures.h"
#include "ui/pace.h"
#include "window/real_window.h"

namespace scumble::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre, testing::HasSubstr;

std::vector<std::string> layer_names(const Project& project) {
  std::vector<std::string> names(project.style.layers.size());
  std::ranges::transform(project.style.layers, names.begin(), &Layer::name);
  return names;
}

TEST_F(RealWindow, AddsRenamesReordersHidesAndSolosLayers) {
  click("Inspector", "##key layers.paint.length");
  click("Layer tools", "###Add layer");
  click(kPopup, "Add stroke layer");
  click("Layer tools", "###Duplicate layer");
  EXPECT_THAT(layer_names(project()), ElementsAre("paint", "strokes", "strokes2"));

  user.double_click(user.place_of("Layers", "##paint row"));
  user.enter("base, 100% ##1");
  EXPECT_THAT(layer_names(project()), ElementsAre("base, 100% ##1", "strokes", "strokes2"));
  EXPECT_TRUE(project().keys.contains("layers.base, 100% ##1.length"));
  user.press({"F2"});
  user.enter("strokes");
  EXPECT_THAT(editor().message().text, HasSubstr("another layer"));
  user.press({"F2"});
  user.type("never");
  user.press({"Escape"});

  user.drag(user.place_of("Layers", "##strokes2 row"), user.place_of("Layers", "##base, 100% ##1 row"));
  EXPECT_THAT(layer_names(project()), ElementsAre("strokes2", "base, 100% ##1", "strokes"));
  click("Layers", "##strokes2 solo");
  EXPECT_TRUE(project().style.layers[0].solo);
  click("Layers", "##strokes eye");
  EXPECT_FALSE(project().style.layers[2].visible);
  user.click(user.place_of("Layers", "##strokes row"), 3);
  click(kPopup, "Remove layer");
  EXPECT_THAT(layer_names(project()), ElementsAre("strokes2", "base, 100% ##1"));

  for (int step = 0; step < 8; ++step) user.press({"Control_L", "z"});
  EXPECT_TRUE(project() == first) << "each of the eight was one step";
  EXPECT_FALSE(editor().history().can_undo());
}

TEST_F(RealWindow, TheGalleryShowsTheUsersModelAndKeepsTheirStyle) {
  user.workspace().shows.gallery = true;
  const StyleShelf& shelf = user.workspace().shelf;
  const auto oil_picture = [&] {
    user.run_until([&] { return !shelf.entries().front().is_due; });
    return shelf.entries().front().picture.read();
  };
  write_project(folder / "cube.scumble", first);
  ASSERT_EQ(run_scumble(folder, "render cube.scumble --style oil --size 384x288 -o oil.png").status, 0);
  const Image cube = oil_picture();
  EXPECT_LT(difference(cube, read_image(folder / "oil.png")).mean, 0.05);

  user.drag(middle(), middle() + glm::ivec2(60, 0));
  user.press({"k"});
  const Project before = project();
  click("Styles", "##style gouache");
  EXPECT_THAT(layer_names(project()), testing::ElementsAreArray(layer_names({.style = read_style("gouache")})));
  EXPECT_TRUE(project().camera == before.camera && project().keys == before.keys);

  user.type_into("Essentials", "##overall.stroke_size", "180");
  click("Style saver", "##save style");
  user.enter("oil");
  EXPECT_TRUE(user.workspace().style_name) << "the name is a built-in style's, so the dialog stays";
  user.press({"Control_L", "a"});
  user.enter("Bold");
  click("Styles", "##style oil");
  EXPECT_EQ(project().style.overall.stroke_size, 100);
  click("Styles", "##style Bold");
  EXPECT_EQ(project().style.overall.stroke_size, 180);

  user.click(user.place_of("Styles", "##style Bold"), 3);
  click("Delete a style", "Delete");
  EXPECT_TRUE(user_styles().empty());

  editor().edit([&](Project& draft) { draft.subjects[0].rotation.z = 45; });
  user.run_frames();
  EXPECT_GT(difference(oil_picture(), cube).mean, 1);
}

TEST_F(RealWindow, PicksABrushSearchesAndResets) {
  click("Inspector", "##layers.paint.brush");
  user.press({"Escape"});
  EXPECT_FALSE(ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup));
  click("Inspector", "##layers.paint.brush");
  click(kPopup, "##sponge");
  EXPECT_EQ(project().style.layers[0].brush.source, "sponge");
  EXPECT_NE(project().style.layers[0].brush.brush, nullptr);
  click("Inspector", "##reset layers.paint.brush");
  EXPECT_EQ(project().style.layers[0].brush.source, first.style.layers[0].brush.source);

  user.press({"Control_L", "f"});
  user.enter("vertical FIELD");
  EXPECT_THROW(user.place_of("Inspector", "##layers.paint.length"), std::exception);
  user.type_into("Inspector", "##camera.fov", "500");
  EXPECT_EQ(project().camera.fov, kWidestField);
  user.click(user.place_of("Inspector", "##camera.fov"), 3);
  EXPECT_EQ(project().camera.fov, first.camera.fov);
}

TEST_F(RealWindow, EachEssentialChangesThePictureInOneStep) {
  editor().apply_style("oil");
  for (const char* path : {"##overall.stroke_size", "##overall.detail", "##edges.looseness", "##overall.variation",
                           "##overall.thickness", "##light.direction"}) {
    const Image before = user.picture();
    slide("Essentials", path);
    EXPECT_GT(difference(user.picture(), before).mean, 0.05) << path;
    user.press({"Control_L", "z"});
    EXPECT_TRUE(user.picture() == before) << path;
  }
}

TEST_F(RealWindow, AddsHatchingAndAnOutlineOverPaintAndUndoesThem) {
  const Image painted = user.picture();
  Image before = painted;
  const auto expect_new_picture = [&] {
    EXPECT_GT(difference(std::exchange(before, user.picture()), user.picture()).largest, 40);
  };
  user.choose("Edit", "Add hatching layer");
  expect_new_picture();
  slide("Inspector", "##layers.hatching.hatch.spacing");
  expect_new_picture();
  click("Inspector", "##layers.hatching.hatch.texture");
  click(kPopup, "##scribble");
  expect_new_picture();
  user.choose("Edit", "Add outline layer");
  expect_new_picture();
  EXPECT_THAT(layer_names(project()), ElementsAre("paint", "hatching", "outline"));
  for (int step = 0; step < 4; ++step) user.press({"Control_L", "z"});
  EXPECT_TRUE(user.picture() == painted);
}

TEST_F(RealWindow, DragsTheLightSelectsAndSetsThePivot) {
  const Easel easel = user.easel();
  user.drag(sun_place(editor().shot(), easel), easel.on_screen({0.3F, 0}));
  EXPECT_GT(project().light.direction.x, 0.8);
  EXPECT_NEAR(project().light.direction.y, 0, 0.03);
  EXPECT_TRUE(project().camera == first.camera);
  EXPECT_LT(glm::distance(sun_place(editor().shot(), easel), easel.on_screen({0.3F, 0})), 2);

  const glm::vec2 on_cube = easel.on_screen({-0.1F, -0.1F});
  const glm::vec3 eye = eye_position(editor().shot().project.camera);
  user.double_click(on_cube);
  EXPECT_GT(glm::length(project().camera.pivot), 0.5);
  EXPECT_LT(glm::distance(eye_position(project().camera), eye), 1e-3);

  user.drop({folder.write(
      "pair.obj", "o left\nv -2 -1 0\nv 0 -1 0\nv -1 1 0\nf 1 2 3\no right\nv 0 -1 0\nv 2 -1 0\nv 1 1 0\nf 4 5 6\n")});
  click("Unsaved work", "Don't save");
  finish_work();
  user.press({"Shift_L", "1"});
  user.click(easel.on_screen({0.25F, -0.1F}));
  EXPECT_EQ(user.workspace().picked.value_or(Pick{}).object, "right");
  click("Viewport", "Give it its own layer");
  ASSERT_THAT(layer_names(project()), ElementsAre("paint", "paint right"));
  EXPECT_EQ(project().style.layers[0].except.text, "right");
  EXPECT_EQ(project().style.layers[1].only.text, "right");
  user.click(easel.on_screen({-0.8F, 0.4F}));
  EXPECT_FALSE(user.workspace().picked);
}

TEST_F(RealWindow, TurnsToStandardViewsAndWipes) {
  click("View bar", "###camera");
  click(kPopup, "Top");
  EXPECT_EQ(project().camera.pitch, 90);
  user.choose("View", "Three-quarters");
  user.press({"o"});
  user.press({"u"});
  EXPECT_TRUE(project().camera.orthographic);
  EXPECT_EQ(project().camera.up, UpAxis::kZ);

  const Easel easel = user.easel();
  const auto strip = [&](const Image& shown, float x) {
    const glm::ivec2 corner = easel.on_screen({x, 0.15F});
    Image part({30, 100});
    for (int i = 0; i < 3000; ++i) part.pixels[i] = shown.at(corner.x + i % 30, corner.y + i / 30);
    return part;
  };
  const Image painting = user.screenshot();
  user.press({"2"});
  const Image plain = user.screenshot();
  user.press({"1"});
  click("View bar", "###Before and after");
  const Image both = user.screenshot();
  EXPECT_FALSE(strip(plain, -0.15F) == strip(painting, -0.15F));
  EXPECT_TRUE(strip(both, -0.15F) == strip(plain, -0.15F));
  EXPECT_TRUE(strip(both, 0.05F) == strip(painting, 0.05F));
  user.drag(easel.on_screen({0, -0.3F}), easel.on_screen({0.4F, -0.3F}));
  user.move_to({5, 5});
  EXPECT_TRUE(strip(user.screenshot(), 0.05F) == strip(plain, 0.05F));
}

TEST_F(RealWindow, ShowsADraftDuringASlowDragAndTheWholePictureAfterIt) {
  Preview& preview = user.workspace().preview;
  preview.slow_ms = 0;
  const glm::ivec2 whole = user.picture().size;
  user.move_to(middle());
  user.hold(1, true);
  glm::ivec2 pointer = middle();
  user.run_until([&] {
    user.move_to(pointer += glm::ivec2(pointer.x % 2 == 0 ? 7 : -7, 0));
    return preview.shown().is_draft;
  });
  EXPECT_LE(preview.picture().size().x, whole.x);
  user.hold(1, false);
  EXPECT_EQ(user.picture().size, whole);
  EXPECT_FALSE(preview.shown().is_draft);
  EXPECT_TRUE(preview.shown().wish.shot == editor().shot());

  // With nothing to do, nothing asks for another frame.
  user.move_to({5, 5});
  user.run_until([&] { return seconds_to_next_frame > 1000; });
}

TEST_F(RealWindow, AnExportOutlastsResizingAndItsCommandWritesTheSameFile) {
  editor().edit([](Project& draft) { draft.output.frames = 12; });
  user.press({"e"});
  user.type((folder / "a $b;.avi").string());
  click(kDialog, "###copy");
  const std::string call = ImGui::GetClipboardText();
  click(kDialog, "###accept");
  for (const glm::ivec2 size : {glm::ivec2(1, 1), glm::ivec2(300, 2), glm::ivec2(640, 400), glm::ivec2(1280, 720)})
    user.resize(size);
  finish_work();
  const std::vector<Image> frames = decode_video(folder / "a $b;.avi");
  EXPECT_EQ(frames.size(), 12);
  fs::remove(folder / "a $b;.avi");
  ASSERT_THAT(call, testing::StartsWith("scumble "));
  ASSERT_EQ(run_scumble(folder, call.substr(8)).status, 0) << call;
  EXPECT_TRUE(decode_video(folder / "a $b;.avi") == frames);
}

TEST_F(RealWindow, NamesAMissingBrushRelinksItAndReloadsIt) {
  const fs::path brush = folder.write("mark.png", Image({4, 4}, {255, 0, 0, 200}));
  user.drop({brush});
  ASSERT_TRUE(editor().save(folder / "work.scumble"));
  const Image red = user.picture();
  fs::rename(brush, folder / "moved.png");
  user.drop({folder / "cube.obj", folder.write("square.obj", obj_text(square()))});
  EXPECT_EQ(project().subjects.size(), 2);

  user.choose("File", "Open recent");
  click(kPopup, ("work.scumble   in " + folder.path().string()).c_str());
  click("Unsaved work", "Don't save");
  finish_work();
  ASSERT_EQ(user.workspace().missing.size(), 1);
  click("Missing files", "Relink…##0");
  answer_dialog("moved.png");
  EXPECT_TRUE(user.picture() == red);
  EXPECT_TRUE(user.workspace().missing.empty());

  const auto relinked = project().style.layers[0].brush.brush;
  folder.write("moved.png", Image({4, 4}, {0, 0, 255, 200}));
  user.run_until([&] { return project().style.layers[0].brush.brush != relinked; });
  EXPECT_GT(difference(user.picture(), red).mean, 5);

  user.choose("File", "Collect files");
  answer_dialog("parcel/work.scumble");
  finish_work();
  EXPECT_THAT(read_project(folder / "parcel/work.scumble").style.layers[0].brush.source, HasSubstr("parcel/"));
}

TEST_F(RealWindow, OpensAnExampleWithoutItsNameAndListsTheShortcuts) {
  user.choose("Examples", "Still life");
  finish_work();
  EXPECT_EQ(project().subjects[0].file.filename(), "still-life.obj");
  EXPECT_TRUE(editor().file().empty());
  EXPECT_THAT(recent_files(), ElementsAre(folder / "cube.obj"));
  user.press({"F1"});
  click("Shortcuts", "Close");
  EXPECT_FALSE(user.workspace().shows.shortcuts);
}

TEST_F(RealWindow, AProjectThatArrivesTakesNoEditAndNoSaveThatWasMeantForAnother) {
  write_project(folder / "other.scumble", with(first, {".count=500"}));
  user.click("Essentials", "##overall.stroke_size");
  user.type("222");
  user.press({"Control_L", "s"});
  ASSERT_TRUE(user.workspace().dialog.is_shown()) << "saving works while a box has the keyboard";
  editor().open(folder / "other.scumble");
  answer_dialog("mine");
  finish_work();
  const Style saved = read_project(folder / "mine.scumble").style;
  EXPECT_EQ(saved.layers[0].count, 2000);
  EXPECT_EQ(saved.overall.stroke_size, 222);
  EXPECT_EQ(project().style.layers[0].count, 500);

  user.drop({folder / "mine.scumble"});
  user.click("Essentials", "##overall.stroke_size");
  user.drop({folder / "other.scumble"});
  user.run_frames();
  EXPECT_EQ(project().style.overall.stroke_size, 100);
  EXPECT_FALSE(editor().has_unsaved_edits());
}

TEST_F(RealWindow, ANewModelAsksBeforeItTakesThePlaceOfAnUnsavedLight) {
  const fs::path other = folder.write("square.obj", obj_text(square()));
  user.click("Essentials", "##overall.stroke_size");
  user.type("150");
  slide("Essentials", "##light.direction");
  user.drop({other});
  click("Unsaved work", "Cancel");
  user.press({"Control_L", "z"});
  EXPECT_EQ(project().style.overall.stroke_size, 150) << "the number and the drag after it are two steps";

  // The style comes along, so now nothing is lost; and a drop answers the dialog too.
  user.press({"Control_L", "o"});
  user.drop({other});
  EXPECT_EQ(project().subjects[0].file, other);
  click("Toolbar", "File");
  user.press({"Escape"});
  EXPECT_FALSE(ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup));
}

TEST_F(RealWindow, AStyleMadeForOtherObjectsStillPaintsTheModel) {
  const Image whole = user.picture();
  write_style(folder / "hay.json", with(first, {".only=hay"}).style);
  user.drop({folder / "hay.json"});
  EXPECT_THAT(editor().message().text, HasSubstr("hay"));
  EXPECT_TRUE(user.picture() == whole);
  ASSERT_EQ(run_scumble(folder, "new cube.obj --style hay.json -o a.scumble").status, 0);
  EXPECT_EQ(read_project(folder / "a.scumble").style.layers[0].only.text, "");

  editor().edit([](Project& draft) { draft.style.layers[0].only = {"hay"}; });
  user.drop({folder.write("other.obj", kCubeObj)});
  EXPECT_TRUE(user.picture() == whole);
}

TEST_F(RealWindow, ADialogMayOpenJustAsATooltipIsDue) {
  user.move_to(user.place_of("Toolbar", "###Export video"));
  ImGui::GetCurrentContext()->Time += 1;
  user.workspace().shows.shortcuts = true;
  user.run_frames();
  EXPECT_TRUE(ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup));
}

void work_until_killed(const fs::path& folder) {
  User user({blank_project()});
  const Editor& editor = user.viewer.editor();
  user.drop({folder / "cube.obj"});
  user.click("Styles", "##style gouache");
  user.type_into("Essentials", "##overall.stroke_size", "150");
  user.type_into("Essentials", "##overall.detail", "20");
  user.press({"Control_L", "z"});
  user.press({"Control_L", "s"});
  user.enter((folder / "work").string());
  user.type_into("Essentials", "##overall.variation", "250");
  user.run_until([&] { return editor.has_unsaved_edits() && !user.workspace().autosave.due_in(); });
  raise(SIGKILL);
}

TEST(WholeJob, OpenRestyleEditUndoSaveKillRecoverAndExport) {
  const auto [folder, own] = folder_for_death_test();
  EXPECT_EXIT(work_until_killed(folder), testing::KilledBySignal(SIGKILL), "");
  unsetenv("SCUMBLE_TEST_FOLDER");
  EXPECT_EQ(read_project(folder / "work.scumble").style.overall, (Overall{.stroke_size = 150}));

  User user({blank_project()});
  Editor& editor = user.viewer.editor();
  user.click("Recover your work", "Recover##0");
  user.finish_work();
  EXPECT_EQ(editor.project().style.overall, (Overall{.stroke_size = 150, .variation = 250}));
  EXPECT_EQ(editor.project().style.description, read_style("gouache").description);
  EXPECT_TRUE(editor.has_unsaved_edits());

  editor.edit([](Project& draft) { draft.output = {.width = 320, .height = 180, .frames = 6}; });
  user.click("Toolbar", "###Export video");
  user.click(kDialog, "###accept");
  user.finish_work();
  const std::vector<Image> frames = decode_video(folder / "work.mp4");
  ASSERT_EQ(frames.size(), 6);

  user.press({"Control_L", "s"});
  user.press({"Control_L", "q"});
  EXPECT_TRUE(user.has_quit);
  EXPECT_TRUE(Autosave::left_behind().empty());
  ASSERT_EQ(run_shell(fmt::format("cd '{}' && '" SCUMBLE_PROGRAM "' render work.scumble -o again.mp4", folder.string()))
                .status,
            0);
  EXPECT_TRUE(decode_video(folder / "again.mp4") == frames);
}

}  // namespace
}  // namespace scumble::test
