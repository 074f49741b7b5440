// Seeded runs of edits, and the ways back from them: undo, a saved file, and a command line.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "editor/navigation.h"
#include "io/files.h"
#include "output/render_call.h"
#include "param/field_text.h"
#include "project/fields.h"
#include "project/keys.h"
#include "support/monkey.h"
#include "support/pictures.h"

namespace scumble::test {
namespace {
namespace fs = std::filesystem;

using testing::HasSubstr, testing::Not;

// Every value and key, a line each, so that a failure shows which differs.
std::string listing(Project project) {
  std::string text;
  for (const Field& field : fields_and_keys(project)) text += field.path + "=" + value_text(field) + "\n";
  for (const auto& [path, curve] : project.keys) {
    for (const Key& key : curve.keys) text += fmt::format("{}@{}:{}\n", path, key.seconds, static_cast<int>(key.ease));
  }
  for (const Subject& subject : project.subjects) text += subject.file.string() + "\n";
  return text + project.style.description;
}

TEST(AnyEdits, UndoneGiveTheFirstProjectAndRedoneTheLast) {
  const TempFolder folder;
  for (uint64_t seed = 0; seed < 25 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Monkey monkey(folder, seed);
    const Project first = monkey.editor.project();
    monkey.run(80);
    ASSERT_GT(monkey.steps.size(), 5);
    while (monkey.at > 0) monkey.step_through_history(true);
    EXPECT_TRUE(same_but_for_view(monkey.editor.project(), first));
    EXPECT_FALSE(monkey.editor.has_unsaved_edits());
    while (monkey.at + 1 < monkey.steps.size()) monkey.step_through_history(false);
    EXPECT_TRUE(same_but_for_view(monkey.editor.project(), monkey.steps.back()));
  }
}

TEST(AnyEdits, SavedAndOpenedGiveTheSameProject) {
  const TempFolder folder;
  for (uint64_t seed = 100; seed < 120 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Monkey monkey(folder, seed);
    monkey.run(80);
    ASSERT_TRUE(monkey.editor.save(folder / "p.scumble")) << monkey.editor.message().text;
    EXPECT_FALSE(monkey.editor.has_unsaved_edits());
    EXPECT_EQ(listing(opened(folder / "p.scumble")), listing(monkey.editor.project()));
  }
}

TEST(AnyEdits, SavedAndOpenedGiveTheSamePicture) {
  const TempFolder folder;
  for (uint64_t seed = 200; seed < 203; ++seed) {
    SCOPED_TRACE(seed);
    Monkey monkey(folder, seed, true);
    monkey.run(60);
    const Project& project = monkey.editor.project();
    ASSERT_TRUE(monkey.editor.save(folder / "p.scumble"));
    const auto middle_of = [](const Project& whole) {
      const int frame = clip_length(whole) / 2;
      return paint(shot_at({whole}, frame).project, View::kPainting, frame);
    };
    const Image picture = middle_of(project);
    EXPECT_TRUE(middle_of(opened(folder / "p.scumble")) == picture);
    EXPECT_GT(difference(picture, Image(picture.size, picture.pixels.front())).mean, 2) << "it shows something";
  }
}

class RenderCall : public testing::Test {
 protected:
  static void SetUpTestSuite() { use_driver(); }

  ClipPlan plan(const Shot& start, const std::string& name, int first, int count) const {
    return {OutputPath(out.path() / name), start, first, count};
  }

  // In another folder, so that a relative path would fail.
  static Outcome run(const std::string& line, const std::string& verb = "render") {
    return run_shell(fmt::format(R"(cd /; scumble() {{ shift; '{}' {} "$@"; }}; {})", SCUMBLE_PROGRAM, verb, line));
  }

  std::map<std::string, std::string> take_files() const {
    std::map<std::string, std::string> files;
    for (const std::string& name : out.names()) {
      files[name] = read_file(out / name);
      fs::remove(out / name);
    }
    return files;
  }

  std::string expect_same_files(const ClipPlan& planned) {
    std::string line = render_call(planned, editor.file());
    const Outcome outcome = run(line);
    EXPECT_EQ(outcome.status, 0) << line << "\n" << outcome.err;
    const auto by_line = take_files();
    for (ClipJob job(planned); !job.step();) {
    }
    EXPECT_FALSE(by_line.empty());
    EXPECT_TRUE(take_files() == by_line) << line;
    return line;
  }

  void set(Settings settings) {
    editor.edit([&](Project& project) { project = with(project, settings); });
  }

