#pragma once

#include <string_view>

#include "core/heights.h"

namespace scumble {

bool is_tiff(std::string_view bytes);
glm::ivec2 tiff_size(std::string_view bytes);

// Of values, and not of a palette's numbers.
bool has_one_band(std::string_view bytes);

// From a GeoTIFF, or any TIFF with one band. It may have no values that are numbers.
Heights decode_tiff_heights(std::string_view bytes);

Image decode_tiff_picture(std::string_view bytes);

}  // namespace scumble
