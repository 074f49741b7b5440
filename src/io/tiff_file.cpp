#include "io/tiff_file.h"

#include <tiffio.h>
#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <limits>
#include <memory>

#include "core/error.h"
#include "core/progress.h"
#include "core/text.h"
#include "io/files.h"
#include "io/image_file.h"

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
Raster<float> read_band(TIFF* tiff, glm::ivec2 size, double no_data) {
  constexpr double kBeyondAnyHeight = 1e30;  // the usual marks for no data in floats, often with no tag to say so
  const bool is_tiled = TIFFIsTiled(tiff) != 0;
  const auto bits = tiff_field<uint16_t>(tiff, TIFFTAG_BITSPERSAMPLE);
  const SampleReader read = reader_for(tiff_field<uint16_t>(tiff, TIFFTAG_SAMPLEFORMAT), bits);
  const glm::uvec2 given =
      is_tiled
          ? glm::uvec2(tiff_field<uint32_t>(tiff, TIFFTAG_TILEWIDTH), tiff_field<uint32_t>(tiff, TIFFTAG_TILELENGTH))
          : glm::uvec2(size.x, std::min<uint32_t>(tiff_field<uint32_t>(tiff, TIFFTAG_ROWSPERSTRIP), size.y));
  if (std::min(given.x, given.y) == 0 || std::max(given.x, given.y) > kLongestImageSide)
    throw Error("it is damaged: its tiles are {}x{}", given.x, given.y);
  const glm::ivec2 tile = given;
  const size_t row_bytes = size_t{given.x} * bits / 8;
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
  if (std::min(size.x, size.y) == 0 || std::max(size.x, size.y) > kLongestImageSide)
    throw Error("it is {}x{}, and a side must be from 1 to {}", size.x, size.y, kLongestImageSide);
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
  if (TIFFReadRGBAImageOriented(tiff, image.size.x, image.size.y, reinterpret_cast<uint32_t*>(image.pixels.data()),
                                ORIENTATION_TOPLEFT, 1) == 0)
    throw Error("it cannot be read as a picture");
  for (Pixel& pixel : image.pixels) {
    if (pixel.a > 0 && pixel.a < 255) pixel = Pixel(glm::min(glm::ivec3(pixel) * 255 / int{pixel.a}, 255), pixel.a);
  }
  return image;
}

template <class Read>
auto with_tiff(const std::filesystem::path& path, const Read& read) {
  if (!is_there(path)) throw Error("{}: there is no such file", path.string());
  std::string message;
  const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options(TIFFOpenOptionsAlloc(),
                                                                                 TIFFOpenOptionsFree);
  TIFFOpenOptionsSetErrorHandlerExtR(options.get(), keep_first_message, &message);
  TIFFOpenOptionsSetWarningHandlerExtR(options.get(), keep_first_message, nullptr);
  // Not mapped into memory, or a file that is being saved anew could end the program.
  const std::unique_ptr<TIFF, decltype(&TIFFClose)> tiff(TIFFOpenExt(path.c_str(), "rm", options.get()), TIFFClose);
  try {
    if (!tiff) throw Error("it cannot be read as a TIFF");
    return read(tiff.get());
  } catch (const Error& error) {
    throw Error("{}: {}{}", path.string(), error.what(), message.empty() ? "" : " (" + message + ")");
  }
}

}  // namespace

Heights read_tiff_heights(const std::filesystem::path& path) { return with_tiff(path, heights_in); }
Image read_tiff_picture(const std::filesystem::path& path) { return with_tiff(path, picture_in); }

bool has_one_band(const std::filesystem::path& path) {
  return with_tiff(path, [](TIFF* tiff) {
    return tiff_field<uint16_t>(tiff, TIFFTAG_SAMPLESPERPIXEL) == 1 &&
           tiff_field<uint16_t>(tiff, TIFFTAG_PHOTOMETRIC) != PHOTOMETRIC_PALETTE;
  });
}

bool has_tiff_ending(const std::filesystem::path& path) {
  return std::ranges::count(kTiffEndings, ending_of(path)) > 0;
}

}  // namespace scumble
