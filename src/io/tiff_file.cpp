#include "io/tiff_file.h"

#include <tiffio.h>
#include <glm/common.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <limits>
#include <memory>

#include "core/limits.h"
#include "core/progress.h"
#include "core/text.h"

namespace scumble {
namespace {

constexpr uint32_t kGeoKeysTag = 34735;
constexpr uint32_t kNoDataTag = 42113;

int keep_first_message(TIFF* /*tiff*/, void* kept, const char* /*module*/, const char* format, va_list arguments) {
  if (kept == nullptr || !static_cast<std::string*>(kept)->empty()) return 1;
  std::array<char, 200> text{};
  if (std::vsnprintf(text.data(), text.size(), format, arguments) > 0) *static_cast<std::string*>(kept) = text.data();
  return 1;
}

template <class Value>
Value tiff_field(TIFF* tiff, uint32_t tag) {
  Value value = 0;
  TIFFGetFieldDefaulted(tiff, tag, &value);
  return value;
}

// libtiff knows neither of the two tags above, and gives what they hold as lists.
std::string_view unknown_field(TIFF* tiff, uint32_t tag) {
  const TIFFField* field = TIFFFindField(tiff, tag, TIFF_ANY);
  uint32_t count = 0;
  const char* bytes = nullptr;
  if (field == nullptr || TIFFFieldPassCount(field) == 0 || TIFFGetField(tiff, tag, &count, &bytes) == 0) return {};
  return {bytes, count};
}

template <class Number>
double sample_as(const char* bytes) {
  Number number;
  std::memcpy(&number, bytes, sizeof number);
  return static_cast<double>(number);
}

using SampleReader = double (*)(const char*);

SampleReader reader_for(int format, int bits) {
  if (format == SAMPLEFORMAT_IEEEFP && bits == 32) return sample_as<float>;
  if (format == SAMPLEFORMAT_IEEEFP && bits == 64) return sample_as<double>;
  if (format == SAMPLEFORMAT_INT && bits == 16) return sample_as<int16_t>;
  if (format == SAMPLEFORMAT_INT && bits == 32) return sample_as<int32_t>;
  if (format == SAMPLEFORMAT_UINT && bits == 8) return sample_as<uint8_t>;
  if (format == SAMPLEFORMAT_UINT && bits == 16) return sample_as<uint16_t>;
  if (format == SAMPLEFORMAT_UINT && bits == 32) return sample_as<uint32_t>;
  throw Error("its samples of {} bits are of a kind that Scumble cannot read; save it as 16 bits or as floats", bits);
}

// A strip is a tile as wide as the picture.
glm::ivec2 tile_of(TIFF* tiff, glm::ivec2 size) {
  constexpr int kLargestUsual = 2048;  // pixels a side, which even a small picture's tiles may have
  const glm::uvec2 tile =
      TIFFIsTiled(tiff) != 0
          ? glm::uvec2(tiff_field<uint32_t>(tiff, TIFFTAG_TILEWIDTH), tiff_field<uint32_t>(tiff, TIFFTAG_TILELENGTH))
          : glm::uvec2(size.x, std::min<uint32_t>(tiff_field<uint32_t>(tiff, TIFFTAG_ROWSPERSTRIP), size.y));
  if (std::min(tile.x, tile.y) == 0 || glm::min(tile, glm::uvec2(size + kLargestUsual)) != tile)
    throw Error("it is damaged: its tiles are {}x{}", tile.x, tile.y);
  return tile;
}

Raster<float> read_band(TIFF* tiff, glm::ivec2 size, double no_data) {
  constexpr double kBeyondAnyHeight = 1e30;  // the usual marks for no data in floats, often with no tag to say so
  const bool is_tiled = TIFFIsTiled(tiff) != 0;
  const auto bits = tiff_field<uint16_t>(tiff, TIFFTAG_BITSPERSAMPLE);
  const SampleReader read = reader_for(tiff_field<uint16_t>(tiff, TIFFTAG_SAMPLEFORMAT), bits);
  const glm::ivec2 tile = tile_of(tiff, size);
  const size_t row_bytes = static_cast<size_t>(tile.x) * bits / 8;
  std::vector<char> bytes(row_bytes * tile.y);
  Raster<float> values(size);
  for (glm::ivec2 corner(0); corner.y < size.y; corner.y += tile.y) {
    report_progress(corner.y, size.y);
    for (corner.x = 0; corner.x < size.x; corner.x += tile.x) {
      const glm::ivec2 kept = glm::min(tile, size - corner);
      const auto room = static_cast<tmsize_t>(bytes.size());
      const tmsize_t got =
          is_tiled ? TIFFReadEncodedTile(tiff, TIFFComputeTile(tiff, corner.x, corner.y, 0, 0), bytes.data(), room)
                   : TIFFReadEncodedStrip(tiff, TIFFComputeStrip(tiff, corner.y, 0), bytes.data(), room);
      if (got < static_cast<tmsize_t>(row_bytes * kept.y)) throw Error("it is damaged or cut off");
      for (int i = 0; i < kept.x * kept.y; ++i) {
        const glm::ivec2 at(i % kept.x, i / kept.x);
        const double value = read(&bytes[at.y * row_bytes + size_t{bits} / 8 * at.x]);
        const bool is_known = std::abs(value) < kBeyondAnyHeight && !(std::abs(value - no_data) < 1e-3);
        values.at(corner.x + at.x, corner.y + at.y) =
            is_known ? static_cast<float>(value) : std::numeric_limits<float>::quiet_NaN();
      }
    }
  }
  return values;
}

glm::ivec2 size_of_tiff(TIFF* tiff) {
  const glm::uvec2 size(tiff_field<uint32_t>(tiff, TIFFTAG_IMAGEWIDTH),
                        tiff_field<uint32_t>(tiff, TIFFTAG_IMAGELENGTH));
  check_image_size(size.x, size.y);
  tile_of(tiff, size);
  constexpr size_t kMostPixelsPerByte = 40000;  // more than any of its codecs packs
  if (size_t{size.x} * size.y > kMostPixelsPerByte * TIFFGetSizeProc(tiff)(TIFFClientdata(tiff)))
    throw Error("it is damaged or cut off");
  return size;
}

Heights heights_in(TIFF* tiff) {
  const glm::ivec2 size = size_of_tiff(tiff);
  if (const auto bands = tiff_field<uint16_t>(tiff, TIFFTAG_SAMPLESPERPIXEL); bands != 1)
    throw Error("it has {} bands, and heights are a single one; save that band alone", bands);
  const std::string_view mark = unknown_field(tiff, kNoDataTag);
  const std::optional<double> no_data = parse_number(trim(mark.substr(0, mark.find('\0'))));
  return {read_band(tiff, size, no_data.value_or(std::numeric_limits<double>::quiet_NaN())),
          tiff_field<uint16_t>(tiff, TIFFTAG_SAMPLEFORMAT) == SAMPLEFORMAT_IEEEFP ? 0.0F : 1.0F,
          tiff_field<uint16_t>(tiff, TIFFTAG_BITSPERSAMPLE) > 8, !unknown_field(tiff, kGeoKeysTag).empty()};
}

Image picture_in(TIFF* tiff) {
  Image image(size_of_tiff(tiff));
  // libtiff would multiply the colours by a straight alpha, and lose those under clear pixels.
  uint16_t count = 0;
  const uint16_t* kinds = nullptr;
  TIFFGetFieldDefaulted(tiff, TIFFTAG_EXTRASAMPLES, &count, &kinds);
  const bool is_premultiplied = count > 0 && kinds[0] == EXTRASAMPLE_ASSOCALPHA;
  const std::vector<uint16_t> as_they_are(count, EXTRASAMPLE_ASSOCALPHA);
  if (count > 0) TIFFSetField(tiff, TIFFTAG_EXTRASAMPLES, count, as_they_are.data());
  if (TIFFReadRGBAImageOriented(tiff, image.size.x, image.size.y, reinterpret_cast<uint32_t*>(image.pixels.data()),
                                ORIENTATION_TOPLEFT, 1) == 0)
    throw Error("it is damaged, or of a kind that Scumble cannot read; save it as PNG");
  for (Pixel& pixel : image.pixels) {
    if (is_premultiplied && pixel.a > 0) pixel = Pixel(glm::min(glm::ivec3(pixel) * 255 / int{pixel.a}, 255), pixel.a);
  }
  return image;
}

struct TiffSource {
  std::string_view bytes;
  size_t place = 0;

