#pragma once

#include "ui/workspace.h"

namespace scumble {

inline constexpr const char* kLayerKindsPopup = "kinds of layer";

// One table feeds the menus, the buttons, their tooltips, the keyboard and the sheet of shortcuts.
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

struct ActionGroup {
  const char* title;
  std::span<const Action> actions;
};

std::span<const ActionGroup> action_groups();
const Action& action_named(std::string_view name);

// Each does nothing if the action is not enabled.
void run_action(Workspace& workspace, std::string_view name);
void run_shortcut(Workspace& workspace, std::string_view shortcut);

}  // namespace scumble
