// A relief's files, its command line, and its slots in the editor.
#include <gmock/gmock.h>
#include <tiffio.h>

#include "io/files.h"
#include "io/height_file.h"
#include "io/image_file.h"
#include "io/open_file.h"
#include "io/project_images.h"
#include "io/still_files.h"
#include "output/render_call.h"
#include "support/editing.h"
#include "support/reliefs.h"

namespace scumble::test {
namespace {

class ReliefFiles : public testing::Test {
 protected:
  ReliefFiles() {
    folder.write("ball.png", ball_normals(32));
    folder.write("dark.png", speckled({51, 35}, 0));
    folder.write("lit.png", speckled({51, 35}, 1));
    folder.write("bad.png", "no picture");
  }

  template <class ValueAt>
  std::filesystem::path write_words(const std::string& name, const ValueAt& value_at) const {
    PendingFile file(folder / name);
    const FloatImage picture = make_raster(
        {70, 40}, [&](int x, int y) { return glm::vec4(glm::vec3(static_cast<float>(value_at(x, y)) / 65535), 1); });
    write_png(file, picture, {.size = picture.size, .sixteen_bits = true});
    file.commit();
    return folder / name;
  }

  // 40 by 20, from -20 up by 1 to the right, with no data at (33, 17). In tiles of 16, or else in strips of 7 rows.
  template <class Sample>
  std::filesystem::path write_geotiff(const char* mode, bool is_tiled, int compression) const {
    static std::array<char, 2> name{"g"};
    static const std::array<TIFFFieldInfo, 2> tags{{{34735, -1, -1, TIFF_SHORT, FIELD_CUSTOM, 1, 1, name.data()},
                                                    {42113, -1, -1, TIFF_ASCII, FIELD_CUSTOM, 1, 0, name.data()}}};
    TIFF* tiff = TIFFOpen((folder / "land.tif").c_str(), mode);
    TIFFMergeFieldInfo(tiff, tags.data(), tags.size());
    const glm::ivec2 tile = is_tiled ? glm::ivec2(16) : glm::ivec2(40, 7);
    for (const auto& [tag, value] : std::initializer_list<std::pair<int, int>>{
             {TIFFTAG_IMAGEWIDTH, 40},
             {TIFFTAG_IMAGELENGTH, 20},
             {TIFFTAG_BITSPERSAMPLE, 8 * sizeof(Sample)},
             {TIFFTAG_SAMPLEFORMAT, std::is_integral_v<Sample> ? SAMPLEFORMAT_INT : SAMPLEFORMAT_IEEEFP},
             {TIFFTAG_PHOTOMETRIC, 1},
             {TIFFTAG_COMPRESSION, compression},
             {is_tiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP, tile.y}})
      TIFFSetField(tiff, tag, value);
    if (is_tiled) TIFFSetField(tiff, TIFFTAG_TILEWIDTH, tile.x);
    TIFFSetField(tiff, 34735, 4, std::array<uint16_t, 4>{1, 1, 0, 0}.data());
    TIFFSetField(tiff, 42113, "-9999");
    const int across = (39 + tile.x) / tile.x;
    for (int k = 0; k < across * ((19 + tile.y) / tile.y); ++k) {
      const glm::ivec2 corner = tile * glm::ivec2(k % across, k / across);
      Raster<Sample> part = make_raster(tile, [&](int x, int y) {
        return static_cast<Sample>(corner + glm::ivec2(x, y) == glm::ivec2(33, 17) ? -9999 : corner.x + x - 20);
      });
      (is_tiled ? TIFFWriteEncodedTile : TIFFWriteEncodedStrip)(
          tiff, k, part.pixels.data(), static_cast<tmsize_t>(part.pixels.size() * sizeof(Sample)));
    }
    TIFFClose(tiff);
    return folder / "land.tif";
  }

  Outcome run(const std::string& arguments) const { return run_scumble(folder, arguments); }

