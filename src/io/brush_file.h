#pragma once

#include <array>
#include <filesystem>
#include <string_view>

#include "core/brush.h"

namespace scumble {

// Besides those of pictures.
inline constexpr std::array<std::string_view, 2> kBrushEndings{".gbr", ".gih"};

// Reads a picture, a .gbr, a .gih, or a folder of any of these. A picture NAME.EXT takes its height from a picture
// NAME_height beside it, if there is one. Of more than kMostTips marks, it keeps an evenly spread selection.
Brush read_brush(const std::filesystem::path& path);

// The same, for a picture that has been decoded already.
Brush read_brush(const std::filesystem::path& path, Image decoded);

// All that read_brush() may read.
std::vector<std::filesystem::path> brush_files(const std::filesystem::path& path);

// Those that it does read: of a large folder, only some.
std::vector<std::filesystem::path> used_brush_files(const std::filesystem::path& path);

// Eight tips in a stack, whose alpha is the paint and whose grey is its height. `name` is for messages.
Brush decode_built_in_brush(std::string_view png_bytes, std::string_view name);

}  // namespace scumble
