#include "editor/editor.h"

#include <gmock/gmock.h>

#include <glm/glm.hpp>

#include "editor/navigation.h"
#include "geometry/outline.h"
#include "geometry/ray.h"
#include "io/files.h"
#include "io/project_file.h"
#include "project/camera.h"
#include "project/fields.h"
#include "project/keys.h"
#include "support/editing.h"
#include "support/scenes.h"

namespace scumble::test {
namespace {

using testing::HasSubstr;

glm::vec2 on_picture(const Project& project, glm::vec3 point) {
  const Camera camera = framed_camera(project);
  const glm::vec3 seen = view_from_model(camera) * glm::vec4(point, 1);
  return focal_length(camera) * glm::vec2(seen) / -seen.z;
}

class Editing : public testing::Test {
 protected:
  Editing() { use_as_data_home(folder); }

  void key(std::string_view path, double seconds, std::string_view value) {
    editor.edit([&](Project& project) {
      add_key(project, find_field(all_fields(project), path), seconds, value, Ease::kLinear);
    });
  }
  void set(std::string_view setting) {
    editor.edit([&](Project& project) { project = with(project, {setting}); });
  }
  void open(const std::filesystem::path& path) {
    editor.open(path);
    finish_tasks(editor);
  }
  const Layer& layer() const { return editor.project().style.layers[editor.selected_layer()]; }

