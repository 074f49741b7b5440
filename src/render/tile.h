#pragma once

#include <glm/common.hpp>
#include <glm/vec2.hpp>

namespace scumble {

// A part of the picture, in uv.
struct Bounds {
  glm::vec2 low{0};
  glm::vec2 high{1};

  // By that many picture heights.
  Bounds widened(float reach, float aspect) const {
    const glm::vec2 spread = reach * glm::vec2(1 / aspect, 1);
    return {low - spread, high + spread};
  }
};

// The pixels of a picture that are being painted.
struct Tile {
  glm::ivec2 whole;  // the picture's size
  glm::ivec2 corner{0};
  glm::ivec2 size = whole;

  bool operator==(const Tile&) const = default;

  bool is_whole() const { return size == whole; }

  // From the picture's uv to its own.
  glm::vec2 scale() const { return glm::vec2(whole) / glm::vec2(size); }
  glm::vec2 offset() const { return -glm::vec2(corner) / glm::vec2(size); }
  Bounds own(const Bounds& bounds) const { return {bounds.low * scale() + offset(), bounds.high * scale() + offset()}; }
};

// Washes and edges look this far to the side, in picture heights. So a tile is right only this far inside its border.
inline constexpr float kTileMargin = 0.03F;

}  // namespace scumble
