#include "project/relief_settings.h"

#include <algorithm>

#include "core/median.h"

namespace scumble {
namespace {

constexpr int kShoreColumns = 40;

// Where the mask begins, from the top, in those of a few columns that have any of it.
std::vector<float> shore_of(const Image& mask) {
  std::vector<float> tops;
  for (int column = 0; column < kShoreColumns; ++column) {
    const int x = (2 * column + 1) * mask.size.x / (2 * kShoreColumns);
    const int stride = mask.size.y / 100 + 1;
    int y = 0;
    while (y < mask.size.y && mask.at(x, y).r < 128) y += stride;
    if (y >= mask.size.y) continue;
    while (y > 0 && mask.at(x, y - 1).r >= 128) --y;
    tops.push_back(static_cast<float>(y) / static_cast<float>(mask.size.y));
  }
  return tops;
}

}  // namespace

std::optional<float> water_line(const Relief& relief) {
  constexpr float kLevel = 0.04F;
  constexpr float kHighestShore = 0.15F;
  constexpr float kUsualLine = 0.6F;
  if (!has_glass(relief) || relief.medium == Medium::kGlass) return std::nullopt;
  if (relief.mirror > 0) return 1 - kPercent * relief.mirror;
  const std::vector<float> tops =
      relief.transparency.image ? shore_of(*relief.transparency.image) : std::vector<float>();
  const float line = tops.empty() ? kUsualLine : median(tops);
  const auto level = std::ranges::count_if(tops, [&](float top) { return std::abs(top - line) < kLevel; });
  const bool looks_like_water = 10 * level > 3 * ptrdiff_t{kShoreColumns} && line > kHighestShore &&
                                !relief.background.image && !relief.foreground.image;
  return relief.medium == Medium::kWater || looks_like_water ? std::optional(line) : std::nullopt;
}

}  // namespace scumble
