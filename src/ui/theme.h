#pragma once

#include <imgui.h>

namespace scumble {

// Neutral greys, which do not sway the eye's judgement of the painting.
inline const ImVec4 kDeskColor{0.095F, 0.095F, 0.1F, 1};
inline const ImVec4 kTextColor{0.88F, 0.88F, 0.9F, 1};
inline const ImVec4 kDimColor{0.6F, 0.6F, 0.63F, 1};
inline const ImVec4 kFaintColor{0.38F, 0.38F, 0.4F, 1};
inline const ImVec4 kAccentColor{0.92F, 0.67F, 0.33F, 1};
inline const ImVec4 kErrorColor{1, 0.46F, 0.42F, 1};
inline const ImVec4 kRecordColor{0.72F, 0.2F, 0.18F, 1};

// From Fork Awesome.
namespace icon {
inline constexpr const char* kAdd = "\uf067";
inline constexpr const char* kBrush = "\uf1fc";
inline constexpr const char* kCamera = "\uf03d";
inline constexpr const char* kClose = "\uf00d";
inline constexpr const char* kCopy = "\uf24d";
inline constexpr const char* kCube = "\uf1b2";
inline constexpr const char* kComb = "\uf0c9";
inline constexpr const char* kDensity = "\uf00a";
inline constexpr const char* kDetail = "\uf00e";
inline constexpr const char* kEraser = "\uf12d";
inline constexpr const char* kEyedropper = "\uf1fb";
inline constexpr const char* kFeather = "\uf06c";
inline constexpr const char* kHair = "\uf06d";
inline constexpr const char* kMask = "\uf042";
inline constexpr const char* kRecolor = "\uf0d0";
inline constexpr const char* kSize = "\uf065";
inline constexpr const char* kTint = "\uf043";
inline constexpr const char* kEye = "\uf06e";
inline constexpr const char* kFile = "\uf016";
inline constexpr const char* kFilm = "\uf008";
inline constexpr const char* kFirst = "\uf049";
inline constexpr const char* kFolded = "\uf105";
inline constexpr const char* kFolder = "\uf07b";
inline constexpr const char* kFrame = "\uf0b2";
inline constexpr const char* kHidden = "\uf070";
inline constexpr const char* kHome = "\uf015";
inline constexpr const char* kLoop = "\uf079";
inline constexpr const char* kNext = "\uf051";
inline constexpr const char* kOpen = "\uf07c";
inline constexpr const char* kPause = "\uf04c";
inline constexpr const char* kPicture = "\uf03e";
inline constexpr const char* kPlay = "\uf04b";
inline constexpr const char* kPrevious = "\uf048";
inline constexpr const char* kRecord = "\uf111";
inline constexpr const char* kRedo = "\uf01e";
inline constexpr const char* kSave = "\uf0c7";
inline constexpr const char* kSearch = "\uf002";
inline constexpr const char* kSideways = "\uf07e";
inline constexpr const char* kSolo = "\uf192";
inline constexpr const char* kStop = "\uf04d";
inline constexpr const char* kSun = "\uf185";
inline constexpr const char* kTerminal = "\uf120";
inline constexpr const char* kTrash = "\uf014";
inline constexpr const char* kTurntable = "\uf021";
inline constexpr const char* kUndo = "\uf0e2";
inline constexpr const char* kUnfolded = "\uf107";
inline constexpr const char* kWarning = "\uf071";
inline constexpr const char* kWipe = "\uf042";
}  // namespace icon

inline constexpr float kFontPixels = 16;  // at a scale of 1

// Sets the fonts, colours and spacing. `scale` is 1 at 96 dpi. Where the window's own units are scaled already, they
// are `pixels_per_unit` large.
void apply_theme(float scale, float pixels_per_unit);

ImFont* heading_font();

// A length in font heights, which follows the screen's scale.
inline float em(float count) { return count * ImGui::GetFontSize(); }

}  // namespace scumble
