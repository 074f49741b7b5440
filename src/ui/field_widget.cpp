#include "ui/field_widget.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "param/field_text.h"
#include "project/cast.h"
#include "project/fields.h"
#include "project/selection.h"
#include "ui/key_marks.h"
#include "ui/number_widget.h"
#include "ui/picture_widget.h"
#include "ui/polyline_widget.h"
#include "ui/ramp_widget.h"

namespace scumble {
namespace {

constexpr float kResetWidth = 1.3F;  // ems

// From the window's left, where widgets end whether or not there is a scroll bar.
float row_end() { return ImGui::GetWindowWidth() - ImGui::GetStyle().ScrollbarSize - em(kResetWidth + 0.2F); }

void range_widget(const char* id, const ParamInfo& info, Range& range) {
  std::array ends{range.from, range.to};
  number_widget(id, info, ends);
  range = {ends[0], ends[1]};
}

void vector_widget(const char* id, const Field& field, glm::vec3& vector) {
  if (field.path.starts_with("light")) {
    direction_widget(id, vector);
  } else {
    number_widget(id, *field.info, {&vector.x, 3});
  }
}

// One of the names. `usual` is what an empty list stands for.
void name_widget(const char* id, NameList& list, const std::vector<std::string>& offered, const std::string& usual) {
  const std::string shown = list.text.empty() ? usual : list.text;
  if (!begin_combo(id, shown)) return;
  for (const std::string& name : offered) {
    if (selectable_text(name, name == shown)) list.text = name == usual ? "" : name;
  }
  ImGui::EndCombo();
}

// Names to tick. Those that the list has and are not offered are shown too, so that they can be cleared.
void names_widget(const char* id, NameList& list, const std::vector<std::string>& names, const char* unset) {
  if (!begin_combo(id, list.text.empty() ? unset : list.text)) return;
  std::vector<std::string> listed = list.names();
  std::set<std::string> offered(listed.begin(), listed.end());
  for (const std::string& name : names) offered.insert(as_listed(name));
  if (offered.empty()) ImGui::TextDisabled("The model names no objects or materials");
  for (const std::string& name : offered) {
    bool ticked = std::ranges::count(listed, name) > 0;
    ImGui::PushID(name.c_str());
    if (ImGui::Checkbox("##ticked", &ticked)) {
      std::erase(listed, name);
      if (ticked) listed.push_back(name);
      list.text = fmt::format("{}", fmt::join(listed, ","));
    }
    ImGui::PopID();
    ImGui::SameLine();
    ImGui::TextUnformatted(name.c_str());
  }
  ImGui::EndCombo();
}

void list_widget(const char* id, const Field& field, NameList& list, const Project& project) {
  const NameRole role = field.info->names;
  std::vector<std::string> offered = offered_names(project, role, subject_of(project, field.path));
  if (role == NameRole::kCameras) offered.insert(offered.begin(), "(the project's own)");
  if (role == NameRole::kCameras || role == NameRole::kClips) {
    name_widget(id, list, offered, offered.front());
  } else {
    names_widget(id, list, offered, field.info->name == "only" ? "all" : "none");
  }
}

std::string help_for(const Field& field) {
  const bool is_number =
      std::visit(Overloaded{[](int*) { return true; }, [](float*) { return true; }, [](Range*) { return true; },
                            [](glm::vec3*) { return true; }, [](auto) { return false; }},
                 field.value);
  const char* hint = is_number ? "Drag to change it, click to type. " : "";
  if (std::holds_alternative<Ramp*>(field.value)) hint = "Click to add a stop, drag to move it. ";
  if (std::holds_alternative<Polyline*>(field.value))
    hint = "Click to add a point, drag to move it, double-click to remove it. ";
  return fmt::format("{}\n\n{}Right-click to reset.\n{}: {}", field.info->help, hint, field.path, accepted_text(field));
}

// At the end of the row that starts at `top`.
bool reset_button(const Field& field, float top) {
  const ImVec2 next = ImGui::GetCursorScreenPos();
  ImGui::SetCursorScreenPos({ImGui::GetWindowPos().x + row_end(), top});
  const bool is_clicked =
      ImGui::InvisibleButton(("##reset " + field.path).c_str(), {em(kResetWidth), ImGui::GetFrameHeight()});
  draw_centered(icon::kUndo, item_rect().center() + glm::vec2(em(0.15F), 0),
                ImGui::IsItemHovered() ? kTextColor : kFaintColor);
  tooltip("Reset it.");
  ImGui::SetCursorScreenPos(next);
  return is_clicked;
}

}  // namespace

void choice_widget(const char* id, std::span<const std::string_view> choices, unsigned char& index) {
  if (!begin_combo(id, caption(choices[index]))) return;
  for (size_t i = 0; i < choices.size(); ++i) {
    if (ImGui::Selectable(caption(choices[i]).c_str(), i == index)) index = static_cast<unsigned char>(i);
  }
  ImGui::EndCombo();
}

void row_label(std::string_view name) {
  ImGui::AlignTextToFramePadding();
  ImGui::TextUnformatted(caption(name).c_str());
  ImGui::SameLine();
  ImGui::SetCursorPosX(label_width());
  ImGui::SetNextItemWidth(row_end() - label_width());
}

void value_widget(Workspace& workspace, const Field& field, const Project& project) {
  const ParamInfo& info = *field.info;
  const std::string label = "##" + field.path;
  const char* id = label.c_str();
  std::visit(Overloaded{
                 [&](bool* value) { ImGui::Checkbox(id, value); },
                 [&](int* value) { number_widget(id, info, *value); },
                 [&](float* value) { number_widget(id, info, {value, 1}); },
                 [&](Range* value) { range_widget(id, info, *value); },
                 [&](glm::vec3* value) { vector_widget(id, field, *value); },
                 [&](Color* value) { color_widget(id, *value); },
                 [&](Ramp* value) { ramp_widget(id, *value); },
                 [&](Polyline* value) { polyline_widget(id, *value); },
                 [&](NameList* value) { list_widget(id, field, *value, project); },
                 [&](ImageRef*) { picture_widget(workspace, field, project); },
                 [&](ChoiceRef value) { choice_widget(id, info.choices, *value.index); },
             },
             field.value);
}

namespace {

void draw_row(Workspace& workspace, const Project& project, const Field& field, const Field& usual,
              std::string_view label, const std::function<void()>& draw_key) {
  ImGui::BeginGroup();
  row_label(label.empty() ? field.info->name : label);
  value_widget(workspace, field, project);
  ImGui::EndGroup();
  const float top = item_rect().low.y;
  bool resets = ImGui::IsItemClicked(ImGuiMouseButton_Right);
  // The key's button lies over the end of the label, with help of its own.
  const float across = ImGui::GetIO().MousePos.x - ImGui::GetWindowPos().x - label_width();
  if (ImGui::IsItemHovered() && (across > 0 || across < -em(1))) tooltip(help_for(field));
  draw_key();
  const std::string usual_text = value_text(usual);
  if (value_text(field) == usual_text) return;
  resets = reset_button(field, top) || resets;
  if (resets) set_from_text(field, usual_text);
}

}  // namespace

void field_row(Workspace& workspace, Project& draft, const Field& field, const Field& usual, std::string_view label) {
  draw_row(workspace, draft, field, usual, label, [&] {
    if (workspace.editor.take() == nullptr) key_button(draft, field.path, workspace.editor.playhead.frame());
  });
}

void setting_row(Workspace& workspace, const Project& project, const Field& field, const Field& usual) {
  draw_row(workspace, project, field, usual, {}, [] {});
}

}  // namespace scumble
