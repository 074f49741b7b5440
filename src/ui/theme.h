#pragma once

#include <imgui.h>

#include <string>

namespace scumble {

// Neutral greys, which do not sway the eye's judgement of the painting.
inline const ImVec4 kDeskColor{0.105F, 0.105F, 0.11F, 1};
inline const ImVec4 kAccentColor{0.9F, 0.64F, 0.3F, 1};
inline const ImVec4 kErrorColor{1, 0.46F, 0.42F, 1};
inline const ImVec4 kRecordColor{0.72F, 0.2F, 0.18F, 1};

// From Fork Awesome.
namespace icon {
inline constexpr const char* kOpen = "\uf07c";
inline constexpr const char* kSave = "\uf0c7";
inline constexpr const char* kUndo = "\uf0e2";
inline constexpr const char* kRedo = "\uf01e";
inline constexpr const char* kFrame = "\uf0b2";
inline constexpr const char* kRecord = "\uf111";
inline constexpr const char* kStop = "\uf04d";
inline constexpr const char* kFilm = "\uf008";
inline constexpr const char* kTurntable = "\uf021";
inline constexpr const char* kPicture = "\uf03e";
inline constexpr const char* kFolder = "\uf07b";
inline constexpr const char* kFile = "\uf016";
inline constexpr const char* kCopy = "\uf24d";
inline constexpr const char* kTrash = "\uf014";
inline constexpr const char* kAdd = "\uf067";
inline constexpr const char* kPlay = "\uf04b";
inline constexpr const char* kPause = "\uf04c";
inline constexpr const char* kFirst = "\uf049";
inline constexpr const char* kPrevious = "\uf048";
inline constexpr const char* kNext = "\uf051";
inline constexpr const char* kLoop = "\uf079";
inline constexpr const char* kCamera = "\uf03d";
inline constexpr const char* kUp = "\uf062";
inline constexpr const char* kDown = "\uf063";
}  // namespace icon

// Sets the fonts, colours and spacing. `scale` is 1 at 96 dpi.
void apply_theme(float scale);

// A length in font heights, which follows the screen's scale.
inline float em(float count) { return count * ImGui::GetFontSize(); }

// From the left of a panel to where the widgets of its rows start.
inline float label_width() { return em(8.6F); }

// For the item just drawn.
void tooltip(const std::string& text);

bool escape_pressed();

}  // namespace scumble