  TempFolder folder;
  TempFolder out;
  fs::path model = folder.write("it's \"$HOME\" `x`\n/-b all.obj", obj_text(sphere()));
  Editor editor{{with(in_style(opened(model), "classic"), {".count=400", "output.width=64", "output.height=48"})}};
};

TEST_F(RenderCall, SaysOnlyWhatDiffers) {
  const fs::path cube = folder.write("cube.obj", kCubeObj);
  const std::string start = fmt::format("scumble render {} -o {}/a.mp4", cube.string(), out.path().string());
  EXPECT_EQ(render_call(plan({opened(cube)}, "a.mp4", 0, 96), ""), start);
  const Project pastel = with(in_style(opened(cube), "pastel"), {"output.width=640", "output.fps=12", "camera.yaw=-5"});
  EXPECT_EQ(render_call(plan({pastel}, "a.mp4", 3, 2), ""),
            start + " --style pastel --size 640x1080 --set camera.yaw=-5 --fps 12 --range 3-4");

  ClipPlan again = plan({opened(cube)}, "a.mp4", 0, 96);
  out.write("a.mp4", "earlier");
  EXPECT_EQ(render_call(again, ""), start + " --overwrite");
  again.skip_existing = true;
  EXPECT_EQ(render_call(again, ""), start + " --skip-existing");
}

TEST_F(RenderCall, WritesThePlansFilesFromAModel) {
  set({".length=14", "output.frames=5", "output.turntable=90", "output.passes=depth", "output.transparent=true"});
  EXPECT_THAT(expect_same_files(plan({editor.project()}, "-it's $a_%03d.png", 1, 2)), HasSubstr("--style classic"));
}

TEST_F(RenderCall, AsksToSaveWhatOptionsCannotSayAndThenWritesEachKindOfExport) {
  const auto failure = [&] { return failure_of([&] { render_call(plan({editor.project()}, "a.png", 0, 1), ""); }); };
  editor.start_take();
  for (int i = 0; i < 40; ++i) {
    editor.navigate([](Project& project, double) { orbit(project, {0.01, 0.01}); });
    editor.tick(0.1);
  }
  editor.stop_take();
  EXPECT_EQ(failure(), "save the project first: a command line cannot give its keys");
  editor.duplicate_layer();
  editor.rename_layer(1, "-it's $top");
  EXPECT_EQ(failure(), "save the project first: a command line cannot give its layers");

  ASSERT_TRUE(editor.save(model.parent_path() / "my work.scumble"));
  EXPECT_THAT(expect_same_files(plan({editor.project()}, "clip.avi", 7, 2)), Not(HasSubstr("--set")));

  editor.playhead.go_to(9);
  Project turntable = with(editor.project(), {"output.frames=3", "output.turn=camera"});
  set_camera_free(turntable, editor.shot().project.camera);
  expect_same_files(plan({turntable}, "turn.avi", 0, 3));

  editor.navigate([](Project& project, double) { orbit(project, {0.2, 0}); });
  ASSERT_TRUE(editor.is_looking_round());
  editor.view = View::kLayer;
  expect_same_files(plan(editor.start(), "picture.png", 9, 1));
}

TEST_F(RenderCall, CarriesEveryParameterAndAFewKeysExactly) {
  const std::string picture = folder.write("it's a $mark.png", small_mark());
  ASSERT_TRUE(editor.save(folder / "p.scumble"));
  for (uint64_t seed = 0; seed < 4; ++seed) {
    Random random(seed);
    Project project = editor.project();
    add_subject(project, load_subject(folder.write("cube.obj", kCubeObj)));
    for (const Field& field : all_fields(project)) {
      if (field.info->names != NameRole::kPieces) continue;
      const bool is_keyed = can_be_keyed(field.path) && random.bits() % 20 == 0;
      if (!is_keyed) randomize(field, random, picture);
      for (int i = 0; i < 2 && is_keyed; ++i) {
        Key key{i + random.unit() / 3.0, value_of(field.value), static_cast<Ease>(random.bits() % kEaseNames.size())};
        randomize(field_of(key, field), random, picture);
        project.keys[field.path].set(key);
      }
    }
    // `new` takes the same options, and paints nothing.
    const std::string line = render_call(plan({project}, "a.png", 0, 1), editor.file());
    const Outcome outcome = run(fmt::format("{} --overwrite -o {}", line, (out / "q.scumble").string()), "new");
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_EQ(listing(opened(out / "q.scumble")), listing(project)) << seed;
  }
}

}  // namespace
}  // namespace scumble::test
