#include "ui/widgets.h"

#include <imgui_internal.h>

#include <algorithm>
#include <cctype>
#include <utility>

#include "ui/pace.h"

namespace scumble {

namespace {

bool is_escape_waiting = false;

bool is_pressed(ImGuiKey key) {
#if IMGUI_VERSION_NUM >= 18700
  return ImGui::IsKeyPressed(key, false);
#else
  return ImGui::IsKeyPressed(ImGui::GetKeyIndex(key), false);
#endif
}

}  // namespace

ImTextureID texture_id(const gl::Texture& texture) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): ImGui takes a texture's name as a pointer
  return reinterpret_cast<ImTextureID>(uintptr_t{texture.id()});
}

std::string caption(std::string_view name) {
  constexpr auto kInFull = std::to_array<std::pair<std::string_view, std::string_view>>({{"fps", "frame rate"},
                                                                                         {"fov", "field of view"},
                                                                                         {"color", "colour"},
                                                                                         {"colors", "colours"},
                                                                                         {"own_color", "own colour"},
                                                                                         {"id", "object id"}});
  const auto* full = std::ranges::find(kInFull, name, [](const auto& entry) { return entry.first; });
  std::string text(full != kInFull.end() ? full->second : name);
  std::ranges::replace(text, '_', ' ');
  text[0] = static_cast<char>(std::toupper(text[0]));
  return text;
}

std::string fitted_text(const std::string& text, float width) {
  if (ImGui::CalcTextSize(text.c_str()).x <= width) return text;
  const char* rest = nullptr;
  ImGui::GetFont()->CalcTextSizeA(em(1), width - em(0.9F), 0, text.c_str(), nullptr, &rest);
  return std::string(text.c_str(), rest) + "…";
}

void heading(const std::string& text) {
  ImGui::PushFont(heading_font());
  ImGui::TextUnformatted(text.c_str());
  ImGui::PopFont();
}

void draw_centered(const std::string& text, glm::vec2 center, const ImVec4& color) {
  const glm::vec2 corner = glm::round(center - glm::vec2(ImGui::CalcTextSize(text.c_str())) / 2.0F);
  ImGui::GetWindowDrawList()->AddText(corner, ImGui::GetColorU32(color), text.c_str());
}

bool is_pointed_at(const std::string& what) {
  constexpr double kRest = 0.45;  // seconds
  static struct {
    std::string what;
    double since = 0;
    int last_frame = 0;
  } pointed;
  if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsAnyItemActive()) return false;
  // In a dialog's first and last frame, what lies behind it still counts as hovered; and ImGui 1.86 aborts on a tooltip
  // then.
  ImGuiWindow* modal = ImGui::GetTopMostPopupModal();
  if (modal != nullptr && !ImGui::IsWindowWithinBeginStackOf(ImGui::GetCurrentWindow(), modal)) return false;
  if (what != pointed.what || ImGui::GetFrameCount() > pointed.last_frame + 1) pointed = {what, ImGui::GetTime()};
  pointed.last_frame = ImGui::GetFrameCount();
  const double left = pointed.since + kRest - ImGui::GetTime();
  // A tooltip takes a frame to find its size, and shows in the next.
  if (left > 0 || -left < ImGui::GetIO().DeltaTime) ask_for_frame(std::max(left, 0.0));
  return left <= 0;
}

void tooltip(const std::string& text) {
  if (!is_pointed_at(text)) return;
  // Beside the panel on the right, whose other rows it would cover.
  if (const float left = ImGui::GetWindowPos().x;
      left > ImGui::GetIO().DisplaySize.x / 2 && left + ImGui::GetWindowWidth() >= ImGui::GetIO().DisplaySize.x) {
    const float share = item_rect().center().y / ImGui::GetIO().DisplaySize.y;
    ImGui::SetNextWindowPos({left - em(0.4F), item_rect().center().y}, ImGuiCond_Always, {1, share});
  }
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(em(22));
  ImGui::TextUnformatted(text.c_str());
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
}

bool selectable_text(const std::string& text, bool is_selected, ImGuiSelectableFlags flags) {
  const glm::vec2 corner = ImGui::GetCursorScreenPos();
  ImGui::PushID(text.c_str());
  const bool is_clicked = ImGui::Selectable("", is_selected, flags);
  ImGui::PopID();
  if (is_selected) ImGui::SetItemDefaultFocus();
  ImGui::GetWindowDrawList()->AddText(corner, ImGui::GetColorU32(ImGuiCol_Text), text.c_str());
  // So that a popup grows to hold it.
  ImVec2& extent = ImGui::GetCurrentWindow()->DC.CursorMaxPos;
  extent.x = std::max(extent.x, corner.x + ImGui::CalcTextSize(text.c_str()).x);
  return is_clicked;
}

