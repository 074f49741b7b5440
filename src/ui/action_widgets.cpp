#include "ui/action_widgets.h"

#include <fmt/core.h>
#include <imgui_internal.h>

namespace scumble {

void action_button(Workspace& workspace, std::string_view name, const ButtonLook& look) {
  const Action& action = action_named(name);
  const bool is_on = action.is_on != nullptr && action.is_on(workspace);
  std::string label = is_on && action.on_icon != nullptr ? action.on_icon : action.icon;
  if (look.is_named) label += (label.empty() ? "" : "  ") + std::string(name);
  ImGui::BeginDisabled(!action.enabled(workspace));
  // A narrow button has no room for padding round its icon.
  const ImVec2 padding = ImGui::GetStyle().FramePadding;
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {look.width > 0 ? 0 : padding.x, padding.y});
  const bool is_pressed =
      button(fmt::format("{}###{}", look.label.empty() ? label : look.label, name), look.tone, is_on, {look.width, 0});
  ImGui::PopStyleVar();
  ImGui::EndDisabled();
  tooltip(*action.shortcut != '\0' ? fmt::format("{}  ({})", action.help, action.shortcut) : action.help);
  if (is_pressed) action.run(workspace);
}

void menu_items(Workspace& workspace, std::span<const std::string_view> names) {
  for (const std::string_view name : names) {
    if (name.empty()) {
      ImGui::Separator();
      continue;
    }
    const Action& action = action_named(name);
    const bool is_on = action.is_on != nullptr && action.is_on(workspace);
    if (ImGui::MenuItem(action.name, action.shortcut, is_on, action.enabled(workspace))) action.run(workspace);
    tooltip(action.help);
  }
}

bool begin_menu(const std::string& label) {
  const std::string id = "menu " + label;
  const bool is_open = ImGui::IsPopupOpen(id.c_str());
  // With one menu open, the pointer opens its neighbours by passing over them.
  const ImVector<ImGuiPopupData>& popups = GImGui->OpenPopupStack;
  const bool is_browsing = !popups.empty() && popups.front().OpenParentId == ImGui::GetCurrentWindow()->IDStack.back();
  button(label, Tone::kQuiet, is_open);
  const bool is_passed_over = is_browsing && ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByPopup);
  if (!is_open && (is_passed_over || ImGui::IsItemActivated())) ImGui::OpenPopup(id.c_str());
  ImGui::SetNextWindowPos({item_rect().low.x, item_rect().high.y + em(0.2F)});
  return ImGui::BeginPopup(id.c_str(), ImGuiWindowFlags_NoMove);
}

}  // namespace scumble
