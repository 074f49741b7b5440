#include "ui/theme.h"

#include <array>
#include <cmath>

#include "core/embedded.h"
#include "core/error.h"

namespace scumble {
namespace {

void add_font(std::string_view name, float pixels, const ImWchar* ranges, bool merge) {
  const auto bytes = find_embedded(name);
  if (!bytes) throw Error("the font {} is missing from this build", name);
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.MergeMode = merge;
  ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes->data()), static_cast<int>(bytes->size()),
                                             std::round(pixels), &config, ranges);
}

ImVec4 grey(float level, float alpha = 1) { return {level, level, level * 1.04F, alpha}; }

void set_colors(ImGuiStyle& style) {
  const auto set = [&](std::initializer_list<ImGuiCol> slots, ImVec4 color) {
    for (const ImGuiCol slot : slots) style.Colors[slot] = color;
  };
  set({ImGuiCol_Text}, grey(0.9F));
  set({ImGuiCol_TextDisabled}, grey(0.58F));
  set({ImGuiCol_WindowBg, ImGuiCol_ScrollbarBg}, grey(0.15F));
  set({ImGuiCol_PopupBg}, grey(0.17F));
  set({ImGuiCol_FrameBg, ImGuiCol_Border, ImGuiCol_Separator}, grey(0.225F));
  set({ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive}, grey(0.265F));
  set({ImGuiCol_FrameBgHovered, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered}, grey(0.32F));
  set({ImGuiCol_FrameBgActive, ImGuiCol_ButtonActive, ImGuiCol_HeaderActive}, grey(0.37F));
  set({ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive, ImGuiCol_NavHighlight}, kAccentColor);
  set({ImGuiCol_SliderGrab, ImGuiCol_PlotHistogram, ImGuiCol_TextSelectedBg},
      {kAccentColor.x, kAccentColor.y, kAccentColor.z, 0.35F});
  set({ImGuiCol_ModalWindowDimBg}, grey(0, 0.55F));
}

}  // namespace

void apply_theme(float scale) {
  // Latin with its accents, Greek, Cyrillic and punctuation, for the names of files.
  static constexpr std::array<ImWchar, 9> kLetters{0x20, 0x24f, 0x370, 0x4ff, 0x1e00, 0x1eff, 0x2010, 0x2027, 0};
  static constexpr std::array<ImWchar, 3> kIcons{0xf000, 0xf24f, 0};
  add_font("inter/Inter-Regular.otf", 16 * scale, kLetters.data(), false);
  add_font("fork-awesome/forkawesome-webfont.ttf", 14 * scale, kIcons.data(), true);

  ImGuiStyle& style = ImGui::GetStyle();
  set_colors(style);
  style.WindowPadding = {10, 8};
  style.FramePadding = {8, 4};
  style.ItemSpacing = {6, 5};
  style.WindowBorderSize = 0;
  style.FrameRounding = style.GrabRounding = style.PopupRounding = 4;
  style.GrabMinSize = 5;
  style.ScrollbarSize = 11;
  style.ScaleAllSizes(scale);
}

void tooltip(const std::string& text) {
  if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsAnyItemActive()) return;
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(em(22));
  ImGui::TextUnformatted(text.c_str());
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
}

bool escape_pressed() {
#if IMGUI_VERSION_NUM >= 18700
  return ImGui::IsKeyPressed(ImGuiKey_Escape);
#else
  return ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Escape));
#endif
}

}  // namespace scumble
