#include "ui/number_widget.h"

#include <imgui_internal.h>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

#include "ui/widgets.h"

namespace scumble {
namespace {

// Such as a position, whose range is only a guard.
bool is_boundless(const ParamInfo& info) { return info.max - info.min > 10000 && !info.logarithmic; }

const char* digits_for(const ParamInfo& info, float value) {
  if (info.name == "fps") return value == std::round(value) ? "%.0f" : "%.3f";  // for 23.976
  if (info.logarithmic && info.min >= 1) return info.min >= 5 || value >= 20 ? "%.0f" : "%.1f";
  if (info.logarithmic && info.min > 0 && value >= 10) return "%.1f";
  return info.logarithmic || info.max - info.min <= 20 || (is_boundless(info) && info.unit != "°") ? "%.2f" : "%.0f";
}

// The tooltip gives the unit in full.
std::string with_unit(std::string digits, std::string_view unit) {
  if (unit.starts_with('%')) return digits + "%%";
  if (!unit.empty() && !unit.starts_with("°") && unit != "×") digits += ' ';
  return digits + std::string(unit);
}

// `least` is where a logarithmic scale that starts at 0 begins to rise.
float share_of(const ParamInfo& info, float value, float least) {
  if (!info.logarithmic) return (value - info.min) / (info.max - info.min);
  const float low = std::max(info.min, least);
  return std::log(std::max(value, low) / low) / std::log(info.max / low);
}

template <class Number>
void draw_bar(const char* id, const ParamInfo& info, Number& value, std::string format) {
  // A typed fraction shows, though a drag moves by whole numbers.
  if (format.starts_with("%.0f") && ImGui::GetActiveID() != ImGui::GetID(id) && !info.name.empty() &&
      std::abs(static_cast<float>(value) - std::round(static_cast<float>(value))) > 0.05F)
    format[2] = '1';
  if (value == 0 && !info.zero.empty()) format = std::string(info.zero) + "##" + format;
  constexpr bool kIsWhole = std::is_integral_v<Number>;
  const glm::vec2 corner = ImGui::GetCursorScreenPos();
  const glm::vec2 size(ImGui::CalcItemWidth(), ImGui::GetFrameHeight());
  const auto low = static_cast<Number>(info.min);
  const auto high = static_cast<Number>(info.max);
  const float unbounded_speed = info.unit == "°" ? 0.5F : 0.01F;
  const float speed = is_boundless(info) ? unbounded_speed : (info.max - info.min) / std::max(size.x, em(10));

  // The fill goes between the box and its text, so the box is drawn here.
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const float rounding = ImGui::GetStyle().FrameRounding;
  list.AddRectFilled(corner, corner + size, ImGui::GetColorU32(ImGuiCol_FrameBg), rounding);
  if (!is_boundless(info)) {
    const auto x_of = [&](float number) {
      return std::round(corner.x + size.x * std::clamp(share_of(info, number, kIsWhole ? 0.1F : 0.01F), 0.0F, 1.0F));
    };
    const float zero = x_of(std::max(info.min, 0.0F));
    const float end = x_of(static_cast<float>(value));
    list.PushClipRect({std::min(zero, end), corner.y}, {std::max(zero, end), corner.y + size.y}, true);
    list.AddRectFilled(corner, corner + size, ImGui::GetColorU32(ImVec4(0.37F, 0.33F, 0.28F, 1)), rounding);
    list.PopClipRect();
  }
  ImGui::PushStyleColor(ImGuiCol_FrameBg, 0);
  for (const ImGuiCol slot : {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive})
    ImGui::PushStyleColor(slot, IM_COL32(255, 255, 255, 16));
  ImGui::DragScalar(id, kIsWhole ? ImGuiDataType_S32 : ImGuiDataType_Float, &value, speed, &low, &high, format.c_str(),
                    ImGuiSliderFlags_AlwaysClamp | (info.logarithmic ? ImGuiSliderFlags_Logarithmic : 0));
  ImGui::PopStyleColor(3);
  if (ImGui::IsItemHovered() && !ImGui::GetIO().WantTextInput) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
}

// Calls draw(id, index) for each, with its share of the width.
template <class Draw>
void side_by_side(const char* id, size_t count, Draw draw) {
  const float gap = em(0.2F);
  const float width = (ImGui::CalcItemWidth() + gap) / static_cast<float>(count) - gap;
  for (size_t i = 0; i < count; ++i) {
    if (i > 0) ImGui::SameLine(0, gap);
    ImGui::SetNextItemWidth(std::floor(width));
    draw((id + (i > 0 ? std::to_string(i) : "")).c_str(), i);
  }
}

}  // namespace

void number_widget(const char* id, const ParamInfo& info, std::span<float> values) {
  side_by_side(id, values.size(), [&](const char* own_id, size_t i) {
    const bool has_room = values.size() < 3 || info.unit == "°";
    draw_bar(own_id, info, values[i], with_unit(digits_for(info, values[i]), has_room ? info.unit : ""));
  });
}

void number_widget(const char* id, const ParamInfo& info, int& value) {
  draw_bar(id, info, value, with_unit("%d", value == 1 && info.unit == "frames" ? "frame" : info.unit));
}

void direction_widget(const char* id, glm::vec3& direction) {
  constexpr std::array kAngles{ParamInfo{.min = -180, .max = 180}, ParamInfo{.min = -89, .max = 89}};
  constexpr std::array kFormats{"%.0f° across", "%.0f° up"};
  const glm::vec2 before = glm::degrees(
      glm::vec2(std::atan2(direction.x, direction.z), std::atan2(direction.y, std::hypot(direction.x, direction.z))));
  glm::vec2 angles = before;
  side_by_side(id, 2, [&](const char* own_id, size_t i) {
    draw_bar(own_id, kAngles.at(i), angles[static_cast<int>(i)], kFormats.at(i));
  });
  if (angles == before) return;
  angles = glm::radians(angles);
  direction = {std::cos(angles.y) * std::sin(angles.x), std::sin(angles.y), std::cos(angles.y) * std::cos(angles.x)};
}

}  // namespace scumble
