#pragma once

#include "ui/actions.h"

namespace scumble {

struct ButtonLook {
  bool is_named = false;  // or else it has only its icon
  Tone tone = Tone::kQuiet;
  float width = 0;
  std::string label;  // in place of both
};

void action_button(Workspace& workspace, std::string_view name, const ButtonLook& look = {});

// An empty name gives a line between groups.
void menu_items(Workspace& workspace, std::span<const std::string_view> names);

// A button that drops a menu. ImGui::EndPopup() ends it.
bool begin_menu(const std::string& label);

inline constexpr auto kLayerKindsMenu = std::to_array<std::string_view>(
    {"Add stroke layer", "Add fill layer", "Add hatching layer", "Add outline layer", "Add hand layer"});
inline constexpr auto kLayerMenu = std::to_array<std::string_view>(
    {"", "Duplicate layer", "Rename layer", "Raise layer", "Lower layer", "Remove layer"});
inline constexpr auto kCameraMenu = std::to_array<std::string_view>(
    {"Front", "Back", "Left", "Right", "Top", "Bottom", "Three-quarters", "", "Orthographic", "Z is up"});

}  // namespace scumble
