#include "editor/autosave.h"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <thread>

#include "editor/navigation.h"
#include "editor/recent_files.h"
#include "io/files.h"
#include "io/open_file.h"
#include "io/project_file.h"
#include "platform/user_folders.h"
#include "project/keys.h"
#include "support/files.h"
#include "support/scenes.h"

namespace scumble::test {
namespace {
namespace fs = std::filesystem;

using testing::ElementsAre, testing::HasSubstr, testing::IsEmpty, testing::SizeIs;

class State : public testing::Test {
 protected:
  State() { setenv("XDG_STATE_HOME", state.path().c_str(), 1); }

  TempFolder state;
  TempFolder folder;
  fs::path cube = folder.write("models/cube.obj", kCubeObj);
};

// One running Scumble, whose copies are written at once.
struct Program {
  explicit Program(const fs::path& file)
      : editor({with(open_file(file, in_style({}, "classic")), {}), ending_of(file) == kProjectEnding ? file : ""}) {}

  void settle() {
    do {
      editor.tick(0);
      autosave.tick(editor, false);
      std::this_thread::yield();
    } while (editor.is_opening() || autosave.due_in());
  }

  void set(std::string_view setting) {
    editor.edit([&](Project& project) { project = with(project, {setting}); });
    editor.end_step();
    settle();
  }

  void recover(const LeftWork& work) {
    autosave.recover(work, editor);
    settle();
  }

  float length() const { return editor.project().style.layers[0].length; }

  Editor editor;
  Autosave autosave{0};
};

class Autosaving : public State {
 protected:
  std::vector<fs::path> files_ending(std::string_view ending) const {
    std::vector<fs::path> found;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(state.path())) {
      if (entry.is_regular_file() && entry.path().string().ends_with(ending)) found.push_back(entry.path());
    }
    return found;
  }
  std::vector<fs::path> copies() const { return files_ending(kProjectEnding); }
  float copied_length() const { return read_project(copies().at(0)).style.layers[0].length; }

  fs::path saved_project(const std::string& name) const {
    Program(cube).editor.save(folder / name);
    return folder / name;
  }

