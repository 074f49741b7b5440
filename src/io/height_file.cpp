#include "io/height_file.h"

#include <limits>
#include <set>

#include "core/error.h"
#include "core/raster_filters.h"
#include "io/files.h"
#include "io/image_file.h"

namespace scumble {
namespace {

constexpr float kNoHeight = std::numeric_limits<float>::quiet_NaN();

// A PNG cannot say that it holds metres. It is taken to if every value could be a height on Earth, as a signed word,
// or is one of the usual marks for no data.
void read_as_metres(Heights& heights) {
  constexpr float kHighestLand = 8900;
  constexpr float kLowestLand = 65536 - 450;
  constexpr size_t kFewestLevels = 32;
  constexpr std::array<float, 5> kMarks{32767, 32768, 32769, 65536 - 9999, 65535};
  std::set<float> levels;
  bool is_signed = false;
  for (const float value : heights.values.pixels) {
    if (value <= kHighestLand || std::isnan(value)) {
      if (levels.size() < kFewestLevels && value > 0) levels.insert(value);
    } else if (std::ranges::count(kMarks, value) == 0) {
      if (value < kLowestLand) return;
      is_signed = true;
    }
  }
  if (levels.size() < kFewestLevels) return;
  heights.is_elevation = true;
  for (float& value : heights.values.pixels) {
    if (value > kHighestLand) value = is_signed && value >= kLowestLand ? value - 65536 : kNoHeight;
  }
}

template <class Value>
HeightFile heights_of(const Raster<Value>& picture) {
  constexpr bool kIsDeep = sizeof(Value) > sizeof(Pixel);
  const auto height_at = [&](int x, int y) {
    const glm::vec4 pixel = picture.at(x, y);
    return pixel.a > 0 ? (pixel.r + pixel.g + pixel.b) / 3 : kNoHeight;
  };
  const auto alpha_at = [&](int x, int y) { return Pixel(0, 0, 0, picture.at(x, y).a / (kIsDeep ? 257 : 1)); };
  HeightFile file{{make_raster(picture.size, height_at), 1, kIsDeep}, make_raster(picture.size, alpha_at)};
  // Eight bits that were saved as sixteen have their terraces still.
  const auto is_byte = [](const Value& pixel) { return pixel.g % 257 == 0; };
  if (kIsDeep && std::ranges::all_of(picture.pixels, is_byte)) file.heights.step = 257;
  return file;
}

HeightFile read_any_heights(const std::filesystem::path& path) {
  if (std::ranges::count(kTiffEndings, ending_of(path)) > 0) {
    HeightFile file{read_tiff_heights(path)};
    file.picture = Image(file.heights.values.size, Pixel(255));
    return file;
  }
  const std::string bytes = read_file(path);
  if (!is_deep_image(bytes)) return heights_of(decode_image(bytes, path.string()));
  return heights_of(decode_deep_image(bytes, path.string()));
}

}  // namespace

HeightFile read_heights(const std::filesystem::path& path) {
  HeightFile file = read_any_heights(path);
  Heights& heights = file.heights;
  if (heights.is_deep && heights.step == 1 && !heights.is_elevation) read_as_metres(heights);
  float lowest = kNoHeight;
  float highest = kNoHeight;
  for (const float value : heights.values.pixels) {
    lowest = std::fmin(lowest, value);
    highest = std::fmax(highest, value);
  }
  if (std::isnan(lowest))
    throw Error("{}: it has no heights: every cell is clear, or marked as no data", path.string());
  for (size_t i = 0; i < heights.values.pixels.size(); ++i) {
    const float share = (heights.values.pixels[i] - lowest) / (highest - lowest);
    Pixel& pixel = file.picture.pixels[i];
    pixel = Pixel(glm::vec3(share > 0 ? 255 * share : 0), pixel.a);
  }
  return file;
}

}  // namespace scumble
