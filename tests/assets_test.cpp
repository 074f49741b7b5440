// The files that a project needs: missing, relinked, reloaded and collected.
#include "io/assets.h"

#include <gmock/gmock.h>

#include <fstream>
#include <semaphore>

#include "core/progress.h"
#include "editor/reloader.h"
#include "io/files.h"
#include "io/model_file.h"
#include "io/open_file.h"
#include "io/project_file.h"
#include "project/fields.h"
#include "project/keys.h"
#include "support/editing.h"
#include "support/pictures.h"
#include "support/scenes.h"

namespace scumble::test {
namespace {

namespace fs = std::filesystem;
using testing::AllOf, testing::ElementsAre, testing::HasSubstr, testing::IsEmpty;
using Kind = MissingFile::Kind;

constexpr std::string_view kTriangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
constexpr std::string_view kTexturedObj = "mtllib m.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl a\nf 1 2 3\n";

// One triangle, whose corners are in shape.bin.
constexpr std::string_view kGltf = R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
  "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
  "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
  "textures": [{"source": 0}], "images": [{"uri": "my%20skin.png"}],
  "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
  "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"uri": "shape.bin", "byteLength": 36}]})";

std::string gltf_corners() {
  const std::array<float, 9> corners{0, 0, 0, 1, 0, 0, 0, 1, 0};
  return {reinterpret_cast<const char*>(corners.data()), sizeof corners};
}

Image mark(int width) { return Image({width, 4}, {255, 255, 255, 200}); }
Image plain(Pixel color) { return Image({4, 4}, color); }

class Assets : public testing::Test {
 protected:
  Assets() {
    folder.write("art/model.obj", kTexturedObj);
    folder.write("art/m.mtl", "newmtl a\nmap_Kd maps\\skin.png\n");
    folder.write("art/maps/skin.png", plain(kRed));
    const std::string brush = folder.write("art/brush.png", mark(8));
    const std::string paper = folder.write("art/paper.png", plain(kWhite));
    write_project(folder / "p.scumble", with(open_file(folder / "art/model.obj", in_style({}, "classic")),
                                             {".brush=" + brush, "canvas.paper=" + paper, ".count=300", "camera.yaw=20",
                                              "output.width=64", "output.height=64"}));
  }

  void open(const std::string& name = "p.scumble") {
    editor.open(folder / name);
    finish_tasks(editor);
  }
  void relink(size_t index, const std::string& found) {
    editor.relink(missing().at(index), folder / found);
    finish_tasks(editor);
  }
  void set(std::string_view setting) {
    EXPECT_TRUE(editor.edit([&](Project& project) { project = with(project, {setting}); })) << message();
    editor.end_step();
  }

  std::vector<MissingFile> missing() const { return missing_files(editor.project()); }
  const std::string& message() const { return editor.message().text; }
  const Model& model() const { return *editor.project().subjects[0].model; }
  size_t triangles() const { return model().mesh.triangles.size(); }
  const Brush& brush() const { return *editor.project().style.layers[0].brush.brush; }
  int brush_width() const { return brush().tips[0].paint.size.x; }
  Pixel skin() const { return model().materials.back().texture ? model().materials.back().texture->pixels[0] : kWhite; }

