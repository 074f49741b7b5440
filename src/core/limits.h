#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "core/error.h"

namespace scumble {

inline constexpr size_t kMostTriangles = 50'000'000;  // of a model, or points of a cloud; they take about 13 GB
inline constexpr size_t kMostFileBytes = 8'000'000'000;
inline constexpr int kLongestImageSide = 16384;  // the largest texture that OpenGL 4.5 promises

inline void check_image_size(int64_t width, int64_t height) {
  if (std::min(width, height) < 1 || std::max(width, height) > kLongestImageSide)
    throw Error("the picture is {}x{}, and each side must be from 1 to {}", width, height, kLongestImageSide);
}

// `things` is a plural, such as "triangles".
inline void check_model_size(size_t count, std::string_view things) {
  if (count > kMostTriangles)
    throw Error("it has {:.1f} million {}, and the limit is {} million; decimate it", static_cast<double>(count) / 1e6,
                things, kMostTriangles / 1'000'000);
}

}  // namespace scumble
