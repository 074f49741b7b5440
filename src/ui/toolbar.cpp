#include <fmt/core.h>

#include "ui/actions.h"
#include "ui/field_widget.h"
#include "ui/panels.h"
#include "ui/theme.h"

namespace scumble {
namespace {

void run_button(Workspace& workspace, const Action& action, const std::string& label, bool is_on = false) {
  ImGui::BeginDisabled(!action.enabled(workspace));
  ImGui::PushStyleColor(ImGuiCol_Text, is_on ? kAccentColor : ImGui::GetStyleColorVec4(ImGuiCol_Text));
  const bool pressed = ImGui::Button(fmt::format("{}###{}", label, action.name).c_str());
  ImGui::PopStyleColor();
  ImGui::EndDisabled();
  tooltip(*action.shortcut != '\0' ? fmt::format("{}  ({})", action.help, action.shortcut) : action.help);
  if (pressed) action.run(workspace);
}

void gap() { ImGui::SameLine(0, em(1.3F)); }

void view_picker(Editor& editor) {
  ImGui::SetNextItemWidth(em(8));
  auto index = static_cast<unsigned char>(editor.view);
  choice_widget("##view", kViewNames, index);
  editor.view = static_cast<View>(index);
  tooltip(
      "Show the painting, the plain model, one layer with what it is made from, or a pass for compositing.  (1 to 9)");
}

void record_button(Workspace& workspace) {
  const Action& record = action_named("Record");
  const bool recording = workspace.editor.take() != nullptr;
  const std::string label = recording
                                ? fmt::format("{}  Stop  {:.0f} s", icon::kStop, workspace.editor.take()->seconds())
                                : fmt::format("{}  Record", record.icon);
  if (recording) {
    for (const ImGuiCol slot : {ImGuiCol_Button, ImGuiCol_ButtonHovered}) ImGui::PushStyleColor(slot, kRecordColor);
  }
  run_button(workspace, record, label);
  if (recording) ImGui::PopStyleColor(2);
}

}  // namespace

void action_button(Workspace& workspace, std::string_view name, ButtonStyle style) {
  const Action& action = action_named(name);
  const bool is_on = action.is_on != nullptr && action.is_on(workspace);
  const char* icon = is_on && action.on_icon != nullptr ? action.on_icon : action.icon;

  run_button(workspace, action, style == ButtonStyle::kIcon ? icon : fmt::format("{}  {}", icon, action.name), is_on);
}

void draw_toolbar(Workspace& workspace) {
  const auto buttons = [&](std::initializer_list<std::string_view> names, ButtonStyle style) {
    for (const std::string_view name : names) {
      action_button(workspace, name, style);
      ImGui::SameLine();
    }
  };
  buttons({"Open", "Save", "Save as"}, ButtonStyle::kIconAndName);
  gap();
  buttons({"Undo", "Redo"}, ButtonStyle::kIcon);
  gap();
  view_picker(workspace.editor);
  ImGui::SameLine();
  buttons({"Frame"}, ButtonStyle::kIconAndName);
  gap();
  record_button(workspace);
  ImGui::SameLine();
  buttons({"Export", "Turntable", "Picture"}, ButtonStyle::kIconAndName);
}

}  // namespace scumble
