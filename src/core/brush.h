#pragma once

#include <vector>

#include "core/image.h"

namespace scumble {

// One mark, which runs from left to right.
struct Tip {
  Image paint;   // alpha is how much paint lands, and the colour multiplies the stroke's
  Image height;  // of the same size; red is how thick the paint lies
  bool operator==(const Tip&) const = default;
};

inline constexpr size_t kMostTips = 16;

// Each stroke takes one of the tips. There is at least one.
struct Brush {
  std::vector<Tip> tips;
  bool operator==(const Brush&) const = default;
};

}  // namespace scumble
