#pragma once

#include <gmock/gmock.h>

#include "io/open_file.h"
#include "support/files.h"
#include "support/scenes.h"
#include "window/driver.h"

namespace scumble::test {

inline constexpr const char* kDialog = "###file dialog";

// A death test runs from the top again in a new process, which takes its folder from the first. The folder has a cube.
inline std::pair<std::filesystem::path, std::unique_ptr<TempFolder>> folder_for_death_test() {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  std::unique_ptr<TempFolder> own;
  if (std::getenv("SCUMBLE_TEST_FOLDER") == nullptr) {
    own = std::make_unique<TempFolder>();
    own->write("cube.obj", kCubeObj);
    setenv("SCUMBLE_TEST_FOLDER", own->path().c_str(), 1);
  }
  const std::filesystem::path folder = std::getenv("SCUMBLE_TEST_FOLDER");
  keep_user_files_in(folder);
  return {folder, std::move(own)};
}

// A user at the window, with short ways to say what they do.
class User : public Driver {
 public:
  using Driver::click, Driver::Driver;

  Workspace& workspace() { return viewer.workspace(); }
  void click(const char* window, const char* label) { click(place_of(window, label)); }

  Easel easel() { return viewer.viewport().easel(); }

  // The viewport's, once it is whole.
  Image picture() {
    finish_work();
    return workspace().preview.picture().read();
  }

  void choose(const char* menu, const char* item) {
    click("Toolbar", menu);
    click(kPopup, item);
  }

  void type_into(const char* window, const char* label, std::string_view text) {
    click(window, label);
    enter(text);
  }

  void enter(std::string_view text) {
    type(text);
    press({"Return"});
  }
};

class RealWindow : public testing::Test {
 protected:
  // Painting the gallery would slow the tests that do not look at it.
  RealWindow() {
    user.workspace().shows.gallery = false;
    user.run_frames(1);
  }

  Editor& editor() { return user.viewer.editor(); }
  const Project& project() { return editor().project(); }
  Exporter& exporter() { return user.workspace().exporter; }
  glm::ivec2 middle() { return user.place_of("Viewport", "picture"); }
  void click(const char* window, const char* label) { user.click(window, label); }
  void answer_dialog(const std::string& name) { user.enter((folder / name).string()); }
  void finish_work() { user.finish_work(); }

  // Far enough to change it by about a fifth of its range.
  void slide(const char* window, const char* label) {
    const glm::ivec2 start = user.place_of(window, label, 0.3F);
    user.drag(start, start + glm::ivec2(45, 0));
  }

  Document first_document() {
    keep_user_files_in(home.path());
    return {first};
  }

  TempFolder home;
  TempFolder folder;
  Project first = with(open_file(folder.write("cube.obj", kCubeObj), in_style({}, "classic")),
                       {".count=2000", "output.width=480", "output.height=270", "output.fps=12"});
  User user{first_document()};
};

}  // namespace scumble::test
