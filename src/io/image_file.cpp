#include "io/image_file.h"

#include <libexif/exif-data.h>
#include <stb_image.h>
#include <glm/common.hpp>

#include <algorithm>
#include <climits>
#include <cstring>
#include <memory>

#include "core/error.h"
#include "core/progress.h"
#include "core/raster_filters.h"
#include "io/files.h"
#include "io/tiff_file.h"

namespace scumble {
namespace {

const stbi_uc* data_of(std::string_view bytes) { return reinterpret_cast<const stbi_uc*>(bytes.data()); }
int length_of(std::string_view bytes) { return static_cast<int>(std::min<size_t>(bytes.size(), INT_MAX)); }

// A camera saves its picture as the sensor lay, and says how to turn it: from 1, which is not at all, to 8.
int orientation_of(std::string_view bytes) {
  if (!bytes.starts_with("\xff\xd8")) return 1;
  const std::unique_ptr<ExifData, decltype(&exif_data_unref)> exif(
      exif_data_new_from_data(data_of(bytes), length_of(bytes)), exif_data_unref);
  const ExifEntry* entry = exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
  return entry != nullptr && entry->size >= 2 ? exif_get_short(entry->data, exif_data_get_byte_order(exif.get())) : 1;
}

template <class Value>
Raster<Value> upright(Raster<Value> image, int orientation) {
  if (orientation < 2 || orientation > 8) return image;
  const bool is_transposed = orientation > 4;
  const bool flips_x = orientation == 2 || orientation == 3 || orientation > 6;
  const bool flips_y = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  return make_raster(is_transposed ? glm::ivec2(image.size.y, image.size.x) : image.size, [&](int x, int y) {
    if (is_transposed) std::swap(x, y);
    return image.at(flips_x ? image.size.x - 1 - x : x, flips_y ? image.size.y - 1 - y : y);
  });
}

template <class Value, class Load>
Raster<Value> decode_with(Load load, std::string_view bytes, std::string_view name) {
  check_for_stop();
  glm::ivec2 size = image_size(bytes, name);
  const std::unique_ptr<void, decltype(&stbi_image_free)> pixels(
      load(data_of(bytes), length_of(bytes), &size.x, &size.y, nullptr, 4), stbi_image_free);
  if (!pixels || size.x < 1 || size.y < 1) throw Error("{}: the picture is damaged or cut off", name);
  Raster<Value> image(size);
  std::memcpy(image.pixels.data(), pixels.get(), image.pixels.size() * sizeof(Value));
  return upright(std::move(image), orientation_of(bytes));
}

}  // namespace

glm::ivec2 image_size(std::string_view bytes, std::string_view name) {
  glm::ivec2 size(0);
  if (stbi_info_from_memory(data_of(bytes), length_of(bytes), &size.x, &size.y, nullptr) == 0) {
    throw Error("{}: not a PNG, JPEG, TGA, BMP, GIF or PSD picture", name);
  }
  if (std::max(size.x, size.y) > kLongestImageSide) {
    throw Error("{}: the picture is {}x{}, and no side may be over {}", name, size.x, size.y, kLongestImageSide);
  }
  return glm::abs(size);  // a BMP that starts at the top has a negative height
}

Image decode_image(std::string_view bytes, std::string_view name) {
  return decode_with<Pixel>(stbi_load_from_memory, bytes, name);
}

bool is_deep_image(std::string_view bytes) { return stbi_is_16_bit_from_memory(data_of(bytes), length_of(bytes)) != 0; }

Raster<glm::u16vec4> decode_deep_image(std::string_view bytes, std::string_view name) {
  return decode_with<glm::u16vec4>(stbi_load_16_from_memory, bytes, name);
}

Image read_image(const std::filesystem::path& path) {
  return has_tiff_ending(path) ? read_tiff_picture(path) : decode_image(read_file(path), path.string());
}

}  // namespace scumble