  static TiffSource& at(thandle_t address) { return *static_cast<TiffSource*>(address); }
  static toff_t size(thandle_t address) { return at(address).bytes.size(); }
  static tmsize_t read(thandle_t address, void* into, tmsize_t wanted) {
    auto& [all, next] = at(address);
    const size_t given = all.copy(static_cast<char*>(into), wanted, std::min(next, all.size()));
    next += given;
    return static_cast<tmsize_t>(given);
  }
  static toff_t seek(thandle_t address, toff_t step, int from) {
    size_t& next = at(address).place;
    return next = step + (from == SEEK_CUR ? next : from == SEEK_END ? size(address) : 0);
  }
};

template <class Read>
auto with_tiff(std::string_view bytes, const Read& read) {
  constexpr tmsize_t kLargestStrip = tmsize_t{8} * kLongestImageSide * kLongestImageSide;
  std::string message;
  const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options(TIFFOpenOptionsAlloc(),
                                                                                 TIFFOpenOptionsFree);
  TIFFOpenOptionsSetErrorHandlerExtR(options.get(), keep_first_message, &message);
  TIFFOpenOptionsSetWarningHandlerExtR(options.get(), keep_first_message, nullptr);
  TIFFOpenOptionsSetMaxSingleMemAlloc(options.get(), kLargestStrip);
  TiffSource source{bytes};
  const std::unique_ptr<TIFF, decltype(&TIFFClose)> tiff(
      TIFFClientOpenExt(
          "TIFF", "rm", &source, TiffSource::read, [](thandle_t, void*, tmsize_t) { return tmsize_t{-1}; },
          TiffSource::seek, [](thandle_t) { return 0; }, TiffSource::size, nullptr, nullptr, options.get()),
      TIFFClose);
  try {
    if (!tiff) throw Error("it cannot be read as a TIFF");
    return read(tiff.get());
  } catch (const Error& error) {
    throw Error("{}{}", error.what(), message.empty() ? "" : " (" + message + ")");
  }
}

}  // namespace

bool is_tiff(std::string_view bytes) {
  using namespace std::string_view_literals;
  return std::ranges::count(std::array{"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv}, bytes.substr(0, 4)) > 0;
}

glm::ivec2 tiff_size(std::string_view bytes) { return with_tiff(bytes, size_of_tiff); }
Heights decode_tiff_heights(std::string_view bytes) { return with_tiff(bytes, heights_in); }
Image decode_tiff_picture(std::string_view bytes) { return with_tiff(bytes, picture_in); }

bool has_one_band(std::string_view bytes) {
  return with_tiff(bytes, [](TIFF* tiff) {
    return tiff_field<uint16_t>(tiff, TIFFTAG_SAMPLESPERPIXEL) == 1 &&
           tiff_field<uint16_t>(tiff, TIFFTAG_PHOTOMETRIC) != PHOTOMETRIC_PALETTE;
  });
}

}  // namespace scumble
