#pragma once

#include <array>
#include <filesystem>
#include <string_view>

#include "core/image.h"

namespace scumble {

inline constexpr std::array<std::string_view, 7> kImageEndings{".png", ".jpg", ".jpeg", ".tga", ".bmp", ".gif", ".psd"};

inline constexpr int kLongestImageSide = 16384;  // the largest texture that OpenGL 4.5 promises

// `name` is for messages. The size is read from the header alone, and is that before a photograph is turned upright.
glm::ivec2 image_size(std::string_view bytes, std::string_view name);
Image decode_image(std::string_view bytes, std::string_view name);

// Whether it has 16 bits to a channel, and all of them.
bool is_deep_image(std::string_view bytes);
Raster<glm::u16vec4> decode_deep_image(std::string_view bytes, std::string_view name);

Image read_image(const std::filesystem::path& path);

}  // namespace scumble
