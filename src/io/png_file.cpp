#include <png.h>

#include <bit>
#include <fstream>

#include "core/error.h"
#include "io/pixel_rows.h"
#include "io/still_files.h"

namespace scumble {
namespace {

struct PngEncoder {
  explicit PngEncoder(const PendingFile& pending) : file(pending), stream(pending.path(), std::ios::binary) {}
  ~PngEncoder() { png_destroy_write_struct(&png, &info); }
  PngEncoder(const PngEncoder&) = delete;
  PngEncoder& operator=(const PngEncoder&) = delete;

  static void fail(png_structp png, const char* reason) {
    throw Error("cannot write {}: {}", static_cast<PngEncoder*>(png_get_error_ptr(png))->file.target().string(),
                reason);
  }

  static void put(png_structp png, png_bytep bytes, size_t count) {
    auto& self = *static_cast<PngEncoder*>(png_get_io_ptr(png));
    if (!self.stream.write(reinterpret_cast<char*>(bytes), static_cast<std::streamsize>(count)))
      fail_to_write(self.file.target());
  }

  template <class Value>
  void write_rows(const Picture& picture) {
    std::vector<Value> row(size_of(picture).x);
    for (int y = 0; y < size_of(picture).y; ++y) {
      read_row(picture, y, row.data());
      png_write_row(png, reinterpret_cast<png_bytep>(row.data()));
    }
  }

  const PendingFile& file;
  std::ofstream stream;
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, this, fail, nullptr);
  png_infop info = png_create_info_struct(png);
};

}  // namespace

void write_png(const PendingFile& file, const Picture& picture, const ClipFormat& clip) {
  PngEncoder encoder(file);
  png_structp png = encoder.png;
  png_set_write_fn(png, &encoder, PngEncoder::put, [](png_structp) {});
  const glm::ivec2 size = size_of(picture);
  png_set_IHDR(png, encoder.info, size.x, size.y, clip.sixteen_bits ? 16 : 8,
               clip.transparent ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
               PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  if (!clip.is_data) png_set_sRGB(png, encoder.info, PNG_sRGB_INTENT_PERCEPTUAL);
  // Paint is too grainy for a harder search to gain much.
  png_set_compression_level(png, 2);
  png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
  png_write_info(png, encoder.info);

  if (!clip.transparent) png_set_filler(png, 0, PNG_FILLER_AFTER);
  if (clip.sixteen_bits) {
    if (std::endian::native == std::endian::little) png_set_swap(png);
    encoder.write_rows<WordPixel>(picture);
  } else {
    encoder.write_rows<Pixel>(picture);
  }
  png_write_end(png, nullptr);
  encoder.stream.close();
  if (!encoder.stream) fail_to_write(file.target());
}

}  // namespace scumble
