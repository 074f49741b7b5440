#pragma once

#include "ui/workspace.h"

// What the window does with files. Each asks first if work would be lost.

namespace scumble {

void ask_to_open(Workspace& workspace);
void ask_to_add(Workspace& workspace);
void ask_to_replace(Workspace& workspace);
void ask_for_style(Workspace& workspace);
void ask_to_collect(Workspace& workspace);
void ask_to_relink(Workspace& workspace, const MissingFile& missing);

void open_paths(Workspace& workspace, const std::vector<std::filesystem::path>& paths);

// In alphabetical order.
std::vector<std::filesystem::path> example_files();
void open_example(Workspace& workspace, const std::filesystem::path& file);

// Each calls `then` once the project is saved. The second asks for a name only if the project has none.
void save_as(Workspace& workspace, const std::function<void()>& then);
void save_project(Workspace& workspace, const std::function<void()>& then);

// `more` is added to the question.
void unless_edits_are_lost(Workspace& workspace, const std::function<void()>& go_ahead, const std::string& more = "");
void ask_to_remove_style(Workspace& workspace, const std::string& name);
void quit(Workspace& workspace);

}  // namespace scumble
