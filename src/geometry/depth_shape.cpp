#include "geometry/depth_shape.h"

#include <array>
#include <limits>

#include "core/raster_filters.h"
#include "geometry/depth_holes.h"

namespace scumble {
namespace {

// In pixels: what a depth map shows that is finer than this is taken for noise.
float grain_of(glm::ivec2 size) { return std::max(static_cast<float>(glm::compMin(size)) / 500, 1.0F); }

// Blurs again and again, but moves no value farther than rounding can have. So slopes come back, and edges stay.
void smooth_terraces(Raster<float>& values, float step) {
  const Raster<float> rounded = values;
  const float size = grain_of(values.size);
  const Raster<float> cliffs = make_raster(values.size, [&](int x, int y) {
    const auto [right, up] = gradient_at(rounded, x, y);
    return std::max(std::abs(right) + std::abs(up) - 2 * step, 0.0F);
  });
  for (const float spread : {8 * size, 4 * size, 2 * size, 1.2F}) {
    // Only a step of about one level is a terrace. Blurring a cliff would raise a rim beside it.
    const Raster<float> smooth = blurred(values, spread);
    const Raster<float> near_cliff = blurred(cliffs, spread);
    for (size_t i = 0; i < values.pixels.size(); ++i) {
      const float shift = smooth.pixels[i] - rounded.pixels[i];
      const float trust =
          1 - glm::smoothstep(0.6F * step, 1.5F * step, std::abs(shift) + 30 * spread * near_cliff.pixels[i]);
      values.pixels[i] = glm::mix(values.pixels[i], smooth.pixels[i], trust);
    }
  }
}

// A pixel at the rim of a near thing shows partly what is behind it. Left near, it would be a bright fringe beside the
// shadow. Things that are a pixel or two wide are spared.
Raster<float> without_rims(const Raster<float>& values, float jump) {
  return make_raster(values.size, [&](int x, int y) {
    const float own = values.at(x, y);
    float lowest = own;
    for (const glm::ivec2 way : {glm::ivec2(1, 0), glm::ivec2(-1, 0), glm::ivec2(0, 1), glm::ivec2(0, -1)}) {
      const auto at = [&](int steps) { return clamped_at(values, x + steps * way.x, y + steps * way.y); };
      if (own - at(1) > jump && std::abs(at(-1) - own) + std::abs(at(-2) - own) < jump)
        lowest = std::min(lowest, at(1));
    }
    return lowest;
  });
}

// Of two one-sided slopes, their mean; but the gentler where the other is a jump from one thing to the next, and none
// where both are.
float slope_beside_jumps(float before, float after, float jump) {
  if (std::abs(before) < jump && std::abs(after) < jump) return (before + after) / 2;
  const auto weight = [&](float slope) {
    return 1 / (1 + slope * slope * slope * slope / (jump * jump * jump * jump));
  };
  return (weight(before) * before + weight(after) * after) / (weight(before) + weight(after) + weight(3 * jump));
}

// For each pixel to the right, and up. Past its edges it goes on as it was going.
glm::vec2 slope_at(const Raster<float>& values, int x, int y, glm::vec2 jump) {
  const auto along = [&](int right, int down, bool is_first, bool is_last, float least) {
    const float before = values.at(x, y) - clamped_at(values, x - right, y - down);
    const float after = clamped_at(values, x + right, y + down) - values.at(x, y);
    return slope_beside_jumps(is_first ? after : before, is_last ? before : after, least);
  };
  return {along(1, 0, x == 0, x + 1 == values.size.x, jump.x), -along(0, 1, y == 0, y + 1 == values.size.y, jump.y)};
}

// A steep slope that is only a pixel or two wide is the ragged edge of something, and would show as specks.
glm::vec2 without_specks(const Raster<glm::vec2>& slopes, int x, int y) {
  constexpr float kSteep = 0.7F;
  if (glm::length(slopes.at(x, y)) < kSteep) return slopes.at(x, y);
  std::array<glm::vec2, 9> near{};
  for (int k = 0; k < 9; ++k) near.at(k) = clamped_at(slopes, x + k % 3 - 1, y + k / 3 - 1);
  std::ranges::nth_element(near, near.begin() + 2, {}, [](glm::vec2 slope) { return glm::dot(slope, slope); });
  return glm::mix(slopes.at(x, y), near[2],
                  glm::smoothstep(1.5F, 2.5F, glm::length(slopes.at(x, y)) / (glm::length(near[2]) + 0.1F)));
}

// `pixels` is how many there are to a unit of length, each way.
float mean_slope(const Raster<float>& levels, const Raster<uint8_t>& uncovered, glm::vec2 pixels) {
  glm::dvec2 sum(0, 1e-9);
  for (int y = 0; y < levels.size.y; y += 2) {
    for (int x = 0; x < levels.size.x; x += 2) {
      const auto [right, up] = gradient_at(levels, x, y);
      const float slope = glm::length(glm::vec2(right, up) * pixels);
      if (uncovered.at(x, y) == 0 && slope > 0) sum += glm::dvec2(slope, 1);  // lakes say nothing of the hills
    }
  }
  return static_cast<float>(sum.x / sum.y);
}

// Whether that level runs along most of the top of a scene, and hardly reaches its bottom.
bool is_sky(const Raster<float>& levels, float level) {
  const auto share_in_row = [&](int y) {
    const auto is_at_level = [&](float each) { return std::abs(each - level) < kSkyLevels; };
    return static_cast<float>(std::count_if(&levels.at(0, y), &levels.at(0, y) + levels.size.x, is_at_level)) /
           static_cast<float>(levels.size.x);
  };
  const auto is_between = [](float each) { return each > 0.1F && each < 0.9F; };
  return share_in_row(0) > 0.5F && share_in_row(levels.size.y / 12) > 0.4F && share_in_row(levels.size.y - 1) < 0.05F &&
         static_cast<size_t>(std::ranges::count_if(levels.pixels, is_between)) > levels.pixels.size() / 10;
}

}  // namespace

DepthShape shape_from_depth(Heights heights, const DepthReading& reading) {
  constexpr float kMapSlope = 0.72F;
  constexpr float kJumpSlope = 2.5F;
  Raster<float>& values = heights.values;
  const auto is_height = [](float value) { return std::abs(value) > 0; };
  if (reading.zero_is_unknown && std::ranges::any_of(values.pixels, is_height))
    std::ranges::replace(values.pixels, 0.0F, std::numeric_limits<float>::quiet_NaN());
  const Raster<uint8_t> uncovered = reading.is_map ? wide_holes(values) : Raster<uint8_t>(values.size);
  fill_holes(values, reading.is_map ? nullptr : reading.painting);

  const auto [lowest, highest] = std::ranges::minmax(values.pixels);
  const float range = highest > lowest ? highest - lowest : 1;
  constexpr float kMostTerraces = 1000;
  if (heights.step * kMostTerraces > range) smooth_terraces(values, heights.step);
  for (float& value : values.pixels) value = std::clamp((value - lowest) / range, 0.0F, 1.0F);

  constexpr float kLeastRim = 0.04F;
  if (reading.painting != nullptr && !reading.is_map && reading.painting->size == values.size)
    values = without_rims(values, kLeastRim);

  const glm::vec2 pixels = glm::vec2(values.size) / glm::vec2(reading.aspect, 1);
  const float depth = reading.is_map
                          ? kMapSlope / std::max(mean_slope(values, uncovered, pixels), kMapSlope / kUsualDepth)
                          : kUsualDepth;
  const glm::vec2 jump = (reading.is_map ? 100.0F : 1.0F) * kJumpSlope / (depth * pixels);
  Raster<glm::vec2> slopes =
      make_raster(values.size, [&](int x, int y) { return depth * pixels * slope_at(values, x, y, jump); });
  if (!reading.is_map)
    slopes = blurred(make_raster(slopes.size, [&](int x, int y) { return without_specks(slopes, x, y); }),
                     0.9F * grain_of(slopes.size));
  const auto normal_at = [&](int x, int y) {
    const float alpha = reading.alpha != nullptr ? static_cast<float>(reading.alpha->at(x, y).a) / 255 : 1;
    return packed_normal({-slopes.at(x, y), 1}, uncovered.at(x, y) != 0 ? 0 : alpha);
  };
  const auto level_at = [&](int x, int y) {
    return static_cast<uint16_t>(uncovered.at(x, y) != 0 ? 0 : std::lround(kFullWord * values.at(x, y)));
  };
  return {make_raster(values.size, normal_at),
          make_raster(values.size, level_at),
          {depth, lowest, highest, !reading.is_map && is_sky(values, 0), !reading.is_map && is_sky(values, 1)}};
}

Raster<glm::u16vec4> level_bounds(const Raster<uint16_t>& levels) {
  constexpr int kCells = 128;
  const auto joined = [](glm::u16vec2 a, glm::u16vec2 b) {
    return glm::u16vec2(std::min(a.x, b.x), std::max(a.y, b.y));
  };
  const glm::ivec2 size = size_within(levels.size, kCells);
  const Raster<glm::u16vec2> own = make_raster(size, [&](int x, int y) {
    const glm::ivec2 low = glm::ivec2(x, y) * levels.size / size - 1;
    const glm::ivec2 high = glm::ivec2(x + 1, y + 1) * levels.size / size + 1;
    glm::u16vec2 bounds(65535, 0);
    for (int row = low.y; row <= high.y; ++row) {
      for (int column = low.x; column <= high.x; ++column)
        bounds = joined(bounds, glm::u16vec2(clamped_at(levels, column, row)));
    }
    return bounds;
  });
  return make_raster(size, [&](int x, int y) {
    glm::u16vec2 bounds = own.at(x, y);
    for (int k = 0; k < 9; ++k) bounds = joined(bounds, clamped_at(own, x + k % 3 - 1, y + k / 3 - 1));
    return glm::u16vec4(own.at(x, y), bounds);
  });
}

}  // namespace scumble
