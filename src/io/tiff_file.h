#pragma once

#include <array>
#include <filesystem>

#include "core/heights.h"

namespace scumble {

inline constexpr std::array<std::string_view, 2> kTiffEndings{".tif", ".tiff"};

bool has_tiff_ending(const std::filesystem::path& path);

// Of values, and not of a palette's numbers.
bool has_one_band(const std::filesystem::path& path);

// From a GeoTIFF, or any TIFF with one band. It may have no values that are numbers.
Heights read_tiff_heights(const std::filesystem::path& path);

Image read_tiff_picture(const std::filesystem::path& path);

}  // namespace scumble
