#include "io/image_file.h"

#include <libexif/exif-data.h>
#include <stb_image.h>

#include <algorithm>
#include <climits>
#include <cstring>
#include <memory>

#include "core/limits.h"
#include "core/progress.h"
#include "core/raster_filters.h"
#include "io/files.h"
#include "io/tiff_file.h"
#include "io/webp_file.h"

namespace scumble {
namespace {

constexpr std::string_view kCutOffPicture = "the picture is damaged or cut off";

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

[[noreturn]] void refuse_picture(std::string_view bytes) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 9> kMarks{{{"KTX 20", "KTX2"},
                                                                                 {"KTX 11", "KTX"},
                                                                                 {"DDS ", "DDS"},
                                                                                 {"v/1\1", "EXR"},
                                                                                 {"ftypavi", "AVIF"},
                                                                                 {"ftyphei", "HEIC"},
                                                                                 {"JXL ", "JPEG XL"},
                                                                                 {"gimp xcf", "XCF"},
                                                                                 {"8BPS", "this kind of PSD"}}};
  for (const auto& [mark, format] : kMarks) {
    if (bytes.substr(0, 12).find(mark) != std::string_view::npos)
      throw Error("Scumble cannot read {}; save the picture as PNG or JPEG", format);
  }
  if (bytes.size() < 4) throw Error("it is too short to be a picture; is it cut off?");
  if (bytes.starts_with("\x89PNG"))
    throw Error("{}, or has a side of over {} pixels", kCutOffPicture, kLongestImageSide);
  if (bytes.starts_with("\xff\xd8")) throw Error("{}, or is a rare kind of JPEG; save it again", kCutOffPicture);
  throw Error("not a PNG, JPEG, WebP, TIFF, TGA, BMP, GIF or PSD picture; save it as one of those");
}

glm::ivec2 stb_size(std::string_view bytes) {
  glm::ivec2 size(0);
  if (stbi_info_from_memory(data_of(bytes), length_of(bytes), &size.x, &size.y, nullptr) == 0) refuse_picture(bytes);
  check_image_size(size.x, std::abs(int64_t{size.y}));  // a BMP that starts at the top has a negative height
  return glm::abs(size);
}

// stb_image makes up what is missing from a file, so this notes whether it has asked for more than there is.
struct StbSource {
  std::string_view rest;
  bool ran_out = false;

  static StbSource& at(void* address) { return *static_cast<StbSource*>(address); }
  static int read(void* address, char* into, int wanted) {
    constexpr int kLookAhead = 128;  // bytes: its own buffer, which it fills whether it needs all that or not
    StbSource& source = at(address);
    const auto given = static_cast<int>(source.rest.copy(into, std::max(wanted, 0)));
    source.rest.remove_prefix(given);
    if (given < wanted && (given == 0 || wanted != kLookAhead)) source.ran_out = true;
    return given;
  }
  static void skip(void* address, int count) {
    at(address).rest.remove_prefix(std::min<size_t>(count, at(address).rest.size()));
  }
  static int is_at_end(void* address) { return static_cast<int>(at(address).rest.empty()); }
};

template <class Value, class Load>
Raster<Value> decode_with(Load load, std::string_view bytes) {
  constexpr size_t kMostPixelsPerByte = 8300;  // of a blank PNG of one bit to a pixel
  constexpr stbi_io_callbacks kCallbacks{StbSource::read, StbSource::skip, StbSource::is_at_end};
  check_for_stop();
  glm::ivec2 size = stb_size(bytes);
  if (static_cast<size_t>(size.x) * size.y > kMostPixelsPerByte * bytes.size()) throw Error("{}", kCutOffPicture);
  StbSource source{bytes};
  const std::unique_ptr<void, decltype(&stbi_image_free)> pixels(
      load(&kCallbacks, &source, &size.x, &size.y, nullptr, 4), stbi_image_free);
  if (!pixels && std::string_view(stbi_failure_reason() != nullptr ? stbi_failure_reason() : "") == "outofmem")
    throw std::bad_alloc();
  if (!pixels || (source.ran_out && !bytes.starts_with("\x89PNG"))) throw Error("{}", kCutOffPicture);
  check_image_size(size.x, size.y);
  Raster<Value> image(size);
  std::memcpy(image.pixels.data(), pixels.get(), image.pixels.size() * sizeof(Value));
  return upright(std::move(image), orientation_of(bytes));
}

}  // namespace

bool has_picture_ending(const std::filesystem::path& path) {
  return std::ranges::count(kImageEndings, ending_of(path)) > 0;
}

glm::ivec2 image_size(std::string_view bytes, std::string_view name) {
  return naming_file(name, [&] {
    if (is_tiff(bytes)) return tiff_size(bytes);
    return is_webp(bytes) ? webp_size(bytes) : stb_size(bytes);
  });
}

Image decode_image(std::string_view bytes, std::string_view name) {
  return naming_file(name, [&] {
    if (is_tiff(bytes)) return decode_tiff_picture(bytes);
    return is_webp(bytes) ? decode_webp(bytes) : decode_with<Pixel>(stbi_load_from_callbacks, bytes);
  });
}

bool is_deep_image(std::string_view bytes) { return stbi_is_16_bit_from_memory(data_of(bytes), length_of(bytes)) != 0; }

Raster<glm::u16vec4> decode_deep_image(std::string_view bytes, std::string_view name) {
  return naming_file(name, [&] { return decode_with<glm::u16vec4>(stbi_load_16_from_callbacks, bytes); });
}

Image read_image(const std::filesystem::path& path) { return decode_image(read_file(path), path.string()); }

}  // namespace scumble