  static LeftWork leave(const fs::path& file, std::string_view setting) {
    Program(file).set(setting);
    return Autosave::left_behind().at(0);
  }
};

TEST_F(Autosaving, WorkOutlivesAKillAndSavesToItsOwnFile) {
  const fs::path file = saved_project("my\nwork.scumble");
  const std::string saved = read_file(file);
  const fs::path brush = folder.write("brushes/mark.png", Image({4, 4}, kRed));
  const auto work_and_die = [&] {
    fs::current_path(folder.path());
    Program killed(file.filename());
    killed.set(".length=9");
    killed.set(".brush=brushes/mark.png");
    kill(getpid(), SIGKILL);
  };
  EXPECT_EXIT(work_and_die(), testing::KilledBySignal(SIGKILL), "");
  EXPECT_EQ(read_file(file), saved);
  EXPECT_EQ(fs::status(state_folder()).permissions(), fs::perms::owner_all);

  const std::vector<LeftWork> left = Autosave::left_behind();
  ASSERT_THAT(left, SizeIs(1));
  EXPECT_EQ(left[0].file, file);
  EXPECT_EQ(left[0].name, "my\nwork");
  EXPECT_THAT(left[0].when, testing::MatchesRegex("2...-..-.. ..:.."));

  Program next(cube);
  next.recover(left[0]);
  EXPECT_EQ(next.length(), 9);
  EXPECT_EQ(next.editor.file(), file);
  EXPECT_EQ(next.editor.project().subjects[0].file, cube);
  EXPECT_EQ(next.editor.project().style.layers[0].brush.source, brush);
  EXPECT_TRUE(next.editor.has_unsaved_edits());
  EXPECT_THAT(copies(), SizeIs(1));
  EXPECT_THAT(Autosave::left_behind(), IsEmpty());

  next.editor.save(next.editor.file());
  next.settle();
  EXPECT_EQ(read_project(file).style.layers[0].length, 9);
  EXPECT_THAT(files_ending(""), IsEmpty());
}

TEST_F(Autosaving, WorkThatHadNoFileStaysUnsavedThroughASecondCrash) {
  for (LeftWork left = leave(cube, ".length=9"); const int crash : {1, 2}) {
    EXPECT_EQ(left.name, "cube");
    {
      Program next(saved_project("other.scumble"));
      next.recover(left);
      EXPECT_EQ(next.length(), 9) << crash;
      EXPECT_EQ(next.editor.file(), "");
      EXPECT_TRUE(next.editor.has_unsaved_edits());
      next.editor.undo();
      next.settle();
      EXPECT_EQ(next.length(), 9) << "one undo too many does not lose it";
    }
    ASSERT_THAT(Autosave::left_behind(), SizeIs(1));
    left = Autosave::left_behind()[0];
  }
}

TEST_F(Autosaving, TheCopyIsThereOnlyWhileWorkIsUnsaved) {
  Program program(cube);
  program.editor.navigate([](Project& project, double) { orbit(project, {0.1, 0}); });
  program.settle();
  EXPECT_THAT(state.names(), IsEmpty());

  program.set(".length=9");
  EXPECT_EQ(copied_length(), 9);
  program.editor.undo();
  program.settle();
  EXPECT_THAT(files_ending(""), IsEmpty());

  program.set(".length=10");
  program.editor.open(saved_project("other.scumble"));
  program.settle();
  EXPECT_THAT(files_ending(""), IsEmpty());

  program.editor.edit([](Project& project) { project.light.fixed = true; });
  program.autosave.tick(program.editor, false);
  program.autosave.close();
  program.settle();
  EXPECT_THAT(files_ending(""), IsEmpty());
}

TEST_F(Autosaving, AnEditWaitsForOthersButAnEndlessDragIsCopied) {
  Program program(cube);
  Autosave usual;
  usual.tick(program.editor, false);
  EXPECT_EQ(usual.due_in(), std::nullopt);
  program.editor.edit([](Project& project) { project.light.fixed = true; });
  usual.tick(program.editor, true);
  EXPECT_LE(usual.due_in().value_or(9), 2);

  for (Autosave quick(0.02); copies().empty(); quick.tick(program.editor, true))
    program.editor.edit(
        [](Project& project) { project.style.layers[0].seed = (project.style.layers[0].seed + 1) % 999; });
}

TEST_F(Autosaving, ASpinIsCopiedOnceAndATakeAsItGoes) {
  Program program(cube);
  program.set("spin.yaw=30");
  program.editor.tick(0.5);
  program.autosave.tick(program.editor, false);
  EXPECT_EQ(program.autosave.due_in(), std::nullopt);

  program.editor.start_take();
  for (int i = 0; i < 20; ++i) program.editor.tick(0.1);
  while (read_project(copies().at(0)).keys.empty()) program.autosave.tick(program.editor, false);
  const Project copy = read_project(copies().at(0));
  program.editor.stop_take();
  EXPECT_TRUE(copy.keys == program.editor.project().keys);
}

TEST_F(Autosaving, TwoProgramsLeaveEachOthersCopiesAlone) {
  const LeftWork older = leave(cube, ".length=8");
  fs::last_write_time(older.copy, fs::last_write_time(older.copy) - std::chrono::hours(1));
  const LeftWork newer = leave(cube, ".length=9");
  Program first(cube);
  Program second(cube);
  first.set(".length=10");
  second.set(".length=11");
  EXPECT_THAT(copies(), SizeIs(4));
  EXPECT_THAT(Autosave::left_behind(),
              ElementsAre(testing::Field(&LeftWork::copy, newer.copy), testing::Field(&LeftWork::copy, older.copy)));

  first.recover(newer);
  second.recover(newer);
  Autosave::discard(newer);
  EXPECT_EQ(first.length(), 9);
  EXPECT_EQ(second.length(), 11);
  EXPECT_THAT(second.editor.message().text, HasSubstr("another Scumble"));

  Autosave::discard(older);
  second.autosave.close();
  ASSERT_THAT(copies(), SizeIs(1));
  EXPECT_EQ(copied_length(), 9);
}

TEST_F(Autosaving, ACopyThatWillNotOpenIsKept) {
  const LeftWork left = leave(cube, ".length=9");
  state.write(left.copy.lexically_relative(state.path()), "{");
  Program next(cube);
  next.set(".length=10");
  next.recover(left);
  EXPECT_EQ(next.editor.message().kind, Message::Kind::kError);
  EXPECT_EQ(next.length(), 10);
  EXPECT_THAT(copies(), SizeIs(2));
  next.autosave.close();
  EXPECT_THAT(Autosave::left_behind(), SizeIs(1));
}

TEST_F(Autosaving, ACancelledRecoveryCanBeTriedAgainThoughTheModelIsGone) {
  const LeftWork left = leave(cube, ".length=9");
  Program next(folder.write("other.obj", kCubeObj));
  fs::remove_all(cube.parent_path());
  next.autosave.recover(left, next.editor);
  next.editor.cancel_task();
  next.settle();
  ASSERT_THAT(Autosave::left_behind(), SizeIs(1));
  next.recover(left);
  EXPECT_EQ(next.length(), 9);
  EXPECT_EQ(first_file(next.editor.project()), cube);
  EXPECT_THAT(next.editor.message().text, HasSubstr("cube.obj"));
}

TEST_F(Autosaving, ARelinkedFileIsFoundOnceTheCopyIsGone) {
  const fs::path material = folder.write("far/away/red.mtl", "newmtl red\nKd 1 0 0\n");
  {
    Program killed(folder.write("red.obj", "mtllib red.mtl\nusemtl red\n" + std::string(kCubeObj)));
    killed.editor.relink(missing_files(killed.editor.project()).at(0), material);
    killed.settle();
  }
  Program next(cube);
  next.recover(Autosave::left_behind().at(0));
  EXPECT_THAT(next.editor.project().subjects[0].relinked, ElementsAre(testing::Pair("red.mtl", material)));
}

TEST_F(Autosaving, WhatDiedBeforeItsFirstCopyIsClearedAway) {
  fs::remove(leave(cube, ".length=9").copy);
  EXPECT_THAT(Autosave::left_behind(), IsEmpty());
  EXPECT_THAT(files_ending(""), IsEmpty());
}

TEST_F(Autosaving, ADiskThatRefusesGivesOneWarningAndKeepsTheEarlierCopy) {
  Program program(cube);
  const auto warnings_after = [&](float length) {
    program.editor.edit([&](Project& project) { project.style.layers[0].length = length; });
    int warnings = 0;
    for (int i = 0; i < 30 || warnings == 0; ++i) {
      program.editor.tell("");
      program.autosave.tick(program.editor, false);
      warnings += program.editor.message().kind == Message::Kind::kWarning ? 1 : 0;
      std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    return warnings;
  };
  state.write("scumble", "a file is in the way");
  EXPECT_EQ(warnings_after(8), 1);
  EXPECT_THAT(Autosave::left_behind(), IsEmpty());
  fs::remove(state_folder());
  program.settle();
  EXPECT_EQ(copied_length(), 8);

  // As a full disk does, this fails in the middle of a write.
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit small{1000, usual.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &small);
  const int warnings = warnings_after(9);
  const float kept = copied_length();
  setrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, handler);
  EXPECT_EQ(warnings, 1);
  EXPECT_EQ(kept, 8);
}

using RecentFiles = State;

TEST_F(RecentFiles, AreTheNewestTenThatAreThere) {
  EXPECT_THAT(recent_files(), IsEmpty());
  for (int i = 0; i < 12; ++i) remember_file(folder.write(fmt::format("{}.obj", i), "v"));
  remember_file(folder / "models/../5.obj");
  fs::remove(folder / "10.obj");
  std::vector<fs::path> wanted;
  for (const int i : {5, 11, 9, 8, 7, 6, 4, 3, 2, 1}) wanted.push_back(folder / fmt::format("{}.obj", i));
  EXPECT_EQ(recent_files(), wanted);
}

TEST_F(RecentFiles, KeepAnyBytesAndSequences) {
  const fs::path odd = folder.write("a\nb \xff\"%s .obj", "v");
  folder.write("sim_0007.obj", "v");
  for (const fs::path& path : {odd, folder / "sim_%04d.obj", folder / "gone_%04d.obj", fs::path()}) remember_file(path);
  EXPECT_THAT(recent_files(), ElementsAre(folder / "sim_%04d.obj", odd));
}

TEST_F(RecentFiles, ABadListOrFolderDoesNoHarm) {
  state.write("scumble", "a file is in the way");
  remember_file(cube);
  EXPECT_THAT(recent_files(), IsEmpty());
  fs::remove(state_folder());
  state.write("scumble/recent", std::string("junk\0\0/", 7) + std::string(100'000, 'x'));
  remember_file(cube);
  EXPECT_THAT(recent_files(), ElementsAre(cube));
}

}  // namespace
}  // namespace scumble::test
