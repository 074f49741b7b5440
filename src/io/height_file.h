#pragma once

#include <filesystem>

#include "core/heights.h"

namespace scumble {

bool is_named_as_depth(const std::filesystem::path& path);

// Larger ones are shrunk to this. Lighting a square of this size takes about 2 GB.
inline constexpr int kLongestHeightsSide = 6000;

struct HeightFile {
  Heights heights;
  Image picture;  // in greys from the lowest to the highest, with the file's alpha
};

// Any picture, in all its bits, or a TIFF with one band.
HeightFile read_heights(const std::filesystem::path& path);

}  // namespace scumble