  TempFolder folder;
  Project first = project_of(sphere());
  Editor editor{{first}};
};

TEST_F(Editing, AModelGetsTheDefaultStyleInPlaceOfAnUntouchedExamples) {
  const Project example = with(first, {".only=hay"});
  const std::filesystem::path cube = folder.write("cube.obj", kCubeObj);
  editor = Editor({example});
  editor.shows_example = true;
  open(cube);
  EXPECT_EQ(editor.project().style.description, read_style("oil").description);
  EXPECT_FALSE(editor.has_unsaved_edits());

  editor = Editor({example});
  editor.shows_example = true;
  set(".length=9");
  open(cube);
  EXPECT_EQ(layer().length, 9) << "an artist's own work is kept";
  EXPECT_EQ(layer().only.text, "") << "but not so that it leaves the model bare";

  editor = Editor({example});
  open(cube);
  EXPECT_TRUE(editor.project().style == first.style) << "a style from the command line is kept too";
}

TEST_F(Editing, ADroppedPictureBecomesABrushAPaletteOrPaperByItsLook) {
  Image mark({32, 32}, kWhite);
  std::fill_n(&mark.at(8, 16), 16, kBlue);
  Image scene({32, 32});
  Image scan({32, 32});
  for (size_t i = 0; i < scene.pixels.size(); ++i) {
    scene.pixels[i] = Pixel(i * 97, i * 59, i * 31, 255);
    scan.pixels[i] = Pixel(glm::u8vec3(scene.pixels[i].r), 255);
  }
  editor.apply_style("oil");
  editor.select_layer(0);  // a fill, which has no use for a brush
  for (const auto& file :
       {folder.write("tips/mark.png", mark), folder.write("scene.png", scene), folder.write("scan.png", scan)})
    open(file);
  EXPECT_EQ(layer().name, "paint");
  EXPECT_EQ(layer().brush.source, folder / "tips/mark.png");
  EXPECT_EQ(editor.project().style.shading.palette.source, folder / "scene.png");
  EXPECT_EQ(editor.project().style.canvas.paper.source, folder / "scan.png");
  open(folder / "tips");
  EXPECT_EQ(layer().brush.source, folder / "tips");
}

TEST_F(Editing, ADragIsOneStepAndUndoLeavesTheViewAndTheToolAlone) {
  for (const char* step : {".length=4", ".length=5", ".length=6"}) set(step);
  editor.end_step();
  set("camera.yaw=77");
  editor.end_step();
  editor.tools.touch.tool = Tool::kComb;
  editor.undo();
  EXPECT_EQ(layer().length, first.style.layers[0].length);
  EXPECT_EQ(editor.project().camera.yaw, 77);
  EXPECT_EQ(editor.tools.touch.tool, Tool::kComb);
  EXPECT_FALSE(editor.history().can_undo() || editor.has_unsaved_edits());
  editor.redo();
  EXPECT_EQ(layer().length, 6);
  EXPECT_TRUE(editor.has_unsaved_edits());
}

TEST_F(Editing, LayersAreAddedMovedRemovedAndUndone) {
  const auto names = [&] {
    std::string all;
    for (const Layer& each : editor.project().style.layers) all += each.name + " ";
    editor.end_step();
    return all;
  };
  editor.duplicate_layer();
  editor.duplicate_layer();
  EXPECT_EQ(names(), "paint paint2 paint3 ");
  for (int i = 0; i < 3; ++i) editor.move_layer(editor.selected_layer(), editor.selected_layer() - 1);
  EXPECT_EQ(names(), "paint3 paint paint2 ");
  for (int i = 0; i < 3; ++i) editor.remove_layer();
  EXPECT_EQ(names(), "paint2 ");
  for (int i = 0; i < 3; ++i) editor.undo();
  EXPECT_TRUE(editor.project() == first);
}

TEST_F(Editing, ABadFileChangesNothingAndSaysWhy) {
  for (const char* name : {"bad.obj", "bad.png", "bad.scumble", "bad.json", "bad.txt"}) {
    open(folder.write(name, "nonsense"));
    EXPECT_TRUE(editor.project() == first) << name;
    EXPECT_EQ(editor.message().kind, Message::Kind::kError);
    EXPECT_THAT(editor.message().text, HasSubstr(name));
  }
  open(folder.write("good.png", Image({4, 4}, {255, 0, 0, 200})));
  EXPECT_EQ(layer().brush.source, folder / "good.png");
}

TEST_F(Editing, ANewModelKeepsTheStyleAndARevisedOneKeepsTheCameraToo) {
  set(".count=123");
  open(folder.write("cube.obj", kCubeObj));
  EXPECT_EQ(editor.project().subjects[0].model->mesh.triangles.size(), 12);
  EXPECT_EQ(layer().count, 123);
  EXPECT_TRUE(editor.project().camera == Camera{});
  ASSERT_TRUE(editor.save(folder / "p.scumble"));
  EXPECT_FALSE(editor.has_unsaved_edits());
  set("camera.yaw=-100");
  EXPECT_TRUE(editor.has_unsaved_edits());
  set("light.fixed=true");
  open(folder.write("cube.obj", obj_text(square())));
  EXPECT_TRUE(editor.has_unsaved_edits() && editor.project().light.fixed);
  EXPECT_EQ(editor.file(), folder / "p.scumble");
  EXPECT_EQ(editor.project().subjects[0].model->mesh.triangles.size(), 2);
  EXPECT_EQ(editor.project().camera.yaw, -100);
}

TEST_F(Editing, UndoingAnOpenCannotSaveOverTheOtherProject) {
  open(folder.write("cube.obj", kCubeObj));
  ASSERT_TRUE(editor.save(folder / "a.scumble"));
  write_project(folder / "b.scumble", with(editor.project(), {".count=5"}));
  open(folder / "b.scumble");
  EXPECT_EQ(editor.file(), folder / "b.scumble");
  editor.undo();
  EXPECT_EQ(editor.file(), folder / "a.scumble");
  EXPECT_FALSE(editor.save(folder / "nowhere/c.scumble"));
  EXPECT_EQ(editor.file(), folder / "a.scumble");
}

TEST_F(Editing, AStyleKeepsTheSceneAndSaysWhichKeysItCannot) {
  editor.duplicate_layer();
  for (const char* setting : {"camera.yaw=50", "light.fixed=true", "output.fps=30"}) set(setting);
  for (const char* path : {"camera.fov", "layers.paint.opacity", "canvas.relief"}) key(path, 1, "40");
  Project wanted = editor.project();
  key("layers.paint2.opacity", 1, "40");
  editor.apply_style("pastel");
  EXPECT_THAT(editor.message().text, HasSubstr("keys of these layers went with them: paint2"));
  EXPECT_EQ(editor.project().style.description, read_style("pastel").description);
  wanted.style = editor.project().style;
  EXPECT_TRUE(editor.project() == wanted);
}

TEST_F(Editing, AStyleIsSavedAsItIsAtThePlayhead) {
  set(".brush=" + folder.write("mark.png", Image({4, 4}, kWhite)).string());
  key("layers.paint.opacity", 0, "0");
  key("layers.paint.opacity", 1, "100");
  editor.playhead.go_to(6);
  for (const char* name : {"", " ", "Oil", "a/b", "../up", ".hidden", "two\nlines"})
    EXPECT_FALSE(editor.save_style(name)) << name;
  EXPECT_THAT(user_styles(), testing::IsEmpty());

  ASSERT_TRUE(editor.save_style(" Été v1.2 "));
  EXPECT_THAT(user_styles(), testing::ElementsAre("Été v1.2"));
  const Style saved = read_style("Été v1.2");
  EXPECT_EQ(saved.layers[0].opacity, 25);
  EXPECT_NE(saved.description, first.style.description);
  EXPECT_EQ(saved.description, editor.project().style.description);
  EXPECT_THAT(read_file(user_style_file("Été v1.2")), HasSubstr("\"../../mark.png\""));

  editor.apply_style("classic");
  editor.apply_style("Été v1.2");
  finish_tasks(editor);
  EXPECT_TRUE(layer().brush.source == folder / "mark.png" && layer().brush.brush);
}

TEST_F(Editing, SpinTurnsTheViewWithTime) {
  set("spin.yaw=30");
  editor.tick(0.5);
  EXPECT_FLOAT_EQ(editor.shot().project.camera.yaw, 15);
  EXPECT_TRUE(editor.is_animated());
}

TEST(Navigation, TheModelFollowsThePointer) {
  for (const char* roll : {"camera.roll=0", "camera.roll=70"}) {
    Project project = with(project_of(sphere()), {roll});
    orbit(project, {0.02, 0.01});
    EXPECT_GT(glm::dot(glm::normalize(on_picture(project, {0, 0, 1})), glm::normalize(glm::vec2(2, 1))), 0.99) << roll;
    pan(project, {0.2, -0.1});
    EXPECT_LT(glm::distance(on_picture(project, {0, 0, 0}), {0.2, -0.1}), 1e-5) << roll;
  }
}

TEST(Navigation, ZoomKeepsThePointUnderTheCursorAndStaysOutside) {
  Project project = project_of(sphere());
  const Model& model = *project.subjects[0].model;
  const glm::vec3 target = {0.3, 0.4,
                            5 - first_hit(model, {}, 0, {{0.3, 0.4, 5}, {0, 0, -1}}).value_or(RayHit{}).distance};
  const glm::vec2 cursor = on_picture(project, target);
  const float far = glm::distance(eye_position(framed_camera(project)), target);
  for (int notch = 0; notch < 5; ++notch) zoom(project, cursor, 0.5F);
  EXPECT_LT(glm::distance(on_picture(project, target), cursor), 1e-3);
  EXPECT_NEAR(glm::distance(eye_position(project.camera), target), far / 32, 1e-3);
}

}  // namespace
}  // namespace scumble::test
