#include "io/height_file.h"

#include <limits>

#include "core/error.h"
#include "core/raster_filters.h"
#include "core/text.h"
#include "io/files.h"
#include "io/image_file.h"
#include "io/tiff_file.h"

namespace scumble {
namespace {

constexpr float kNoHeight = std::numeric_limits<float>::quiet_NaN();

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
  const std::string bytes = read_file(path);
  if (is_tiff(bytes)) {
    HeightFile file{naming_file(path, [&] { return decode_tiff_heights(bytes); })};
    file.picture = Image(file.heights.values.size, Pixel(255));
    return file;
  }
  if (!is_deep_image(bytes)) return heights_of(decode_image(bytes, path.string()));
  return heights_of(decode_deep_image(bytes, path.string()));
}

glm::vec2 range_of(const Raster<float>& values) {
  glm::vec2 range(kNoHeight);
  for (const float value : values.pixels) range = {std::fmin(range.x, value), std::fmax(range.y, value)};
  return range;
}

// A scene's depth in millimetres has the same values as land, but it jumps from one thing to the next.
bool lies_like_land(const Raster<float>& values) {
  constexpr float kJump = 0.25F;  // of the range
  constexpr size_t kCellsToAJump = 2000;
  const glm::vec2 range = range_of(values);
  size_t jumps = 0;
  for (size_t i = 1; i < values.pixels.size(); ++i) {
    const glm::vec2 pair(values.pixels[i - 1], values.pixels[i]);
    if (i % values.size.x != 0 && pair.x * pair.y != 0 && std::abs(pair.x - pair.y) > kJump * (range.y - range.x))
      ++jumps;
  }
  return jumps <= values.pixels.size() / kCellsToAJump;
}

// Each cell is the mean of those that have data, if most do.
void shrink_heights(HeightFile& file, glm::ivec2 size) {
  const Raster<glm::vec2> sums = resized(
      file.heights.values, size, [](float value) { return std::isnan(value) ? glm::vec2(0) : glm::vec2(value, 1); });
  const Raster<float> alphas = resized(file.picture, size, [](Pixel pixel) { return static_cast<float>(pixel.a); });
  file.heights.values = make_raster(
      size, [&](int x, int y) { return sums.at(x, y).y >= 0.5F ? sums.at(x, y).x / sums.at(x, y).y : kNoHeight; });
  file.picture = make_raster(size, [&](int x, int y) { return Pixel(0, 0, 0, alphas.at(x, y)); });
}

}  // namespace

bool is_named_as_depth(const std::filesystem::path& path) {
  const std::string name = to_lower(path.stem().string());
  return name.find("depth") != std::string::npos || name.find("disp") != std::string::npos;
}

HeightFile read_heights(const std::filesystem::path& path) {
  HeightFile file = read_any_heights(path);
  Heights& heights = file.heights;
  heights.could_be_metres =
      heights.is_deep && heights.step == 1 && !heights.is_elevation && could_be_metres(heights.values);
  Heights metres;
  if (heights.could_be_metres) {
    read_words_as_metres(metres = heights);
    heights.is_elevation = !is_named_as_depth(path) && lies_like_land(metres.values);
  }
  if (const glm::ivec2 size = size_within(heights.values.size, kLongestHeightsSide); size != heights.values.size) {
    if (heights.is_elevation) read_words_as_metres(heights);
    shrink_heights(file, size);
    heights.could_be_metres = false;
  }
  const Raster<float>& values = (heights.is_elevation && heights.could_be_metres ? metres : heights).values;
  const glm::vec2 range = range_of(values);
  if (std::isnan(range.x))
    throw Error("{}: it has no heights: every cell is clear, or marked as no data", path.string());
  for (size_t i = 0; i < values.pixels.size(); ++i) {
    const float share = (values.pixels[i] - range.x) / (range.y - range.x);
    Pixel& pixel = file.picture.pixels[i];
    pixel = Pixel(glm::vec3(share > 0 ? 255 * share : 0), pixel.a);
  }
  return file;
}

}  // namespace scumble
