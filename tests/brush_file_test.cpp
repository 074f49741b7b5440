#include "io/brush_file.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

#include "core/embedded.h"
#include "io/brush_image.h"
#include "io/files.h"
#include "io/image_file.h"
#include "support/files.h"

namespace scumble::test {
namespace {

using testing::AllOf, testing::ElementsAre, testing::HasSubstr;

constexpr Pixel kPaint(255);

Pixel grey(int level) { return {level, level, level, 255}; }

std::string big_endian(std::initializer_list<uint32_t> numbers) {
  std::string bytes;
  for (const uint32_t number : numbers) {
    for (const uint32_t shift : {24, 16, 8, 0}) bytes += static_cast<char>(number >> shift);
  }
  return bytes;
}

std::string gbr(uint32_t width, uint32_t height, uint32_t depth, const std::string& rows) {
  return big_endian({32, 2, width, height, depth}) + "GIMP" + big_endian({25}) + std::string("tip\0", 4) + rows;
}

// Each cell is one row of solid paint, so a tip's width tells which it was. A width of 0 makes a blank cell.
std::string gih(const std::vector<uint32_t>& widths) {
  std::string bytes = fmt::format("A title\n{0} ncells:{0} dim:1 rank0:{0} sel0:random\n", widths.size());
  for (const uint32_t width : widths)
    bytes += width == 0 ? gbr(2, 1, 1, std::string(2, '\0')) : gbr(width, 1, 1, std::string(width, '\xff'));
  return bytes;
}

std::vector<uint32_t> counting_to(uint32_t last) {
  std::vector<uint32_t> numbers;
  while (numbers.size() < last) numbers.push_back(static_cast<uint32_t>(numbers.size() + 1));
  return numbers;
}

std::vector<int> widths_of(const Brush& brush) {
  std::vector<int> widths(brush.tips.size());
  std::ranges::transform(brush.tips, widths.begin(), [](const Tip& tip) { return tip.paint.size.x; });
  return widths;
}

// 8x4 of paint at (4, 2), in a clear picture of 16x8.
Image slab() {
  Image picture({16, 8});
  for (int y = 2; y < 6; ++y) std::fill_n(&picture.at(4, y), 8, kPaint);
  return picture;
}

double mean_gap(const Image& a, const Image& b, int channel) {
  double sum = 0;
  for (size_t i = 0; i < a.pixels.size(); ++i) sum += std::abs(a.pixels[i][channel] - b.pixels[i][channel]);
  return sum / static_cast<double>(a.pixels.size());
}

Brush built_in(const std::string& name) {
  return decode_built_in_brush(find_embedded("brushes/" + name + ".png").value_or(""), name);
}

TEST(BrushFile, APictureIsOneTipWhoseHeightFollowsCoverAndBrightness) {
  const TempFolder folder;
  Image picture = slab();
  picture.at(5, 3).a = 128;
  picture.at(6, 3) = grey(200);
  picture.at(7, 3).a = 0;
  const Brush brush = read_brush(folder.write("a.png", picture));
  ASSERT_EQ(brush.tips.size(), 1);
  const Tip& tip = brush.tips[0];
  EXPECT_EQ(tip.paint, make_tip(picture, std::nullopt).paint);
  ASSERT_EQ(tip.height.size, glm::ivec2(8, 4));
  EXPECT_THAT(
      (std::vector<int>{tip.height.at(0, 1).r, tip.height.at(1, 1).r, tip.height.at(2, 1).r, tip.height.at(3, 1).r}),
      ElementsAre(128, 64, 73, 0));
}

TEST(BrushFile, AHeightPictureOfAnySizeIsCroppedWithItsMark) {
  const TempFolder folder;
  Image picture = slab();
  picture.at(6, 3).a = 0;
  for (const glm::ivec2 size : {glm::ivec2(16, 8), glm::ivec2(4, 4), glm::ivec2(67, 29)}) {
    Image ramp(size);
    for (int y = 0; y < size.y; ++y) {
      for (int x = 0; x < size.x; ++x) ramp.at(x, y) = grey(80 * (2 * x + 1) / size.x + 40 * (2 * y + 1) / size.y);
    }
    std::filesystem::rename(folder.write("ramp.png", ramp), folder / "a_height.PNG");
    const Image height = read_brush(folder.write("a.png", picture)).tips.at(0).height;
    ASSERT_EQ(height.size, glm::ivec2(8, 4));
    EXPECT_NEAR(height.at(0, 0).r, 45 + 25, 2) << size.x;
    EXPECT_NEAR(height.at(7, 3).r, 115 + 55, 2) << size.x;
    EXPECT_EQ(height.at(2, 1).r, 0);
  }
  folder.write("a_height.PNG", "words");
  EXPECT_THAT(failure_of([&] { read_brush(folder / "a.png"); }), HasSubstr("a_height.PNG: not a PNG"));
}

TEST(BrushFile, AGreyGbrOfEitherVersionPaintsWhereItIsLight) {
  const TempFolder folder;
  const std::string rows("\0\xff\x40\0\x80\xff", 6);
  const Brush brush = read_brush(folder.write("new.gbr", gbr(3, 2, 1, rows)));
  EXPECT_THAT(brush.tips.at(0).paint.pixels,
              ElementsAre(kPaint, Pixel(255, 255, 255, 0x40), Pixel(255, 255, 255, 0x80), kPaint));
  EXPECT_EQ(read_brush(folder.write("old.GBR", big_endian({23, 1, 3, 2, 1}) + std::string("ab\0", 3) + rows)), brush);
}

TEST(BrushFile, AnRgbaGbrKeepsItsColour) {
  const TempFolder folder;
  EXPECT_THAT(
      read_brush(folder.write("a.gbr", gbr(2, 1, 4, "\xf0\x10\x20\xff\x10\x20\xf0\x90"))).tips.at(0).paint.pixels,
      ElementsAre(Pixel(0xf0, 0x10, 0x20, 0xff), Pixel(0x10, 0x20, 0xf0, 0x90)));
}

TEST(BrushFile, AGihGivesATipForEachCellThatIsNotBlank) {
  const TempFolder folder;
  EXPECT_THAT(widths_of(read_brush(folder.write("a.gih", gih({3, 0, 1, 2, 0})))), ElementsAre(3, 1, 2));
}

TEST(BrushFile, TooManyCellsOrFilesAreThinnedEvenly) {
  const TempFolder folder;
  for (int width = 1; width <= 31; ++width)
    folder.write(fmt::format("many/{:02}.png", width), Image({width, 1}, kPaint));
  for (const auto& path : {folder / "many", folder.write("a.gih", gih(counting_to(31)))})
    EXPECT_THAT(widths_of(read_brush(path)), ElementsAre(1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31));
}

TEST(BrushFile, AFolderGivesItsMarksByNameAndNothingElse) {
  const TempFolder folder;
  folder.write("c.gih", gih({3, 4}));
  folder.write("b.png", Image({2, 1}, kPaint));
  folder.write("a.gbr", gbr(1, 1, 1, "\xff"));
  folder.write("b_height.png", Image({9, 9}, grey(200)));
  folder.write(".hidden.png", "words");
  folder.write("notes.txt", "words");
  folder.write("inner.png/d.png", slab());
  const Brush brush = read_brush(folder.path());
  ASSERT_THAT(widths_of(brush), ElementsAre(1, 2, 3, 4));
  EXPECT_EQ(brush.tips[1].height, Image({2, 1}, grey(200)));
}

TEST(BrushFile, ALongGihLeavesRoomForTheRestOfItsFolder) {
  const TempFolder folder;
  folder.write("a.gih", gih(counting_to(20)));
  for (const int width : {51, 52, 53}) folder.write(fmt::format("b{}.png", width), Image({width, 1}, kPaint));
  const std::vector<int> widths = widths_of(read_brush(folder.path()));
  EXPECT_EQ(widths.size(), kMostTips);
  EXPECT_THAT(widths, testing::IsSupersetOf({1, 20, 51, 52, 53}));
}

TEST(BrushFile, AFileCutOffAtAnyLengthIsRefused) {
  const TempFolder folder;
  const std::vector<std::pair<std::string, std::string>> files{{"grey.gbr", gbr(3, 2, 1, "abcdef")},
                                                               {"rgba.gbr", gbr(2, 1, 4, "abcdefgh")},
                                                               {"old.gbr", big_endian({22, 1, 2, 1, 1}) + "abcd"},
                                                               {"cells.gih", gih({2, 3})}};
  for (const auto& file : files) {
    EXPECT_NO_THROW(read_brush(folder.write(file.first, file.second)));
    for (size_t length = 0; length < file.second.size(); ++length) {
      EXPECT_THAT(failure_of([&] { read_brush(folder.write(file.first, file.second.substr(0, length))); }),
                  AllOf(HasSubstr(file.first), HasSubstr(length == 0 ? "empty" : "cut off")))
          << length;
    }
  }
}

TEST(BrushFile, ABadOneIsRefusedWithItsCause) {
  const TempFolder folder;
  const std::string cell = gbr(1, 1, 1, "x");
  const std::vector<std::pair<std::filesystem::path, std::string>> cases{
      {folder / "gone.gbr", "No such file"},
      {folder.write("bare/notes.txt", "words").parent_path(), "holds no pictures"},
      {folder.write("clear.png", Image({4, 4})), "transparent"},
      {folder.write("clear.gbr", gbr(1, 1, 1, std::string(1, '\0'))), "transparent"},
      {folder.write("words.gbr", "these are words, and not a brush"), "not a GIMP brush"},
      {folder.write("magic.gbr", big_endian({28, 2, 1, 1, 1, 0, 0}) + "x"), "not a GIMP brush"},
      {folder.write("short.gbr", big_endian({8, 2, 1, 1, 1, 0, 0}) + "x"), "damaged"},
      {folder.write("long.gbr", big_endian({0xffffffff, 2, 1, 1, 1, 0, 0}) + "x"), "cut off"},
      {folder.write("deep.gbr", gbr(1, 1, 3, "xyz")), "3 bytes a pixel"},
      {folder.write("thin.gbr", gbr(0, 5, 1, "")), "0x5"},
      {folder.write("vast.gbr", gbr(0x80000000, 0x80000000, 4, "x")), "each side"},
      {folder.write("large.gbr", gbr(16384, 16384, 4, "x")), "cut off"},
      {folder.write("clear.gih", gih({0, 0})), "blank"},
      {folder.write("none.gih", "A\n0\n" + cell), "count of cells"},
      {folder.write("words.gih", "A\nsome\n" + cell), "count of cells"},
      {folder.write("endless.gih", "A\n2000000000\n" + cell), "cell 2 of 2000000000"}};
  for (const auto& bad : cases)
    EXPECT_THAT(failure_of([&] { read_brush(bad.first); }),
                AllOf(HasSubstr(bad.first.filename()), HasSubstr(bad.second)));
  folder.write("mixed/a.png", slab());
  folder.write("mixed/b.gbr", "words");
  EXPECT_THAT(failure_of([&] { read_brush(folder / "mixed"); }), HasSubstr("b.gbr"));
}

TEST(BuiltInBrush, AStackIsSplitIntoWhitePaintAndHeight) {
  const TempFolder folder;
  Image stack({3, 16});
  stack.at(2, 5) = Pixel(90, 90, 90, 200);
  const Tip tip = decode_built_in_brush(read_file(folder.write("a.png", stack)), "a").tips.at(2);
  ASSERT_EQ(tip.paint.size, glm::ivec2(3, 2));
  EXPECT_EQ(tip.paint.at(2, 1), Pixel(255, 255, 255, 200));
  EXPECT_EQ(tip.height.at(2, 1), grey(90));
  EXPECT_THAT(failure_of([&] { decode_built_in_brush(read_file(folder.write("b.png", Image({3, 9}))), "odd"); }),
              HasSubstr("odd: 9 rows"));
}

TEST(BuiltInBrush, EachHasEightTipsThatPaintWithinAClearBorder) {
  ASSERT_GE(embedded_stems("brushes").size(), 16);
  for (const std::string& name : embedded_stems("brushes")) {
    const Brush brush = built_in(name);
    ASSERT_EQ(brush.tips.size(), 8) << name;
    for (const Tip& tip : brush.tips) {
      ASSERT_EQ(tip.paint.size, glm::ivec2(256, 128)) << name;
      EXPECT_GT(mean_gap(tip.paint, Image(tip.paint.size), 3), 0.15 * 255) << name;
      for (int i = 0; i < 256 * 128; ++i) {
        const bool on_border = i % 256 % 255 == 0 || i / 256 % 127 == 0;
        ASSERT_FALSE(on_border && tip.paint.pixels[i].a > 0) << name;
        ASSERT_FALSE(tip.paint.pixels[i].a == 0 && tip.height.pixels[i].r > 0) << name;
      }
    }
  }
}

TEST(BuiltInBrush, VariantsDifferExceptThoseOfSoft) {
  for (const std::string& name : embedded_stems("brushes")) {
    const std::vector<Tip> tips = built_in(name).tips;
    for (size_t i = 0; i < tips.size(); ++i) {
      for (size_t j = 0; j < i; ++j) {
        const double gap = mean_gap(tips[i].paint, tips[j].paint, 3);
        EXPECT_TRUE(name == "soft" ? gap == 0 : gap > 4) << name << ' ' << i << " and " << j << ": " << gap;
      }
    }
  }
}

TEST(BuiltInSheet, EachTilesWithoutASeam) {
  for (const std::string& name : embedded_stems("sheets")) {
    const Image sheet = decode_image(find_embedded("sheets/" + name + ".png").value_or(""), name);
    ASSERT_EQ(sheet.size, glm::ivec2(512)) << name;
    EXPECT_NEAR(mean_gap(sheet, Image(sheet.size), 0), 128, 8) << name;
    // How much each column, and each row, differs from the one before it.
    std::vector<int> columns(512);
    std::vector<int> rows(512);
    for (int i = 0; i < 512; ++i) {
      for (int j = 0; j < 512; ++j) {
        columns[i] += std::abs(sheet.at(i, j).r - sheet.at((i + 511) % 512, j).r);
        rows[i] += std::abs(sheet.at(j, i).r - sheet.at(j, (i + 511) % 512).r);
      }
    }
    EXPECT_LT(columns[0], std::ranges::max(columns)) << name;
    EXPECT_LT(rows[0], std::ranges::max(rows)) << name;
  }
}

}  // namespace
}  // namespace scumble::test