  TempFolder folder;
  Editor editor{{project_of(sphere())}};
};

TEST_F(Assets, AProjectOpensWithoutItsFilesAndSavingKeepsThem) {
  Project keyed = with(open_file(folder / "p.scumble", {}), {"models.model.clip=Walk", "camera.from=Crane"});
  const std::vector<Field> fields = all_fields(keyed);
  add_key(keyed, find_field(fields, "models.model.scale"), 1, "2", Ease::kLinear);
  add_key(keyed, find_field(fields, "layers.paint.size.map"), 1, (folder / "art/map.png").string(), Ease::kHold);
  write_project(folder / "p.scumble", keyed);
  fs::remove_all(folder / "art");
  folder.write("art/paper.png", "no picture");

  open();
  EXPECT_THAT(missing(), ElementsAre(MissingFile{Kind::kModel, folder / "art/model.obj", "the model model"},
                                     MissingFile{Kind::kPicture, folder / "art/brush.png", "the brush of paint"},
                                     MissingFile{Kind::kPicture, folder / "art/paper.png", "the paper"},
                                     MissingFile{Kind::kPicture, folder / "art/map.png", "the size map of paint"}));
  EXPECT_THAT(message(), AllOf(HasSubstr("model.obj: No such file"), HasSubstr("paper.png: not a PNG")));
  EXPECT_THAT(failure_of([&] { refuse_missing(editor.project()); }), HasSubstr("art/model.obj"));
  EXPECT_THAT(run_scumble(folder, "render p.scumble -o a.png").err, HasSubstr("model.obj: No such file"));
  EXPECT_GT(cover(paint(with(editor.project(), {"output.transparent=true"}))), 0.02) << "the stand-ins paint";
  ASSERT_TRUE(editor.save(folder / "again.scumble"));
  EXPECT_EQ(read_file(folder / "again.scumble"), read_file(folder / "p.scumble"));

  set(".length=9");
  set(".sheet=paper");
  editor.apply_style("pastel");
  EXPECT_EQ(editor.message().kind, Message::Kind::kNews);
  open(folder.write("cube.obj", kCubeObj));
  EXPECT_EQ(model().files, std::vector{folder / "cube.obj"});
}

TEST_F(Assets, RelinkingOneFileFindsTheOthersInOneStep) {
  fs::rename(folder / "art", folder / "moved");
  open();
  folder.write("bad/brush.png", "nonsense");
  relink(1, "bad/brush.png");
  EXPECT_THAT(message(), HasSubstr("bad/brush.png: not a PNG"));
  ASSERT_EQ(missing().size(), 3);

  relink(1, "moved/brush.png");
  EXPECT_THAT(missing(), IsEmpty());
  EXPECT_TRUE(skin() == kRed && brush_width() == 8 && editor.has_unsaved_edits());
  ASSERT_TRUE(editor.save(folder / "new.scumble"));
  set("camera.yaw=70");
  editor.undo();
  EXPECT_EQ(missing().size(), 3);
  EXPECT_TRUE(editor.file() == folder / "new.scumble" && editor.project().camera.yaw == 70);

  open("moved/model.obj");  // dropped on the window
  EXPECT_TRUE(missing().empty() && editor.project().camera.yaw == 70);
}

TEST_F(Assets, ARelinkedTextureIsSavedAndTheCommandLineUsesIt) {
  fs::remove(folder / "art/maps/skin.png");
  open();
  EXPECT_THAT(missing(),
              ElementsAre(MissingFile{Kind::kTexture, folder / "art/maps/skin.png", "a file of the model model"}));
  EXPECT_NO_THROW(refuse_missing(editor.project()));
  relink(0, folder.write("other/bad.png", "nonsense"));
  EXPECT_EQ(editor.message().kind, Message::Kind::kError);
  relink(0, folder.write("other/blue.png", plain(kBlue)));
  EXPECT_EQ(skin(), kBlue);
  open("art/model.obj");
  EXPECT_EQ(skin(), kBlue) << "opening the model again keeps the link";
  ASSERT_TRUE(editor.save(folder / "p.scumble"));
  EXPECT_THAT(read_file(folder / "p.scumble"), HasSubstr(R"("maps\\skin.png": "other/blue.png")"));
  EXPECT_THAT(run_scumble(folder, "info p.scumble").out, HasSubstr("\"textures\": 1"));
}

TEST_F(Assets, MaterialsBuffersAndSequencesCanBeRelinked) {
  folder.write("g/a.gltf", kGltf);
  folder.write("h/shape.bin", gltf_corners());
  folder.write("h/my skin.png", plain(kBlue));
  open(folder.write("g.scumble", R"({"format": 1, "style": "classic", "model": "g/a.gltf"})"));
  EXPECT_THAT(message(), HasSubstr("shape.bin\" was not found"));
  relink(1, "h/shape.bin");
  EXPECT_TRUE(missing().empty() && skin() == kBlue) << message();

  fs::remove(folder / "art/m.mtl");
  open();
  folder.write("h/blue.mtl", "newmtl a\nmap_Kd my skin.png\n");
  relink(0, "h/blue.mtl");
  EXPECT_TRUE(missing().empty() && skin() == kBlue) << message();

  for (const char* name : {"h/sim_01.obj", "h/sim_02.obj"}) folder.write(name, kTriangle);
  open(folder.write("s.scumble", R"({"format": 1, "style": "classic", "model": "sim_%02d.obj"})"));
  relink(0, "h/sim_02.obj");
  EXPECT_TRUE(model().rig.is_sequence) << message();
}

TEST_F(Assets, ACollectedProjectPaintsTheSameWithoutTheOriginals) {
  folder.write("art/model.obj",
               "mtllib ../lib/m.mtl\nmtllib m.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nv 1 1 0\n"
               "usemtl a\nf 1 2 3\nusemtl b\nf 2 4 3\nusemtl c\nf 1 2 4\n");
  const std::string far = folder.write("far/skin.png", plain({0, 255, 0, 255}));
  folder.write("lib/m.mtl", "newmtl b\nmap_Kd maps\\skin.png\nnewmtl c\nmap_Kd " + far + "\n");
  folder.write("lib/maps/skin.png", plain(kBlue));
  folder.write("art/brush_height.png", plain(kWhite));
  folder.write("lib/a.gltf", kGltf);
  folder.write("lib/shape.bin", gltf_corners());
  folder.write("lib/my skin.png", plain(kBlue));
  folder.write("lib/sim_1.obj", kTriangle);
  folder.write("lib/sim_2.obj", kTriangle);
  folder.write("lib/brush/1.png", mark(5));
  folder.write("lib/brush/2.png", mark(6));
  open();
  editor.add_model(folder / "lib/a.gltf");
  editor.add_model(folder / "lib/sim_%d.obj");
  editor.edit([&](Project& project) {
    const Field field = find_field(all_fields(project), "layers.paint.brush");
    project.keys[field.path].set({0, value_of(field.value)});
  });
  finish_tasks(editor);
  editor.playhead.pause();
  editor.playhead.go_to(1);
  editor.choose_picture("layers.paint.brush", folder / "lib/brush");
  finish_tasks(editor);
  const Project original = editor.project();
  ASSERT_EQ(original.keys.at("layers.paint.brush").keys.size(), 2);

  folder.write("out/c_files/paper/paper.png", "a stranger's");
  editor.collect(folder / "out/c.scumble");
  finish_tasks(editor);
  EXPECT_EQ(editor.message().kind, Message::Kind::kNews) << message();
  EXPECT_TRUE(editor.project() == original && editor.file() == folder / "p.scumble");
  EXPECT_EQ(read_file(folder / "out/c_files/paper/paper.png"), "a stranger's");
  const std::string first_copy = read_file(folder / "out/c.scumble");
  editor.collect(folder / "out/c.scumble");
  finish_tasks(editor);
  EXPECT_THAT(message(), HasSubstr("exists"));
  editor.collect(folder / "out/c.scumble", true);
  finish_tasks(editor);
  EXPECT_EQ(read_file(folder / "out/c.scumble"), first_copy) << "no file is copied twice";

  for (const char* name : {"art", "lib", "far"}) fs::remove_all(folder / name);
  fs::rename(folder / "out", folder / "elsewhere");
  open("elsewhere/c.scumble");
  EXPECT_THAT(missing(), IsEmpty());
  const std::vector<Asset> before = assets_of(original);
  const std::vector<Asset> after = assets_of(editor.project());
  ASSERT_EQ(after.size(), before.size());
  for (size_t i = 0; i < after.size(); ++i) {
    if (after[i].role == ImageRole::kBrush) {
      EXPECT_TRUE(*after[i].picture.brush == *before[i].picture.brush);
    }
  }
  for (const size_t i : {1, 2, 3})
    EXPECT_EQ(*model().materials[i].texture, *original.subjects[0].model->materials[i].texture);
  EXPECT_NE(*model().materials[1].texture, *model().materials[2].texture);
  EXPECT_TRUE(paint(editor.project(), View::kPainting, 1) == paint(original, View::kPainting, 1));
}

TEST_F(Assets, CollectingNamesWhatIsMissing) {
  fs::remove(folder / "art/maps/skin.png");
  const Outcome outcome = run_scumble(folder, "collect p.scumble -o out/c.scumble");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.err, HasSubstr("skin.png\" was not found"));
  EXPECT_TRUE(is_there(folder / "out/c_files/model/m.mtl"));
  EXPECT_THAT(run_scumble(folder, "collect p.scumble -o out/c.scumble").err, HasSubstr("--overwrite"));

