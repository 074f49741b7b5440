#pragma once

#include "ui/workspace.h"

namespace scumble {

// One table feeds the toolbar, its tooltips and the shortcuts.
struct Action {
  const char* name;
  const char* icon;
  const char* shortcut;
  const char* help;
  void (*run)(Workspace&);
  bool (*enabled)(const Workspace&);
  bool (*is_on)(const Workspace&) = nullptr;  // of one that is a switch
  const char* on_icon = nullptr;
};

const Action& action_named(std::string_view name);
void run_shortcut(Workspace& workspace, std::string_view shortcut);

// Each asks first if work would be lost.
void open_paths(Workspace& workspace, const std::vector<std::filesystem::path>& paths);
void quit(Workspace& workspace);

}  // namespace scumble
