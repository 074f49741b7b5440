#pragma once

#include <algorithm>
#include <limits>
#include <span>

#include "core/image.h"

// Pictures are handed to encoders a row at a time, so that a poster is never copied.

namespace scumble {

using WordPixel = glm::u16vec4;

inline glm::ivec2 size_of(const Picture& picture) {
  return std::visit([](const auto& raster) { return raster.size; }, picture);
}

// The value of white, and of full alpha.
template <class Value, class Channel = typename Value::value_type>
inline constexpr float kFull =
    std::is_integral_v<Channel> ? static_cast<float>(std::numeric_limits<Channel>::max()) : 1;

template <class To, class From>
To convert_pixel(const From& pixel) {
  if constexpr (std::is_same_v<To, From>) {
    return pixel;
  } else if constexpr (std::is_same_v<To, glm::vec4>) {
    return glm::vec4(pixel) / kFull<From>;
  } else {
    const auto channel = [](float value) {
      const float scaled = value > 0 ? std::min(value, kFull<From>) * (kFull<To> / kFull<From>) : 0;  // NaN is 0 too
      return scaled + 0.5F;
    };
    return To(channel(pixel.r), channel(pixel.g), channel(pixel.b), channel(pixel.a));
  }
}

// Fills `row`, which is as long as the picture is wide.
template <class To>
void read_row(const Picture& picture, int y, To* row) {
  std::visit(
      [&](const auto& raster) {
        std::ranges::transform(std::span(&raster.at(0, y), raster.size.x), row,
                               [](const auto& pixel) { return convert_pixel<To>(pixel); });
      },
      picture);
}

template <class To>
Raster<To> convert_picture(const Picture& picture) {
  Raster<To> converted(size_of(picture));
  for (int y = 0; y < converted.size.y; ++y) read_row(picture, y, &converted.at(0, y));
  return converted;
}

inline Image to_image(Picture picture) {
  auto* image = std::get_if<Image>(&picture);
  return image != nullptr ? std::move(*image) : convert_picture<Pixel>(picture);
}

}  // namespace scumble
