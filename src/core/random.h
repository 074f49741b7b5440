#pragma once

#include <cstdint>

namespace scumble {

// SplitMix64. The standard distributions differ between libraries, and a seed must give the same painting everywhere.
class Random {
 public:
  explicit Random(uint64_t seed) : state_(seed) {}

  uint32_t bits() {
    state_ += 0x9e3779b97f4a7c15U;
    uint64_t z = state_;
    z = (z ^ (z >> 30U)) * 0xbf58476d1ce4e5b9U;
    z = (z ^ (z >> 27U)) * 0x94d049bb133111ebU;
    return static_cast<uint32_t>((z ^ (z >> 31U)) >> 32U);
  }

  // In [0, 1).
  float unit() { return static_cast<float>(bits() >> 8U) * 0x1p-24F; }
  float between(float low, float high) { return low + (high - low) * unit(); }

 private:
  uint64_t state_;
};

}  // namespace scumble
