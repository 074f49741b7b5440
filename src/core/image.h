#pragma once

#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <cstddef>
#include <variant>
#include <vector>

namespace scumble {

using Pixel = glm::u8vec4;

// sRGB with straight alpha, top row first.
template <class Value>
struct Raster {
  glm::ivec2 size{0};
  std::vector<Value> pixels;

  Raster() = default;
  explicit Raster(glm::ivec2 extent, Value fill = Value(0))
      : size(extent), pixels(static_cast<size_t>(extent.x) * extent.y, fill) {}

  Value& at(int x, int y) { return pixels[static_cast<size_t>(y) * size.x + x]; }
  const Value& at(int x, int y) const { return pixels[static_cast<size_t>(y) * size.x + x]; }
  bool operator==(const Raster&) const = default;
};

using Image = Raster<Pixel>;
using FloatImage = Raster<glm::vec4>;
using Picture = std::variant<Image, FloatImage>;

}  // namespace scumble
