#include <fmt/core.h>
#include <gmock/gmock.h>

#include <cstdio>

// It needs FILE.
#include <jpeglib.h>

#include "io/brush_file.h"
#include "io/files.h"
#include "io/image_file.h"
#include "support/files.h"
#include "support/pictures.h"
#include "support/scenes.h"

namespace scumble::test {
namespace {

using testing::AllOf, testing::HasSubstr;
using namespace std::string_literals;

class PictureFile : public testing::Test {
 protected:
  // White, with a dark bar that is off centre.
  PictureFile() {
    for (int y = 8; y < 16; ++y) std::fill_n(&picture.at(8, y), 24, Pixel(0, 0, 0, 255));
    folder.write("source.png", picture);
  }

  // As FFmpeg writes it, with each of those options and names.
  std::vector<std::string> saved_by_ffmpeg(const std::string& outputs) const {
    EXPECT_EQ(run_shell(fmt::format("cd {} && ffmpeg -i source.png {}", folder.path().string(), outputs)).status, 0);
    return folder.names();
  }

  TempFolder folder;
  Image picture{{48, 32}, kWhite};
};

TEST_F(PictureFile, EachFormatGivesThePictureAndTheSameBrush) {
  const auto names = saved_by_ffmpeg(
      "-pix_fmt gray a.png -pix_fmt monob b.png -pix_fmt pal8 c.png -pix_fmt rgb48be d.png -flags +ildct e.png "
      "-pix_fmt ya16be f.png -q:v 1 g.jpg -lossless 1 h.webp -quality 100 i.webp j.tif k.tga l.bmp m.gif");
  ASSERT_EQ(names.size(), 14);
  for (const std::string& name : names) {
    EXPECT_LT(difference(read_image(folder / name), picture).mean, 4) << name;
    const Image mark = read_brush(folder / name).tips.at(0).paint;
    EXPECT_NEAR(mark.size.x, 24, 2) << name;
    EXPECT_GT(mark.at(12, 4).a, 240) << name;
  }
}

TEST_F(PictureFile, ATiffKeepsTheColoursUnderItsAlpha) {
  picture.pixels[0] = {200, 40, 40, 0};
  picture.pixels[1] = {200, 40, 40, 100};
  std::filesystem::remove(folder / "source.png");
  folder.write("source.png", picture);
  saved_by_ffmpeg("a.tif");
  EXPECT_TRUE(read_image(folder / "a.tif") == picture);
}

TEST_F(PictureFile, OneThatIsCutOffIsRefusedAndNotMadeUp) {
  for (const std::string& name : saved_by_ffmpeg("a.jpg b.webp c.tif d.tga -rle 0 e.tga f.bmp g.gif")) {
    const std::string bytes = read_file(folder / name);
    for (const size_t length : {bytes.size() / 2, bytes.size() * 3 / 4})
      EXPECT_THAT(failure_of([&] { decode_image(bytes.substr(0, length), name); }), testing::StartsWith(name + ": "));
  }
}

TEST_F(PictureFile, AHeaderCannotPromiseMoreThanTheFileHoldsOrTheLimitAllows) {
  EXPECT_THAT(failure_of([] { decode_image("P6 16384 16384 255\nabc", "a"); }), HasSubstr("cut off"));
  EXPECT_THAT(failure_of([] { decode_image("P6 16385 1 255\nabc", "a"); }), HasSubstr("from 1 to 16384"));
}

TEST_F(PictureFile, OtherFormatsAreNamedWithWhatToDo) {
  for (const auto& each :
       {std::pair("\xabKTX 20\xbb\r\n\x1a\n"s, "KTX2"), {"DDS |\0\0\0"s, "DDS"}, {"\0\0\0 ftypheic"s, "HEIC"}})
    EXPECT_THAT(failure_of([&] { decode_image(each.first, "a"); }), AllOf(HasSubstr(each.second), HasSubstr("as PNG")));
}

TEST_F(PictureFile, ACmykJpegHasItsColours) {
  for (const J_COLOR_SPACE space : {JCS_CMYK, JCS_YCCK}) {
    FILE* file = std::fopen((folder / "print.jpg").c_str(), "wb");
    ASSERT_NE(file, nullptr);
    jpeg_error_mgr errors{};
    jpeg_compress_struct jpeg{.err = jpeg_std_error(&errors)};
    jpeg_create_compress(&jpeg);
    jpeg_stdio_dest(&jpeg, file);
    jpeg.image_width = jpeg.image_height = 1;
    jpeg.input_components = 4;
    jpeg.in_color_space = JCS_CMYK;
    jpeg_set_defaults(&jpeg);
    jpeg_set_colorspace(&jpeg, space);
    jpeg_start_compress(&jpeg, TRUE);
    Pixel paper_left(255, 0, 0, 200);  // as Adobe's programs store inks
    JSAMPROW row = &paper_left.r;
    jpeg_write_scanlines(&jpeg, &row, 1);
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    std::fclose(file);
    EXPECT_LT(difference(read_image(folder / "print.jpg").at(0, 0), Pixel(200, 0, 0, 255)), 4);
  }
}

}  // namespace
}  // namespace scumble::test
