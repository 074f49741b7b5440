#pragma once

#include <glm/ext/vector_uint3_sized.hpp>
#include <glm/vec3.hpp>

#include <memory>
#include <string>

#include "core/image.h"

namespace scumble {

// `from` may lie above `to`, which turns a mapping round.
struct Range {
  float from = 0;
  float to = 0;
  bool operator==(const Range&) const = default;
};

// sRGB, in the eight bits that its "#rrggbb" form holds.
struct Color {
  glm::u8vec3 bytes{0};
  glm::vec3 unit() const { return glm::vec3(bytes) / 255.0F; }
  bool operator==(const Color&) const = default;
};

// A picture that the user chose. `source` is a built-in name or a path, or empty for none.
// `image` is null until load_images() has read it.
struct ImageRef {
  std::string source;
  std::shared_ptr<const Image> image;
  bool operator==(const ImageRef&) const = default;
};

}  // namespace scumble
