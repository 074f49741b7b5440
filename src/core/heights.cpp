#include "core/heights.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <set>
#include <utility>

namespace scumble {
namespace {

constexpr float kWords = 65536;
constexpr float kHighestLand = 8900;
constexpr float kLowestLand = kWords - 450;

bool is_no_data_mark(float word) {
  return std::ranges::count(std::array{32767.0F, 32768.0F, 32769.0F, kWords - 9999, kWords - 1}, word) > 0;
}

}  // namespace

bool could_be_metres(const Raster<float>& words) {
  constexpr size_t kFewestLevels = 32;
  std::set<float> levels;
  for (const float word : words.pixels) {
    if (word > kHighestLand && word < kLowestLand && !is_no_data_mark(word)) return false;
    if (levels.size() < kFewestLevels && word > 0 && word <= kHighestLand) levels.insert(word);
  }
  return levels.size() == kFewestLevels;
}

void read_words_as_metres(Heights& heights) {
  if (!std::exchange(heights.could_be_metres, false)) return;
  std::vector<float>& words = heights.values.pixels;
  // The last word is a mark, unless others show that it is a metre below the sea.
  const bool is_signed =
      std::ranges::any_of(words, [](float word) { return word >= kLowestLand && word < kWords - 1; });
  for (float& word : words) {
    if (word > kHighestLand)
      word = is_signed && word >= kLowestLand ? word - kWords : std::numeric_limits<float>::quiet_NaN();
  }
}

}  // namespace scumble
