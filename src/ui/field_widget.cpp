#include "ui/field_widget.h"

#include <fmt/core.h>
#include <glm/common.hpp>

#include <algorithm>
#include <cctype>
#include <filesystem>

#include "io/project_images.h"
#include "param/field_text.h"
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
  const std::string format = number_format(fine ? "%.2f" : "%.0f", count < 3 ? info.unit : "");
  if (too_wide_to_slide) {
    ImGui::DragScalarN(id, ImGuiDataType_Float, values, count, 0.01F, &info.min, &info.max, format.c_str(),
                       slider_flags(info));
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

void color_widget(const char* id, Color& color) {
  glm::vec3 unit = color.unit();
  if (ImGui::ColorEdit3(id, &unit.r, ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_NoOptions)) {
    color.bytes = glm::clamp(unit, 0.0F, 1.0F) * 255.0F + 0.5F;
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
  if (!ImGui::BeginCombo(id, caption(choices[index]).c_str())) return;
  for (size_t i = 0; i < choices.size(); ++i) {
    if (ImGui::Selectable(caption(choices[i]).c_str(), i == index)) index = static_cast<unsigned char>(i);
  }
  ImGui::EndCombo();
}

void row_label(std::string_view name) {
  ImGui::AlignTextToFramePadding();
  ImGui::TextUnformatted(caption(name).c_str());
  ImGui::SameLine();
  ImGui::SetCursorPosX(em(6.9F));
  ImGui::SetNextItemWidth(-FLT_MIN);
}

bool field_widget(const Field& field, const Field& usual) {
  const ParamInfo& info = *field.info;
  const std::string label = "##" + field.path;
  const char* id = label.c_str();
  bool wants_file = false;
  ImGui::BeginGroup();
  row_label(info.name);
  std::visit(Overloaded{
                 [&](bool* value) { ImGui::Checkbox(id, value); },
                 [&](int* value) {
                   ImGui::SliderInt(id, value, static_cast<int>(info.min), static_cast<int>(info.max),
                                    number_format("%d", info.unit).c_str(), slider_flags(info));
                 },
                 [&](float* value) { float_widget(id, info, value, 1); },
                 [&](Range* value) { range_widget(id, info, *value); },
                 [&](glm::vec3* value) { float_widget(id, info, &value->x, 3); },
                 [&](Color* value) { color_widget(id, *value); },
                 [&](ImageRef* value) { wants_file = image_widget(id, info.role, *value); },
                 [&](ChoiceRef value) { choice_widget(id, info.choices, *value.index); },
             },
             field.value);
  ImGui::EndGroup();
  if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) set_from_text(field, value_text(usual));
  if (ImGui::IsItemHovered()) {
    tooltip(fmt::format("{}\n\n{}: {}\nCtrl+click to type a number, right-click to reset.", info.help, field.path,
                        accepted_text(field)));
  }
  return wants_file;
}

}  // namespace scumble