  TempFolder folder;
};

TEST_F(ReliefFiles, AGeoTiffGivesMetresAndItsCellsWithNoData) {
  const auto expect_land = [](const std::filesystem::path& file) {
    const Heights heights = read_heights(file).heights;
    EXPECT_TRUE(heights.is_elevation);
    ASSERT_EQ(heights.values.size, glm::ivec2(40, 20));
    EXPECT_EQ(heights.values.at(0, 0), -20);
    EXPECT_EQ(heights.values.at(39, 19), 19);
    EXPECT_TRUE(std::isnan(heights.values.at(33, 17)));
  };
  expect_land(write_geotiff<int16_t>("wb", false, COMPRESSION_LZW));
  expect_land(write_geotiff<float>("w", true, COMPRESSION_ADOBE_DEFLATE));
  expect_land(write_geotiff<double>("w8", false, COMPRESSION_NONE));
  const std::string bytes = read_file(folder / "land.tif");
  for (size_t kept = 1; kept < 3000; kept += 371) {
    const std::filesystem::path cut = folder.write("cut.tif", std::string_view(bytes).substr(0, kept));
    EXPECT_THAT(failure_of([&] { read_heights(cut); }), testing::HasSubstr("cut.tif: it"));
  }
}

TEST_F(ReliefFiles, SixteenBitsAreKeptAndAreMetresIfTheyCanBe) {
  const Heights depth = read_heights(write_words("a.png", [](int x, int y) { return 30001 + x + y; })).heights;
  EXPECT_FALSE(depth.is_elevation);
  EXPECT_EQ(depth.values.at(3, 4), 30008);
  Heights land =
      read_heights(write_words("b.png", [](int x, int y) { return y == 0 ? 32768 : (x + 65530) % 65536; })).heights;
  EXPECT_EQ(land.values.at(9, 0), 32768) << "in case it is no map after all";
  read_words_as_metres(land);
  EXPECT_TRUE(land.is_elevation);
  EXPECT_TRUE(std::isnan(land.values.at(9, 0)));
  EXPECT_EQ(land.values.at(1, 1), -5);
  EXPECT_EQ(land.values.at(5, 1), -1);
  const auto room = [](int x, int y) { return x < 30 ? 900 + y : 4000 + y; };
  EXPECT_FALSE(read_heights(write_words("d.png", room)).heights.is_elevation) << "millimetres";
  EXPECT_EQ(
      read_heights(write_words("c.png", [](int x, int /*y*/) { return x < 9 ? 0 : 65535; })).heights.values.at(9, 0),
      65535);
}

TEST_F(ReliefFiles, AScanIsAPaintingAndAPhotographIsTurnedAsItsCameraSays) {
  folder.write("a.png", make_raster({32, 16}, [](int x, int y) { return x < 16 && y < 8 ? kWhite : kBlack; }));
  ASSERT_EQ(run_shell("cd '" + folder.path().string() + "' && ffmpeg -i a.png a.jpg -pix_fmt rgb24 a.tif").status, 0);
  EXPECT_TRUE(*read_for_likely_slot(folder / "a.tif").picture.image == read_image(folder / "a.png")) << "a scan";
  const std::string plain = read_file(folder / "a.jpg");
  const std::array<glm::ivec2, 8> corners{{{0, 0}, {31, 0}, {31, 15}, {0, 15}, {0, 0}, {15, 0}, {15, 31}, {0, 31}}};
  for (char orientation = 1; orientation <= 8; ++orientation) {
    std::string exif("\xff\xe1\0\42Exif\0\0MM\0*\0\0\0\10\0\1\1\22\0\3\0\0\0\1\0?\0\0\0\0\0\0", 36);
    exif[29] = orientation;
    const Image turned = decode_image(plain.substr(0, 2) + exif + plain.substr(2), "a.jpg");
    ASSERT_EQ(turned.size.x, orientation > 4 ? 16 : 32);
    const glm::ivec2 corner = corners.at(orientation - 1);
    EXPECT_GT(turned.at(corner.x, corner.y).g, 200) << int{orientation};
  }
}

TEST_F(ReliefFiles, TheCommandLineGivesTheRelitPictureAtThePaintingsSize) {
  write_words("flat.png", [](int, int) { return 9; });
  ASSERT_EQ(run("render --height flat.png --shade dark.png --shade lit.png --light 0,0,1 -o a.png").status, 0);
  EXPECT_TRUE(read_image(folder / "a.png") == speckled({51, 35}, 1));
  ASSERT_EQ(
      run("new --normals ball.png --shade dark.png lit.png --size 64x20 --set relief.fresnel=0:9,50:3 -o p.scumble")
          .status,
      0);
  ASSERT_EQ(run("collect p.scumble -o sent/p.scumble").status, 0);
  for (const char* name : {"ball.png", "dark.png", "lit.png"}) std::filesystem::remove(folder / name);
  Project sent = open_file(folder / "sent/p.scumble", {});
  load_images(sent);
  EXPECT_EQ(sent.output.size(), glm::ivec2(64, 20));
  EXPECT_TRUE(*sent.paintings.at(1).image == speckled({51, 35}, 1));
  EXPECT_EQ(sent.relief.fresnel.at(25), 6);
  EXPECT_NE(sent.relief.normals.image, nullptr);
}

TEST_F(ReliefFiles, EachRefusalNamesItsSlot) {
  const std::vector<std::tuple<std::string, int, std::string>> cases{
      {"--normals bad.png", 1, "the normals slot: "},
      {"--height gone.tif", 1, "the height slot: "},
      {"--normals ball.png --shade dark.png bad.png", 1, "the painting 2 (lit) slot: "},
      {"dark.png --set relief.transparency=bad.png", 1, "the transparency slot: "},
      {"--shade dark.png lit.png lit.png --set relight.basis=cubic", 2, "painting 4 (lit) is empty"},
      {"--shade dark.png lit.png --set relight.basis=bilinear", 2, "painting 3 (dusk, dark) is empty"},
      {"--shade dark.png lit.png lit.png --set relight.basis=linear", 2, "painting 3 is one too many"},
      {"proxy:box --normals ball.png", 2, "not both"},
      {"dark.png --shade lit.png", 2, "is a painting too"},
      {"--shade lit.png proxy:box", 2, "put proxy:box before it"},
      {"dark.png --add proxy:box", 2, "a relief and a model"}};
  for (const auto& [arguments, status, words] : cases) {
    const Outcome outcome = run("render " + arguments + " -o a.png");
    EXPECT_EQ(outcome.status, status) << arguments;
    EXPECT_THAT(outcome.err, testing::HasSubstr(words));
  }
  EXPECT_FALSE(is_there(folder / "a.png"));
}

TEST_F(ReliefFiles, TheEditorSortsPicturesIntoSlotsAndKeepsThemThroughFaults) {
  Editor editor({open_file("proxy:box", blank_project())});
  const Project& project = editor.project();
  editor.open_relief(
      {folder / "ball.png", folder / "dark.png", write_words("a.png", [](int x, int) { return 900 * x; })});
  finish_tasks(editor);
  EXPECT_EQ(project.relief.normals.source, folder / "ball.png");
  EXPECT_EQ(project.relief.height.source, folder / "a.png");
  ASSERT_EQ(project.paintings.size(), 1);
  EXPECT_EQ(project.output.size(), glm::ivec2(51, 35));
  EXPECT_FALSE(editor.has_unsaved_edits());
  EXPECT_EQ(editor.color_at({0, 0}), Color{speckled({51, 35}, 0).at(25, 17)});
  editor.end_step();

  const Project before = project;
  editor.choose_painting(1, folder / "bad.png");
  finish_tasks(editor);
  EXPECT_THAT(editor.message().text, testing::HasSubstr("painting 2 (lit)"));
  editor.choose_picture("relief.height", folder / "bad.png");
  finish_tasks(editor);
  EXPECT_THAT(editor.message().text, testing::HasSubstr("the height slot"));
  editor.open_relief({folder / "bad.png"});
  finish_tasks(editor);
  editor.add_model("proxy:box");
  finish_tasks(editor);
  EXPECT_EQ(project, before);

  editor.open(folder / "lit.png");
  finish_tasks(editor);
  editor.add_light();
  editor.end_step();
  const std::string call = render_call({OutputPath(folder / "b.png"), editor.start(), 0, 1}, "");
  ASSERT_EQ(run(call.substr(call.find(' '))).status, 0) << call;
  EXPECT_TRUE(read_image(folder / "b.png") == Easeled().shown(project));
  ASSERT_TRUE(editor.save(folder / "p.scumble"));
  editor.undo();
  editor.undo();
  EXPECT_EQ(project, before);

  folder.write("dark.png", "spoiled");
  editor.open(folder / "p.scumble");
  finish_tasks(editor);
  EXPECT_THAT(editor.message().text, testing::HasSubstr("painting 1 (dark)"));
  EXPECT_NE(project.paintings.at(1).image, nullptr);
  EXPECT_NE(project.relief.height.heights, nullptr);
}

}  // namespace
}  // namespace scumble::test