  fs::remove(folder / "art/brush.png");
  EXPECT_EQ(run_scumble(folder, "collect p.scumble -o out/d.scumble").status, 1);
  open();
  editor.collect(folder / "out/d.scumble");
  finish_tasks(editor);
  EXPECT_THAT(message(), AllOf(HasSubstr("skin.png"), HasSubstr("brush.png")));
  EXPECT_THAT(read_file(folder / "out/d.scumble"), HasSubstr("\"../art/brush.png\""));
}

TEST_F(Assets, TheBigReadersReportProgressAndStop) {
  const std::string ply =
      "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float y\n"
      "property float z\nelement face 1\nproperty list uchar int vertex_indices\nend_header\n"
      "0 0 0\n1 0 0\n0 1 0\n3 0 1 2\n";
  const std::string stl = "solid\nvertex 0 0 0\nvertex 1 0 0\nvertex 0 1 0\nendfacet\nendsolid\n";
  for (const auto& [name, text] : {std::pair{"a.obj", std::string(kTriangle)}, {"a.ply", ply}, {"a.stl", stl}}) {
    // One that is cut off ends part of the way.
    const fs::path whole = folder.write(name, text);
    const fs::path cut = folder.write(std::string("cut_") + name, text.substr(0, text.size() - 5));
    Progress progress;
    report_to(&progress);
    EXPECT_ANY_THROW(read_model(cut));
    const float part = progress.share;
    read_model(whole);
    EXPECT_TRUE(part > 0 && part < progress.share && progress.share <= 1) << name << " " << part;
    progress.should_stop = true;
    EXPECT_THROW(read_model(whole), Stopped);
    report_to(nullptr);
  }
}

TEST_F(Assets, CancellingDoesNotWaitAndChangesNothing) {
  const auto is_free = std::make_shared<std::binary_semaphore>(0);
  const auto has_stopped = std::make_shared<std::binary_semaphore>(0);
  std::optional<Background<bool>> stuck(std::in_place, [=] {
    is_free->acquire();
    EXPECT_THROW(check_for_stop(), Stopped);
    has_stopped->release();
    return true;
  });
  stuck.reset();
  EXPECT_TRUE(LooseThread::is_any_running());
  is_free->release();
  has_stopped->acquire();

  const Project before = editor.project();
  editor.open_all({folder / "p.scumble", folder / "art/paper.png"});
  EXPECT_EQ(editor.task().value_or(Task{}).title, "Opening p.scumble");
  editor.cancel_task();
  EXPECT_FALSE(editor.is_opening() || editor.task());
  while (LooseThread::is_any_running()) std::this_thread::yield();
  editor.tick(0);
  EXPECT_TRUE(editor.project() == before);

  editor.open_example(folder / "p.scumble");
  finish_tasks(editor);
  EXPECT_TRUE(editor.shows_example && editor.file().empty() && !editor.has_unsaved_edits() && skin() == kRed);
}

class Reloading : public Assets {
 protected:
  // As the window does, it ticks only when it is woken.
  template <class Condition>
  bool comes_to_pass(const Condition& condition) {
    for (reloader.tick(editor); !condition(); reloader.tick(editor)) {
      if (!wakes.try_acquire_for(std::chrono::seconds(30))) return false;
    }
    return true;
  }

