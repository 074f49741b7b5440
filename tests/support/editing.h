#pragma once

#include <cstdlib>
#include <thread>

#include "editor/editor.h"
#include "support/files.h"

namespace scumble::test {

inline void finish_tasks(Editor& editor) {
  for (; editor.is_opening(); editor.tick(0)) std::this_thread::yield();
}

// The user's own styles are then looked for under it, by this program and by those that it starts.
inline void use_as_data_home(const TempFolder& folder) { setenv("XDG_DATA_HOME", folder.path().c_str(), 1); }

}  // namespace scumble::test
