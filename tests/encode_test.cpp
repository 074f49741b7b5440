// `scumble encode`, run as the real program with no graphics driver.
#include <gmock/gmock.h>

#include "io/files.h"
#include "io/frame_writer.h"
#include "support/files.h"
#include "support/pictures.h"

namespace scumble::test {
namespace {

using testing::AllOf, testing::HasSubstr;

class Encode : public testing::Test {
 protected:
  static Pixel color_of(int frame, int alpha) { return {250, 30 * frame, 10, alpha}; }

  // Numbered from 3 to 6.
  void write_frames(const std::string& name, ClipFormat clip, int alpha = 255) const {
    const auto writer = make_frame_writer(OutputPath(folder / name), clip);
    for (int frame = 3; frame <= 6; ++frame) writer->write(Image(clip.size, color_of(frame, alpha)), frame);
  }

  std::string encode(const std::string& arguments, int status = 0) const {
    const Outcome outcome = run_scumble(folder, "encode " + arguments, "__EGL_VENDOR_LIBRARY_FILENAMES=/none");
    EXPECT_EQ(outcome.status, status) << arguments << "\n" << outcome.err;
    return outcome.err;
  }

  TempFolder folder;
};

TEST_F(Encode, KeepsTheColourAndAlphaOfEachKindOfFrame) {
  const std::vector<std::pair<std::string, ClipFormat>> kinds{
      {"a%d.png", {.size = {32, 16}, .transparent = true}},
      {"b%d.png", {.size = {32, 16}, .transparent = true, .sixteen_bits = true}},
      {"c%d.exr", {.size = {32, 16}, .transparent = true}},
      {"d%d.jpg", {.size = {32, 16}}}};
  for (const auto& [name, clip] : kinds) {
    const int alpha = clip.transparent ? 100 : 255;
    write_frames(name, clip, alpha);
    encode(name + " -o out.mkv --overwrite");
    const std::vector<Image> frames = decode_video(folder / "out.mkv");
    ASSERT_EQ(frames.size(), 4) << name;
    for (int i = 0; i < 4; ++i) EXPECT_LE(difference(frames[i].at(9, 9), color_of(3 + i, alpha)), 1) << name;
  }
}

TEST_F(Encode, TakesARangeARateAndAnOddSize) {
  write_frames("f%02d.png", {.size = {33, 17}, .transparent = true});  // an alpha channel, but nothing clear
  EXPECT_THAT(encode("f%02d.png -o out.mp4 --range 4-5 --fps 29.97"), HasSubstr("34x18"));
  EXPECT_EQ(probe_video(folder / "out.mp4", "stream=r_frame_rate"), "30000/1001");
  const std::vector<Image> frames = decode_video(folder / "out.mp4");
  ASSERT_EQ(frames.size(), 2);
  EXPECT_LE(difference(frames[0].at(33, 17), color_of(4, 255)), 3);
  EXPECT_THAT(encode("f%02d.png -o out.mp4", 1), HasSubstr("--overwrite"));
}

TEST_F(Encode, NeverDropsAlphaUnasked) {
  write_frames("f%d.png", {.size = {32, 16}, .transparent = true}, 51);
  EXPECT_THAT(encode("f%d.png -o out.mp4", 2), AllOf(HasSubstr("f3.png"), HasSubstr("--background")));
  EXPECT_THAT(encode("f%d.png -o out.gif --transparent", 2), HasSubstr("cannot be transparent"));
  EXPECT_EQ(folder.names().size(), 4);
  encode("f%d.png -o out.avi --background '#0000ff'");
  EXPECT_EQ(decode_video(folder / "out.avi").at(0).at(5, 5), Pixel(50, 18, 206, 255));
}

TEST_F(Encode, NamesTheFrameThatIsWrong) {
  write_frames("f%d.png", {.size = {32, 16}});
  folder.write("f8.png", Image({16, 16}));
  EXPECT_THAT(encode("f%d.png -o out.mov", 1), HasSubstr("f7.png: frame 7 is missing"));
  EXPECT_THAT(encode("f%d.png -o out.mov --range 2-4", 1), HasSubstr("f2.png"));
  folder.write("f7.png", read_file(folder / "f6.png").substr(0, 70));
  EXPECT_THAT(encode("f%d.png -o out.mov", 1), HasSubstr("f8.png: the picture is 16x16, but f3.png is 32x16"));
  EXPECT_THAT(encode("f%d.png -o out.mov --range 6-7", 1), AllOf(HasSubstr("f7.png"), HasSubstr("out.partial.mov")));
  folder.write("g1.exr", "nonsense");
  EXPECT_THAT(encode("g%d.exr -o out.mov", 1), HasSubstr("g1.exr: not an EXR"));
  EXPECT_THAT(encode("h%d.png -o out.mov", 1), HasSubstr("no such pictures"));
  EXPECT_THAT(encode("f3.png -o out.mov", 2), HasSubstr("%04d"));
  EXPECT_THAT(encode("f%d.png -o out.png", 2), HasSubstr("encode writes video"));
  EXPECT_THAT(encode("f%d.png -o out.mp4 --background blue", 2), HasSubstr("--background cannot be"));
  EXPECT_EQ(folder.names().size(), 8);
}

}  // namespace
}  // namespace scumble::test
