#include "geometry/depth_holes.h"

#include <glm/geometric.hpp>

#include <array>
#include <limits>
#include <queue>

#include "core/raster_filters.h"

namespace scumble {
namespace {

template <class Visit>
void for_each_neighbor(glm::ivec2 size, glm::ivec2 place, const Visit& visit) {
  for (const glm::ivec2 step : {glm::ivec2(1, 0), glm::ivec2(-1, 0), glm::ivec2(0, 1), glm::ivec2(0, -1)}) {
    const glm::ivec2 next = place + step;
    if (next.x >= 0 && next.y >= 0 && next.x < size.x && next.y < size.y) visit(next);
  }
}

// The corners of the squares of a grid in which every value is such.
template <class IsSuch>
std::vector<glm::ivec2> whole_squares(const Raster<float>& values, int side, const IsSuch& is_such) {
  std::vector<glm::ivec2> corners;
  for (int top = 0; top + side <= values.size.y; top += side) {
    for (int left = 0; left + side <= values.size.x; left += side) {
      int count = 0;
      while (count < side * side && is_such(values.at(left + count % side, top + count / side))) ++count;
      if (count == side * side) corners.emplace_back(left, top);
    }
  }
  return corners;
}

}  // namespace

bool are_zeros_unknown(const Heights& heights, bool is_map) {
  constexpr float kLeastGap = 0.05F;  // of the range
  constexpr int kWidestHole = 12;     // to the picture's shorter side
  float lowest = std::numeric_limits<float>::max();
  float highest = 0;
  for (const float value : heights.values.pixels) {
    if (value == 0 || std::isnan(value)) continue;
    lowest = std::min(lowest, value);
    highest = std::max(highest, value);
  }
  const bool is_measured = heights.is_deep && highest - lowest > 0.25F * lowest;
  if (!is_measured || lowest < kLeastGap * (highest - lowest)) return false;
  const int side = std::max(glm::compMin(heights.values.size) / kWidestHole, 1);
  return is_map || whole_squares(heights.values, side, [](float value) { return value == 0; }).empty();
}

void fill_holes(Raster<float>& values, const Image* guide) {
  constexpr float kLevelsToAStep = 3;
  struct Way {
    float cost;
    glm::ivec2 place;
    float value;
    bool operator<(const Way& other) const { return cost > other.cost; }
  };
  const auto color_at = [&](glm::ivec2 place) {
    const glm::ivec2 pixel = place * guide->size / values.size;
    return glm::vec3(guide->at(pixel.x, pixel.y));
  };
  std::priority_queue<Way> ways;
  const auto go_on = [&](const Way& way) {
    for_each_neighbor(values.size, way.place, [&](glm::ivec2 next) {
      if (!std::isnan(values.at(next.x, next.y))) return;
      const float change = guide != nullptr ? glm::distance(color_at(way.place), color_at(next)) : 0;
      ways.push({way.cost + 1 + change / kLevelsToAStep, next, way.value});
    });
  };
  for (int y = 0; y < values.size.y; ++y) {
    for (int x = 0; x < values.size.x; ++x) {
      if (!std::isnan(values.at(x, y))) go_on({0, {x, y}, values.at(x, y)});
    }
  }
  while (!ways.empty()) {
    const Way way = ways.top();
    ways.pop();
    float& value = values.at(way.place.x, way.place.y);
    if (!std::isnan(value)) continue;
    value = way.value;
    go_on(way);
  }
}

Raster<uint8_t> wide_holes(const Raster<float>& values) {
  constexpr int kNarrowest = 40;  // to the picture's shorter side
  const auto is_unknown = [](float value) { return std::isnan(value); };
  Raster<uint8_t> wide(values.size);
  std::vector<glm::ivec2> open = whole_squares(values, std::max(glm::compMin(values.size) / kNarrowest, 3), is_unknown);
  while (!open.empty()) {
    const glm::ivec2 place = open.back();
    open.pop_back();
    for_each_neighbor(values.size, place, [&](glm::ivec2 next) {
      if (is_unknown(values.at(next.x, next.y)) && std::exchange(wide.at(next.x, next.y), 1) == 0) open.push_back(next);
    });
  }
  return wide;
}

}  // namespace scumble
