#include "ui/field_widget.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <set>

#include "io/project_images.h"
#include "param/field_text.h"
#include "project/cast.h"
#include "project/fields.h"
#include "ui/ramp_widget.h"
#include "ui/theme.h"

namespace scumble {
namespace {

// "back_faces" reads "Back faces".
std::string caption(std::string_view name) {
  std::string text(name);
  std::ranges::replace(text, '_', ' ');
  text[0] = static_cast<char>(std::toupper(text[0]));
  return text;
}

// The tooltip gives the unit in full.
std::string number_format(std::string number, std::string_view unit) {
  if (unit.starts_with('%')) return number + "%%";
  if (!unit.empty() && !unit.starts_with("°")) number += ' ';
  return number + std::string(unit);
}

ImGuiSliderFlags slider_flags(const ParamInfo& info) {
  return ImGuiSliderFlags_AlwaysClamp | (info.logarithmic ? ImGuiSliderFlags_Logarithmic : ImGuiSliderFlags_None);
}

void float_widget(const char* id, const ParamInfo& info, float* values, int count) {
  const float span = info.max - info.min;
  const bool too_wide_to_slide = span > 10000 && !info.logarithmic;
  const bool fine = info.logarithmic || too_wide_to_slide || span <= 20;
  const char* digits = info.name == "fps" ? "%.3f" : "%.2f";  // for 23.976
  const std::string format = number_format(fine ? digits : "%.0f", count < 3 ? info.unit : "");
  if (too_wide_to_slide) {
    ImGui::DragScalarN(id, ImGuiDataType_Float, values, count, info.unit == "°" ? 0.5F : 0.01F, &info.min, &info.max,
                       format.c_str(), slider_flags(info));
  } else {
    ImGui::SliderScalarN(id, ImGuiDataType_Float, values, count, &info.min, &info.max, format.c_str(),
                         slider_flags(info));
  }
}

void range_widget(const char* id, const ParamInfo& info, Range& range) {
  std::array ends{range.from, range.to};
  float_widget(id, info, ends.data(), 2);
  range = {ends[0], ends[1]};
}

// One of the names. `usual` is what an empty list stands for.
void name_widget(const char* id, NameList& list, const std::vector<std::string>& offered, const std::string& usual) {
  const std::string shown = list.text.empty() ? usual : list.text;
  if (!ImGui::BeginCombo(id, shown.c_str(), ImGuiComboFlags_HeightLarge)) return;
  for (const std::string& name : offered) {
    const float left = ImGui::GetCursorPosX();
    ImGui::PushID(name.c_str());
    if (ImGui::Selectable("", name == shown)) list.text = name == usual ? "" : name;
    if (name == shown) ImGui::SetItemDefaultFocus();
    ImGui::PopID();
    ImGui::SameLine(left);
    ImGui::TextUnformatted(name.c_str());  // not the label, where ## would cut a name short
  }
  ImGui::EndCombo();
}

// Names to tick. Those that the list has and are not offered are shown too, so that they can be cleared.
void names_widget(const char* id, NameList& list, std::vector<std::string> names) {
  if (!ImGui::BeginCombo(id, list.text.c_str(), ImGuiComboFlags_HeightLarge)) return;
  std::vector<std::string> listed = list.names();
  std::set<std::string> offered(listed.begin(), listed.end());
  for (std::string& name : names) {
    // A comma would end the name.
    std::ranges::replace(name, ',', '?');
    offered.insert(name);
  }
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
    names_widget(id, list, offered);
  }
}

bool image_widget(const char* id, ImageRole role, ImageRef& reference) {
  const auto shown = [](const std::string& source) {
    return source.empty() ? "none" : std::filesystem::path(source).filename().string();
  };
  if (!ImGui::BeginCombo(id, shown(reference.source).c_str(), ImGuiComboFlags_HeightLarge)) return false;
  std::vector<std::string> sources = built_in_images(role);
  if (role != ImageRole::kBrush) sources.insert(sources.begin(), "");
  for (const std::string& source : sources) {
    if (ImGui::Selectable(shown(source).c_str(), source == reference.source) && source != reference.source)
      reference = {source};
  }
  const bool wants_file = ImGui::Selectable("From a file…");
  ImGui::EndCombo();
  return wants_file;
}

}  // namespace

void choice_widget(const char* id, std::span<const std::string_view> choices, unsigned char& index) {
  if (!ImGui::BeginCombo(id, caption(choices[index]).c_str(), ImGuiComboFlags_HeightLarge)) return;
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
  ImGui::SetNextItemWidth(-FLT_MIN);
}

bool value_widget(const Field& field, const Project& project) {
  const ParamInfo& info = *field.info;
  const std::string label = "##" + field.path;
  const char* id = label.c_str();
  bool wants_file = false;

  std::visit(Overloaded{
                 [&](bool* value) { ImGui::Checkbox(id, value); },
                 [&](int* value) {
                   ImGui::SliderInt(
                       id, value, static_cast<int>(info.min), static_cast<int>(info.max),
                       number_format("%d", *value == 1 && info.unit == "frames" ? "frame" : info.unit).c_str(),
                       slider_flags(info));
                 },
                 [&](float* value) { float_widget(id, info, value, 1); },
                 [&](Range* value) { range_widget(id, info, *value); },
                 [&](glm::vec3* value) { float_widget(id, info, &value->x, 3); },
                 [&](Color* value) { color_widget(id, *value); },
                 [&](Ramp* value) { ramp_widget(id, *value); },
                 [&](NameList* value) { list_widget(id, field, *value, project); },
                 [&](ImageRef* value) { wants_file = image_widget(id, info.role, *value); },
                 [&](ChoiceRef value) { choice_widget(id, info.choices, *value.index); },
             },
             field.value);
  return wants_file;
}

bool field_widget(const Field& field, const Field& usual, const Project& project) {
  const ParamInfo& info = *field.info;
  ImGui::BeginGroup();
  row_label(info.name);
  const bool wants_file = value_widget(field, project);
  ImGui::EndGroup();
  if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) set_from_text(field, value_text(usual));
  // The key's button lies over the end of the label, with help of its own.
  const float across = ImGui::GetIO().MousePos.x - ImGui::GetWindowPos().x - label_width();
  if (ImGui::IsItemHovered() && (across > 0 || across < -em(1))) {
    const char* hint = std::holds_alternative<Ramp*>(field.value) ? "Click to add a stop, drag to move it"
                                                                  : "Ctrl+click to type a number";
    tooltip(fmt::format("{}\n\n{}: {}\n{}, right-click to reset.", info.help, field.path, accepted_text(field), hint));
  }
  return wants_file;
}

}  // namespace scumble
