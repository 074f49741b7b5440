#pragma once

#include <array>
#include <filesystem>
#include <string_view>

#include "core/image.h"

// A picture's format is told by its bytes, whatever it is called. `name` is for messages.

namespace scumble {

inline constexpr std::array<std::string_view, 10> kImageEndings{".png",  ".jpg",  ".jpeg", ".tga", ".tif",
                                                                ".tiff", ".webp", ".bmp",  ".gif", ".psd"};

bool has_picture_ending(const std::filesystem::path& path);

// From the header alone, and before a photograph is turned upright.
glm::ivec2 image_size(std::string_view bytes, std::string_view name);
Image decode_image(std::string_view bytes, std::string_view name);

// Whether it is a PNG or the like with 16 bits to a channel, and all of them.
bool is_deep_image(std::string_view bytes);
Raster<glm::u16vec4> decode_deep_image(std::string_view bytes, std::string_view name);

Image read_image(const std::filesystem::path& path);

}  // namespace scumble
