#include "ui/ramp_widget.h"

#include <algorithm>
#include <cmath>
#include <string>

#include "ui/widgets.h"

namespace scumble {
namespace {

ImU32 packed(Color color) { return IM_COL32(color.bytes.r, color.bytes.g, color.bytes.b, 255); }

// Where the bar lies on screen.
struct Bar {
  ImVec2 low;
  ImVec2 high;
  float x_of(float place) const { return std::lerp(low.x, high.x, place / 100); }
  float place_of(float x) const { return std::clamp(std::round(100 * (x - low.x) / (high.x - low.x)), 0.0F, 100.0F); }
};

void draw_bar(const Bar& bar, const Ramp& ramp, size_t chosen) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  for (size_t i = 0; i <= ramp.stops.size(); ++i) {
    const RampStop from = i > 0 ? ramp.stops[i - 1] : RampStop{0, ramp.stops.front().color};
    const RampStop to = i < ramp.stops.size() ? ramp.stops[i] : RampStop{100, from.color};
    list.AddRectFilledMultiColor({bar.x_of(from.place), bar.low.y}, {bar.x_of(to.place), bar.high.y},
                                 packed(from.color), packed(to.color), packed(to.color), packed(from.color));
  }
  for (size_t i = 0; i < ramp.stops.size(); ++i) {
    const ImVec2 center(bar.x_of(ramp.stops[i].place), bar.high.y);
    list.AddCircleFilled(center, em(0.4F),
                         i == chosen ? ImGui::GetColorU32(kAccentColor) : IM_COL32(215, 215, 215, 255));
    list.AddCircleFilled(center, em(0.27F), packed(ramp.stops[i].color));
  }
}

// The stop under the pointer, or else a new one there, if there is room.
size_t grab_stop(const Bar& bar, Ramp& ramp, float x) {
  std::vector<RampStop>& stops = ramp.stops;
  const auto gap = [&](const RampStop& stop) { return std::abs(bar.x_of(stop.place) - x); };
  auto stop = std::ranges::min_element(stops, {}, gap);
  if (gap(*stop) > em(0.5F) && stops.size() < kMostRampStops) {
    const float place = bar.place_of(x);
    stop = stops.insert(std::ranges::upper_bound(stops, place, {}, &RampStop::place), {place, ramp.at(place)});
  }
  return stop - stops.begin();
}

// Says where the stop is in the list afterwards.
size_t move_stop(std::vector<RampStop>& stops, size_t index, float place) {
  stops[index].place = place;
  for (; index > 0 && stops[index - 1].place > place; --index) std::swap(stops[index - 1], stops[index]);
  for (; index + 1 < stops.size() && stops[index + 1].place < place; ++index) std::swap(stops[index + 1], stops[index]);
  return index;
}

}  // namespace

void color_widget(const char* id, Color& color) {
  glm::vec3 unit = color.unit();
  if (ImGui::ColorEdit3(id, &unit.r, ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_NoOptions))
    color = Color::from_unit(unit);
}

void ramp_widget(const char* id, Ramp& ramp) {
  const ImGuiID key = ImGui::GetID(id);
  size_t chosen = std::min<size_t>(ImGui::GetStateStorage()->GetInt(key), ramp.stops.size() - 1);
  const float width = ImGui::CalcItemWidth();
  ImGui::BeginGroup();
  ImGui::InvisibleButton(id, {std::max(width, em(2)), em(1.8F)});
  const float margin = em(0.4F);
  const Bar bar{{ImGui::GetItemRectMin().x + margin, ImGui::GetItemRectMin().y},
                {ImGui::GetItemRectMax().x - margin, ImGui::GetItemRectMax().y - margin}};
  const float x = ImGui::GetIO().MousePos.x;
  if (ImGui::IsItemActivated()) chosen = grab_stop(bar, ramp, x);
  if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 2))
    chosen = move_stop(ramp.stops, chosen, bar.place_of(x));
  draw_bar(bar, ramp, chosen);

  ImGui::SetNextItemWidth(width - em(2.1F));
  color_widget((id + std::string(".color")).c_str(), ramp.stops[chosen].color);
  ImGui::SameLine(0, em(0.2F));
  ImGui::BeginDisabled(ramp.stops.size() == 1);
  if (ImGui::Button((icon::kTrash + ("#" + (id + std::string(".remove")))).c_str(), {em(1.9F), 0})) {
    ramp.stops.erase(ramp.stops.begin() + static_cast<ptrdiff_t>(chosen));
  }
  ImGui::EndDisabled();
  ImGui::EndGroup();
  ImGui::GetStateStorage()->SetInt(key, static_cast<int>(chosen));
}

}  // namespace scumble