  // Until its first looks at the files are over, so that only an event can tell it of a change.
  void watch() {
    open();
    for (int look = 0; look < 3; ++look) {
      reloader.tick(editor);
      while (LooseThread::is_any_running()) std::this_thread::yield();
    }
  }

  std::counting_semaphore<> wakes{0};
  Reloader reloader{[this] { wakes.release(); }};
};

TEST_F(Reloading, IsNoEditAndUndoDoesNotBringTheOldFileBack) {
  watch();
  set(".length=7");
  ASSERT_TRUE(editor.save(folder / "p.scumble"));
  set(".length=8");
  editor.undo();
  editor.playhead.go_to(5);
  folder.write("art/model.obj", kCubeObj);
  folder.write("art/brush.png", mark(9));
  ASSERT_TRUE(comes_to_pass([&] { return triangles() == 12 && brush_width() == 9; }));
  EXPECT_THAT(message(), HasSubstr("Reloaded"));
  editor.end_step();
  EXPECT_TRUE(editor.history().can_redo() && !editor.has_unsaved_edits());
  EXPECT_TRUE(editor.playhead.frame() == 5 && editor.project().camera.yaw == 20);
  editor.undo();
  EXPECT_NE(editor.project().style.layers[0].length, 7);
  EXPECT_TRUE(triangles() == 12 && brush_width() == 9);

  // Nor one that changed while the project did not use it.
  set(".brush=dab");
  reloader.tick(editor);
  folder.write("art/brush.png", mark(10));
  editor.undo();
  EXPECT_TRUE(comes_to_pass([&] { return brush_width() == 10; }));
}

TEST_F(Reloading, FollowsMaterialsTexturesHeightsFoldersAndLinks) {
  watch();
  folder.write("art/maps/skin.png", plain(kBlue));
  EXPECT_TRUE(comes_to_pass([&] { return skin() == kBlue; }));
  fs::create_symlink(folder.write("store/red.png", plain(kRed)), folder / "art/link.png");
  std::ofstream(folder / "art/m.mtl") << "newmtl a\nmap_Kd link.png\n";
  EXPECT_TRUE(comes_to_pass([&] { return skin() == kRed; }));
  folder.write("store/red.png", plain(kBlue));
  EXPECT_TRUE(comes_to_pass([&] { return skin() == kBlue; }));
  folder.write("art/brush_height.png", plain(kWhite));
  EXPECT_TRUE(comes_to_pass([&] { return brush().tips[0].height.pixels[0] == kWhite; }));

  set(".brush=" + folder.write("tips/1.png", mark(5)).parent_path().string());
  reloader.tick(editor);
  folder.write("tips/2.png", mark(6));
  EXPECT_TRUE(comes_to_pass([&] { return brush().tips.size() == 2; }));
}

TEST_F(Reloading, AHalfWrittenFileNeverReplacesAGoodOne) {
  watch();
  const size_t half = kCubeObj.find("f 1 2 6 5");  // which is a model too
  std::ofstream slow(folder / "art/model.obj");
  slow << kCubeObj.substr(0, half) << std::flush;
  folder.write("art/brush.png", mark(9));
  ASSERT_TRUE(comes_to_pass([&] { return brush_width() == 9; }));
  EXPECT_EQ(triangles(), 1);
  slow << kCubeObj.substr(half);
  slow.close();
  ASSERT_TRUE(comes_to_pass([&] { return triangles() == 12; }));

  folder.write("art/model.obj", kTexturedObj);
  ASSERT_TRUE(comes_to_pass([&] { return skin() == kRed; }));
  for (const char* name : {"art/maps/skin.png", "art/brush.png"}) {
    folder.write(name, read_file(folder / name).substr(0, 40));
    ASSERT_TRUE(comes_to_pass([&] { return editor.message().kind == Message::Kind::kWarning; }));
    EXPECT_TRUE(skin() == kRed && brush_width() == 9 && missing().empty());
    editor.tell("");
  }
  folder.write("art/maps/skin.png", plain(kBlue));
  EXPECT_TRUE(comes_to_pass([&] { return skin() == kBlue; }));
  EXPECT_EQ(editor.message().kind, Message::Kind::kNews);
}

TEST_F(Reloading, PicksUpAMissingFileWhenItAppears) {
  fs::rename(folder / "art", folder / "away");
  fs::remove_all(folder / "away/maps");
  watch();
  fs::rename(folder / "away", folder / "art");
  EXPECT_TRUE(comes_to_pass([&] { return triangles() == 1 && missing().size() == 1; }));
  folder.write("art/maps/skin.png", plain(kBlue));
  EXPECT_TRUE(comes_to_pass([&] { return missing().empty(); }));
  EXPECT_TRUE(skin() == kBlue && !editor.has_unsaved_edits());
}

}  // namespace
}  // namespace scumble::test
