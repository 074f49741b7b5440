#include "render/tonal_map.h"

#include <glm/common.hpp>
#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace scumble {
namespace {

// The strongest ink within two pixels, so that a stroke's soft edge goes with its middle.
Raster<uint8_t> stroke_strengths(const Image& strokes) {
  constexpr int kReach = 2;
  Raster<uint8_t> strengths(strokes.size);
  std::ranges::transform(strokes.pixels, strengths.pixels.begin(), [](Pixel pixel) { return pixel.a; });
  for (const glm::ivec2 way : {glm::ivec2(1, 0), glm::ivec2(0, 1)}) {
    const Raster<uint8_t> before = strengths;
    for (int y = 0; y < strokes.size.y; ++y) {
      for (int x = 0; x < strokes.size.x; ++x) {
        for (int step = -kReach; step <= kReach; ++step) {
          const glm::ivec2 other = (glm::ivec2(x, y) + step * way + kReach * strokes.size) % strokes.size;
          strengths.at(x, y) = std::max(strengths.at(x, y), before.at(other.x, other.y));
        }
      }
    }
  }
  return strengths;
}

// Between 0 and 1, in long level streaks that repeat. It puts strokes of equal strength in some order.
float streaks_at(glm::vec2 place) {
  const glm::vec2 turn = glm::two_pi<float>() * place;
  return 0.5F + 0.29F * std::sin(23 * turn.y + std::sin(turn.x + 3 * turn.y)) + 0.2F * std::sin(37 * turn.y + turn.x);
}

}  // namespace

Image tonal_map(const Image& strokes) {
  constexpr int kFineness = 16;    // ranks to a level of strength
  constexpr int kShuffle = 24;     // levels
  constexpr float kFaintest = 96;  // of strokes that are drawn at full strength; the rest are grain
  const Raster<uint8_t> strengths = stroke_strengths(strokes);
  Raster<glm::vec2> marks(strokes.size);  // the ink, and the rank
  std::vector<double> ink_before(size_t{kFineness} * (256 + kShuffle), 0);
  for (int y = 0; y < strokes.size.y; ++y) {
    for (int x = 0; x < strokes.size.x; ++x) {
      const float strength = strengths.at(x, y);
      const float streak = streaks_at(glm::vec2(x, y) / glm::vec2(strokes.size));
      const glm::vec2 mark(static_cast<float>(strokes.at(x, y).a) / std::max(strength, kFaintest),
                           std::floor(kFineness * (255 - strength + kShuffle * streak)));
      ink_before[static_cast<size_t>(mark.y)] += mark.x;
      marks.at(x, y) = mark;
    }
  }
  std::partial_sum(ink_before.begin(), ink_before.end(), ink_before.begin());
  Image tones(strokes.size);
  std::ranges::transform(marks.pixels, tones.pixels.begin(), [&](glm::vec2 mark) {
    const auto place = static_cast<float>(ink_before[static_cast<size_t>(mark.y)] / ink_before.back());
    const glm::vec4 shown = glm::clamp((glm::vec4(0.25F, 0.5F, 0.75F, 2) - place) / 0.06F + 0.5F, 0.0F, 1.0F);
    return Pixel(glm::round(255 * mark.x * shown));
  });
  return tones;
}

}  // namespace scumble
