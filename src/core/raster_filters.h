#pragma once

#include <glm/common.hpp>
#include <glm/gtx/component_wise.hpp>

#include <algorithm>
#include <cmath>

#include "core/image.h"
#include "core/parallel.h"

namespace scumble {

// Each value is make(x, y), on all cores.
template <class Make>
auto make_raster(glm::ivec2 size, const Make& make) {
  constexpr size_t kLeastRows = 64;
  Raster<decltype(make(0, 0))> raster(size);
  for_each_in_parallel(size.y, kLeastRows, [&](size_t row) {
    const auto y = static_cast<int>(row);
    for (int x = 0; x < size.x; ++x) raster.at(x, y) = make(x, y);
  });
  return raster;
}

// Beyond its edges, a raster has the values that are at them.
template <class Value>
const Value& clamped_at(const Raster<Value>& raster, int x, int y) {
  return raster.at(std::clamp(x, 0, raster.size.x - 1), std::clamp(y, 0, raster.size.y - 1));
}

// Of the same shape, with no side longer than that.
inline glm::ivec2 size_within(glm::ivec2 size, int longest) {
  const double scale = std::min(static_cast<double>(longest) / glm::compMax(size), 1.0);
  return glm::max(glm::ivec2(glm::round(scale * glm::dvec2(size))), 1);
}

// Each value is the mean of convert() over the pixels that it covers, or of the one that covers it.
template <class Value, class Convert>
auto resized(const Raster<Value>& source, glm::ivec2 size, const Convert& convert) {
  return make_raster(size, [&](int x, int y) {
    const glm::ivec2 low = glm::ivec2(x, y) * source.size / size;
    const glm::ivec2 high = glm::max(glm::ivec2(x + 1, y + 1) * source.size / size, low + 1);
    std::decay_t<decltype(convert(source.at(0, 0)))> sum(0);
    for (int row = low.y; row < high.y; ++row) {
      for (int column = low.x; column < high.x; ++column) sum += convert(source.at(column, row));
    }
    return sum / static_cast<float>(glm::compMul(high - low));
  });
}

// Nearly a Gaussian of that standard deviation in pixels, at the same cost for any.
template <class Value>
Raster<Value> blurred(Raster<Value> raster, float spread) {
  // Four exponential filters, each of which adds c / (1 - c)^2 to the variance.
  const float variance = spread * spread / 4;
  const float carried = (2 * variance + 1 - std::sqrt(4 * variance + 1)) / (2 * variance);
  const auto run = [&](Value* at, size_t count, size_t stride) {
    for (int turn = 0; turn < 2; ++turn) {
      for (size_t i = stride; i < count; ++i) at[i] += (at[i - stride] - at[i]) * carried;
      for (size_t i = count - stride; i-- > 0;) at[i] += (at[i + stride] - at[i]) * carried;
    }
  };
  for (int y = 0; y < raster.size.y; ++y) run(&raster.at(0, y), raster.size.x, 1);
  run(raster.pixels.data(), raster.pixels.size(), raster.size.x);
  return raster;
}

// For each pixel to the right, and up.
template <class Value>
std::pair<Value, Value> gradient_at(const Raster<Value>& raster, int x, int y) {
  return {(clamped_at(raster, x + 1, y) - clamped_at(raster, x - 1, y)) / 2.0F,
          (clamped_at(raster, x, y - 1) - clamped_at(raster, x, y + 1)) / 2.0F};
}

}  // namespace scumble
