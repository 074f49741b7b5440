#include <cstdio>  // jpeglib.h needs it first

extern "C" {
#include <jpeglib.h>
}

#include "io/pixel_rows.h"
#include "io/still_files.h"

namespace scumble {
namespace {

// Exif with one entry, which points to one more: ColorSpace is sRGB.
constexpr std::array<JOCTET, 50> kSrgbExif{
    'E', 'x', 'i',  'f',  0, 0, 'M', 'M', 0, 42, 0, 0, 0, 8,               // header
    0,   1,   0x87, 0x69, 0, 4, 0,   0,   0, 1,  0, 0, 0, 26, 0, 0, 0, 0,  // pointer
    0,   1,   0xA0, 0x01, 0, 3, 0,   0,   0, 1,  0, 1, 0, 0,  0, 0, 0, 0};

}  // namespace

void write_jpeg(const PendingFile& file, const Picture& picture, const ClipFormat& clip) {
  std::filesystem::path target = file.target();
  const std::unique_ptr<FILE, int (*)(FILE*)> stream(std::fopen(file.path().c_str(), "wb"), std::fclose);
  if (!stream) fail_to_write(target);
  jpeg_error_mgr errors{};
  jpeg_compress_struct jpeg{.err = jpeg_std_error(&errors), .client_data = &target};
  // With these settings only the disk or memory can fail it.
  errors.error_exit = [](j_common_ptr failed) {
    fail_to_write(*static_cast<std::filesystem::path*>(failed->client_data));
  };
  const std::unique_ptr<jpeg_compress_struct, decltype(&jpeg_destroy_compress)> owner(&jpeg, jpeg_destroy_compress);
  jpeg_create_compress(&jpeg);
  jpeg_stdio_dest(&jpeg, stream.get());

  const glm::ivec2 size = size_of(picture);
  jpeg.image_width = size.x;
  jpeg.image_height = size.y;
  jpeg.input_components = 4;
  jpeg.in_color_space = JCS_EXT_RGBX;
  jpeg_set_defaults(&jpeg);
  jpeg_set_quality(&jpeg, 95, TRUE);
  jpeg.comp_info[0].h_samp_factor = jpeg.comp_info[0].v_samp_factor = 1;  // 4:4:4
  jpeg_start_compress(&jpeg, TRUE);
  if (!clip.is_data) jpeg_write_marker(&jpeg, JPEG_APP0 + 1, kSrgbExif.data(), kSrgbExif.size());

  std::vector<Pixel> row(size.x);
  for (int y = 0; y < size.y; ++y) {
    read_row(picture, y, row.data());
    JSAMPROW samples = &row.front().r;
    jpeg_write_scanlines(&jpeg, &samples, 1);
  }
  jpeg_finish_compress(&jpeg);  // which flushes, and checks that
}

}  // namespace scumble
