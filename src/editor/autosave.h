#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "editor/editor.h"

namespace scumble {

// Unsaved work of a Scumble that was killed or crashed.
struct LeftWork {
  std::filesystem::path copy;
  std::filesystem::path file;  // the project's own; empty if it never had one
  std::string name;            // to show
  std::string when;            // local time, to show
};

// Keeps a copy of unsaved work in the state folder. It never touches the user's own file.
class Autosave {
 public:
  // Each frame of the window. `is_mid_edit` is true during a drag.
  void tick(Editor& editor, bool is_mid_edit);

  // Seconds until tick() has something to do, if it has: the window sleeps no longer than this.
  std::optional<double> due_in() const;

  // The user has quit, and either saved or chose to discard. The destructor keeps the copy, since it also runs when an
  // error unwinds.
  void close();

  // By programs that are dead, newest first.
  static std::vector<LeftWork> left_behind();

  void recover(const LeftWork& work, Editor& editor);
  static void discard(const LeftWork& work);
};

}  // namespace scumble
