// The small modal windows.
#include <fmt/core.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <cmath>

#include "core/text.h"
#include "io/files.h"
#include "io/project_file.h"
#include "ui/actions.h"
#include "ui/panels.h"

namespace scumble {
namespace {

glm::vec2 button_size() { return {std::round(em(6.5F)), 0}; }

void end_modal(bool is_done) {
  if (is_done) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

void draw_question(Workspace& workspace) {
  const Question question = workspace.question.value_or(Question{});  // a copy, since answering ends it
  if (!begin_modal(question.title, em(26))) return;
  const glm::vec2 size(std::round(em(question.save_first ? 6.5F : 8.5F)), 0);
  ImGui::PushTextWrapPos(em(25));
  ImGui::TextUnformatted(question.text.c_str());
  ImGui::PopTextWrapPos();
  ImGui::Spacing();
  align_buttons(question.save_first ? 3 : 2, size.x);
  const bool discard = button(question.yes, Tone::kUsual, false, size);
  ImGui::SameLine();
  const bool cancel = button(question.no, Tone::kUsual, false, size) || take_escape();
  ImGui::SameLine();
  const bool save = question.save_first && (button("Save", Tone::kChief, false, size) || is_enter_pressed());
  end_modal(cancel || discard || save);
  if (cancel || discard || save) workspace.question.reset();
  if (discard) question.go_ahead();
  if (save) question.save_first();
}

void draw_recovery(Workspace& workspace) {
  constexpr size_t kMostShown = 6;
  if (!begin_modal("Recover your work")) return;
  ImGui::TextUnformatted("Scumble was closed before these changes were saved.");
  ImGui::Spacing();
  std::vector<LeftWork>& left = workspace.left_work;
  std::optional<LeftWork> recovered;
  for (size_t i = 0; i < std::min(left.size(), kMostShown); ++i) {
    ImGui::AlignTextToFramePadding();
    heading(fitted_text(left[i].name, em(12)));
    if (!left[i].file.empty()) tooltip(left[i].file);
    ImGui::SameLine(em(13.5F));
    ImGui::TextDisabled("%s", left[i].when.c_str());
    ImGui::SameLine(em(25));
    const bool discards = button(fmt::format("Discard##{}", i), Tone::kUsual, false, button_size());
    ImGui::SameLine();
    if (button(fmt::format("Recover##{}", i), i == 0 ? Tone::kChief : Tone::kUsual, false, button_size()))
      recovered = left[i];
    // The second click of a double one would fall on the row that has moved up.
    if (!discards || ImGui::GetIO().MouseClickedLastCount[ImGuiMouseButton_Left] > 1) continue;
    Autosave::discard(left[i]);
    left.erase(left.begin() + static_cast<ptrdiff_t>(i));
  }
  ImGui::Spacing();
  if (is_enter_pressed() && !left.empty()) recovered = left.front();
  const bool later = button("Ask me next time") || take_escape();
  if (later || recovered) left.clear();
  end_modal(left.empty());
  if (recovered) workspace.autosave.recover(*recovered, workspace.editor);
}

void draw_style_name(Workspace& workspace, Naming& naming) {
  if (!begin_modal("Save my style", em(24))) return;
  ImGui::TextUnformatted("It joins the gallery, and fits any model.");
  if (std::exchange(naming.is_new, false)) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(em(22));
  bool accepts = ImGui::InputTextWithHint("##style name", "A name", &naming.text, ImGuiInputTextFlags_EnterReturnsTrue);
  const bool replaces = is_there(user_style_file(std::string(trim(naming.text))));
  ImGui::PushTextWrapPos(em(23));
  ImGui::TextColored(kAccentColor, "%s", replaces ? "You have a style of that name." : naming.problem.c_str());
  ImGui::PopTextWrapPos();
  accepts = accepts && !replaces;  // that takes a click
  align_buttons(2, button_size().x);
  bool is_done = button("Cancel", Tone::kUsual, false, button_size()) || take_escape();
  ImGui::SameLine();
  if (button(replaces ? "Replace###accept" : "Save###accept", Tone::kChief, false, button_size()) || accepts) {
    is_done = workspace.editor.save_style(naming.text);
    naming = {.text = naming.text, .problem = workspace.editor.message().text};
    workspace.shelf.list_styles();
  }
  end_modal(is_done);
  if (is_done) workspace.style_name.reset();
}

void draw_shortcut(const char* what, const char* keys) {
  const float left = ImGui::GetCursorScreenPos().x;
  ImGui::TextUnformatted(what);
  ImGui::GetWindowDrawList()->AddText({left + em(8.2F), item_rect().low.y}, ImGui::GetColorU32(kAccentColor), keys);
}

void draw_action_shortcuts(const ActionGroup& group) {
  heading(group.title);
  for (const Action& action : group.actions) {
    if (*action.shortcut != '\0') draw_shortcut(action.name, action.shortcut);
  }
  ImGui::Dummy({em(14.3F), em(0.3F)});
}

void draw_shortcut_sheet(Workspace& workspace) {
  constexpr auto kPointer = std::to_array<std::pair<const char*, const char*>>({{"Orbit", "Drag"},
                                                                                {"Pan", "Right-drag"},
                                                                                {"Zoom", "Scroll"},
                                                                                {"Move the light", "Drag the sun"},
                                                                                {"Select an object", "Click"},
                                                                                {"Set the pivot", "Double-click"},
                                                                                {"Set the focus", "Ctrl+click"},
                                                                                {"Type a number", "Click it"},
                                                                                {"Reset a setting", "Right-click"}});
  constexpr auto kPainting = std::to_array<std::pair<const char*, const char*>>({{"Orbit", "Right-drag"},
                                                                                 {"Pan", "Shift-drag"},
                                                                                 {"Pick a colour", "Ctrl+click"},
                                                                                 {"Give up a stroke", "Escape"}});
  if (!begin_modal("Shortcuts")) return;
  const std::span<const ActionGroup> groups = action_groups();
  ImGui::BeginGroup();
  heading("Pointer");
  for (const auto& [what, how] : kPointer) draw_shortcut(what, how);
  ImGui::Dummy({em(14.3F), em(0.3F)});
  draw_action_shortcuts(groups[0]);
  ImGui::EndGroup();
  ImGui::SameLine();
  ImGui::BeginGroup();
  draw_action_shortcuts(groups[1]);
  draw_action_shortcuts(groups[3]);
  ImGui::EndGroup();
  ImGui::SameLine();
  ImGui::BeginGroup();
  draw_action_shortcuts(groups[2]);
  draw_shortcut("Painting, plain…", "1 to 9");
  ImGui::EndGroup();
  ImGui::SameLine();
  ImGui::BeginGroup();
  draw_action_shortcuts(groups[4]);
  for (const auto& [what, how] : kPainting) draw_shortcut(what, how);
  ImGui::EndGroup();
  align_buttons(1, button_size().x);
  workspace.shows.shortcuts =
      !button("Close", Tone::kChief, false, button_size()) && !take_escape() && !is_enter_pressed();
  end_modal(!workspace.shows.shortcuts);
}

}  // namespace

bool has_dialog(const Workspace& workspace) {
  return workspace.question || workspace.dialog.is_shown() || !workspace.left_work.empty() || workspace.style_name;
}

void draw_dialogs(Workspace& workspace) {
  if (workspace.question) {
    draw_question(workspace);
  } else if (workspace.dialog.is_shown()) {
    workspace.dialog.draw();
  } else if (!workspace.left_work.empty()) {
    draw_recovery(workspace);
  } else if (workspace.style_name) {
    draw_style_name(workspace, *workspace.style_name);
  } else if (workspace.shows.shortcuts) {
    draw_shortcut_sheet(workspace);
  }
}

}  // namespace scumble
