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

ImVec4 grey(float level, float alpha = 1) { return {level, level, level * 1.05F, alpha}; }

void set_colors(ImGuiStyle& style) {
  const auto set = [&](std::initializer_list<ImGuiCol> slots, ImVec4 color) {
    for (const ImGuiCol slot : slots) style.Colors[slot] = color;
  };
  set({ImGuiCol_Text}, kTextColor);
  set({ImGuiCol_TextDisabled}, kDimColor);
  set({ImGuiCol_WindowBg}, grey(0.145F));
  set({ImGuiCol_ScrollbarBg}, grey(0, 0));
  set({ImGuiCol_PopupBg}, grey(0.165F));
  set({ImGuiCol_FrameBg, ImGuiCol_Separator, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive}, grey(0.215F));
  set({ImGuiCol_Button, ImGuiCol_Header}, grey(0.25F));
  set({ImGuiCol_FrameBgHovered, ImGuiCol_Border}, grey(0.275F));
  set({ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_ScrollbarGrab}, grey(0.31F));
  set({ImGuiCol_FrameBgActive, ImGuiCol_ButtonActive, ImGuiCol_HeaderActive}, grey(0.35F));
  set({ImGuiCol_CheckMark, ImGuiCol_NavHighlight}, kAccentColor);
  set({ImGuiCol_PlotHistogram, ImGuiCol_TextSelectedBg}, {kAccentColor.x, kAccentColor.y, kAccentColor.z, 0.3F});
  set({ImGuiCol_ModalWindowDimBg}, grey(0, 0.55F));
}

}  // namespace

void apply_theme(float scale, float pixels_per_unit) {
  // Latin with its accents, Greek, Cyrillic, punctuation and arrows, for the names of files and keys.
  static constexpr std::array<ImWchar, 11> kLetters{0x20,   0x24f,  0x370,  0x4ff,  0x1e00, 0x1eff,
                                                    0x2010, 0x203a, 0x2190, 0x2193, 0};
  static constexpr std::array<ImWchar, 3> kIcons{0xf000, 0xf24f, 0};
  ImGuiIO& io = ImGui::GetIO();
  io.Fonts->Clear();
  add_font("inter/Inter-Regular.otf", kFontPixels * scale, kLetters.data(), false);
  add_font("fork-awesome/forkawesome-webfont.ttf", 14 * scale, kIcons.data(), true);
  add_font("inter/Inter-SemiBold.otf", kFontPixels * scale, kLetters.data(), false);
  io.FontGlobalScale = 1 / pixels_per_unit;

  ImGuiStyle& style = ImGui::GetStyle() = {};
  set_colors(style);
  style.WindowPadding = {10, 8};
  style.FramePadding = {8, 4};
  style.ItemSpacing = {6, 5};
  style.WindowMinSize = {1, 1};
  style.WindowBorderSize = 0;
  style.FrameRounding = style.PopupRounding = 4;
  style.ScrollbarSize = 10;
  style.DisabledAlpha = 0.4F;
  style.ScaleAllSizes(scale / pixels_per_unit);
}

ImFont* heading_font() { return ImGui::GetIO().Fonts->Fonts.back(); }

}  // namespace scumble
