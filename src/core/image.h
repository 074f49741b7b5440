#pragma once

#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <cstddef>
#include <vector>

namespace scumble {

using Pixel = glm::u8vec4;

// Eight-bit sRGB with straight alpha, top row first.
struct Image {
  glm::ivec2 size{0};
  std::vector<Pixel> pixels;

  Image() = default;
  explicit Image(glm::ivec2 extent, Pixel fill = Pixel(0))
      : size(extent), pixels(static_cast<size_t>(extent.x) * extent.y, fill) {}

  Pixel& at(int x, int y) { return pixels[static_cast<size_t>(y) * size.x + x]; }
  const Pixel& at(int x, int y) const { return pixels[static_cast<size_t>(y) * size.x + x]; }
  bool operator==(const Image&) const = default;
};

}  // namespace scumble