bool button(const std::string& label, Tone tone, bool is_on, glm::vec2 size) {
  ImVec4 face = ImGui::GetStyleColorVec4(ImGuiCol_Button);
  ImVec4 lit = ImGui::GetStyleColorVec4(ImGuiCol_ButtonHovered);
  ImVec4 ink = is_on ? kAccentColor : kTextColor;
  if (tone == Tone::kQuiet && !is_on) face.w = 0;
  if (tone == Tone::kChief || tone == Tone::kAlarm) {
    face = tone == Tone::kChief ? kAccentColor : kRecordColor;
    lit = ImLerp(face, {1, 1, 1, 1}, 0.2F);
  }
  if (tone == Tone::kChief) ink = kDeskColor;
  ImGui::PushStyleColor(ImGuiCol_Button, face);
  ImGui::PushStyleColor(ImGuiCol_ButtonHovered, lit);
  ImGui::PushStyleColor(ImGuiCol_ButtonActive, lit);
  ImGui::PushStyleColor(ImGuiCol_Text, ink);
  const bool is_clicked = ImGui::Button(label.c_str(), size);
  ImGui::PopStyleColor(4);
  return is_clicked;
}

bool fold(const std::string& title, bool is_open_at_first) {
  const ImGuiID id = ImGui::GetID(title.c_str());
  ImGuiStorage& chosen = *ImGui::GetStateStorage();
  if (ImGui::InvisibleButton(title.c_str(), {std::max(ImGui::GetContentRegionAvail().x, 1.0F), em(1.7F)}))
    chosen.SetBool(id, !chosen.GetBool(id, is_open_at_first));
  const bool is_open = chosen.GetBool(id, is_open_at_first);
  const Rect row = item_rect();
  const ImVec4& color = is_open || ImGui::IsItemHovered() ? kTextColor : kDimColor;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddLine(row.low, {row.high.x, row.low.y}, ImGui::GetColorU32(ImGuiCol_Separator));
  const float top = std::round(row.low.y + em(0.5F));
  draw_centered(is_open ? icon::kUnfolded : icon::kFolded, {row.low.x + em(0.35F), top + em(0.5F)}, color);
  list.AddText(heading_font(), em(1), {row.low.x + em(1.1F), top}, ImGui::GetColorU32(color), title.c_str());
  return is_open;
}

bool begin_combo(const char* id, const std::string& shown) {
  const glm::vec2 corner = ImGui::GetCursorScreenPos();
  const glm::vec2 size(ImGui::CalcItemWidth(), ImGui::GetFrameHeight());
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const bool is_open = ImGui::BeginCombo(id, "", ImGuiComboFlags_HeightLarge | ImGuiComboFlags_NoArrowButton);
  const glm::vec2 padding = ImGui::GetStyle().FramePadding;
  list.AddText(corner + padding, ImGui::GetColorU32(ImGuiCol_Text), fitted_text(shown, size.x - em(1.8F)).c_str());
  list.AddText(corner + glm::vec2(size.x - em(1.1F), padding.y), ImGui::GetColorU32(kDimColor), icon::kUnfolded);
  return is_open;
}

bool begin_modal(const std::string& title, float width) {
  if (width > 0) ImGui::SetNextWindowSizeConstraints({width, 0}, {width, FLT_MAX});
  if (!ImGui::IsPopupOpen(title.c_str())) ImGui::OpenPopup(title.c_str());
  ImGui::SetNextWindowPos(ImGui::GetMainViewport()->GetCenter(), ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, em(0.4F));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(1), em(0.8F)});
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {em(1), em(0.45F)});
  const bool is_open =
      ImGui::BeginPopupModal(title.c_str(), nullptr, ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove);
  ImGui::PopStyleVar(3);
  if (is_open && (ImGui::IsWindowAppearing() || GImGui->DimBgRatio < 1)) ask_for_frame(0);
  return is_open;
}

void align_buttons(int count, float width) {
  const float all =
      static_cast<float>(count) * (width + ImGui::GetStyle().ItemSpacing.x) - ImGui::GetStyle().ItemSpacing.x;
  // Never past the edge, or a window that fits its contents would grow with each frame.
  ImGui::SetCursorPosX(std::max(std::floor(ImGui::GetWindowContentRegionMax().x - all) - 1, ImGui::GetCursorPosX()));
}

void close_menus_on_escape() {
  is_escape_waiting = is_pressed(ImGuiKey_Escape);
  const ImGuiWindow* modal = ImGui::GetTopMostPopupModal();
  const ImVector<ImGuiPopupData>& open = GImGui->OpenPopupStack;
  const auto* const found = std::ranges::find(open, modal, &ImGuiPopupData::Window);
  const int kept = modal != nullptr ? static_cast<int>(found - open.begin()) + 1 : 0;
  if (open.Size > kept && take_escape()) ImGui::ClosePopupToLevel(kept, true);
}

bool is_enter_pressed() { return is_pressed(ImGuiKey_Enter) && !ImGui::IsWindowAppearing(); }

bool take_escape() { return std::exchange(is_escape_waiting, false); }

}  // namespace scumble
