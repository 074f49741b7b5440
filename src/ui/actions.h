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
};

const Action& action_named(std::string_view name);
void run_shortcut(Workspace& workspace, std::string_view shortcut);

// Each asks first if work would be lost.
void open_path(Workspace& workspace, const std::filesystem::path& path);
void quit(Workspace& workspace);

}  // namespace scumble
