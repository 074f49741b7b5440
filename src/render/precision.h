#pragma once

#include <cstdint>

namespace scumble {

// What a format can hold.
enum class Precision : uint8_t {
  kBytes,  // takes an Image
  kWords,  // takes a FloatImage from 0 to 1
  kFloats  // takes a FloatImage, with data in its own units
};

}  // namespace scumble
