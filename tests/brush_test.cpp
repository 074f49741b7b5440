#include <gmock/gmock.h>

#include <glm/glm.hpp>

#include "io/brush_image.h"
#include "io/files.h"
#include "io/project_images.h"
#include "support/files.h"
#include "support/pictures.h"
#include "support/scenes.h"

namespace scumble::test {
namespace {

Image paint_of(const Image& picture) { return make_tip(picture, std::nullopt).paint; }

using testing::AllOf, testing::HasSubstr;

// A soft oval in the middle of a larger picture.
Image oval(Pixel ink, Pixel ground) {
  Image picture({80, 60});
  for (int y = 0; y < 60; ++y) {
    for (int x = 0; x < 80; ++x) {
      const float inside = glm::clamp(4 - 4 * glm::length(glm::vec2(x - 40, y - 30) / glm::vec2(30, 12)), 0.0F, 1.0F);
      picture.at(x, y) = glm::round(glm::mix(glm::vec4(ground), glm::vec4(ink), inside));
    }
  }
  return picture;
}

TEST(Brush, AGreyMarkIsTheSameHoweverItWasSaved) {
  const Image wanted = paint_of(oval(kWhite, {255, 255, 255, 0}));
  EXPECT_EQ(wanted.size, glm::ivec2(59, 23));
  const Pixel black(0, 0, 0, 255);
  for (const Image& picture : {oval(black, kWhite), oval(kWhite, black), oval(black, Pixel(0)), oval(kWhite, Pixel(0)),
                               oval({60, 60, 60, 255}, {240, 235, 225, 255})}) {
    EXPECT_LE(difference(paint_of(picture), wanted).largest, 4);
  }
}

TEST(Brush, AColouredMarkKeepsItsColourAndLosesItsGround) {
  for (const Pixel pixel : paint_of(oval(kRed, kWhite)).pixels) {
    if (pixel.a > 40) {
      ASSERT_LE(difference(Pixel(glm::u8vec3(pixel), 255), kRed), 4);
    }
  }
}

TEST(Brush, APictureWithNoGroundIsUsedWhole) {
  EXPECT_EQ(paint_of(Image({3, 2}, kRed)), Image({3, 2}, kRed));
  EXPECT_EQ(paint_of(Image({1, 1}, {0, 0, 0, 255})), Image({1, 1}, kWhite));
}

TEST(Brush, AGreySheetHoldsPaintWhereItIsLight) {
  const Image sheet = make_sheet(oval({0, 0, 0, 255}, {200, 200, 200, 255}));
  EXPECT_EQ(sheet.at(0, 0), kWhite);
  EXPECT_EQ(sheet.at(40, 30).a, 0);
}

TEST(Brush, EveryBuiltInOnePaintsAPictureOfItsOwn) {
  const Project project =
      with(project_of(sphere()), {".count=300", ".length=12", ".width=5", "output.transparent=true"});
  use_driver();
  Renderer renderer;
  std::vector<Image> pictures;
  for (const std::string& name : built_in_images(ImageRole::kBrush))
    pictures.push_back(paint(renderer, {with(project, {".brush=" + name})}));
  for (const std::string& name : built_in_images(ImageRole::kSheet))
    pictures.push_back(paint(renderer, {with(project, {".sheet=" + name})}));
  ASSERT_GE(pictures.size(), 8);
  for (size_t i = 0; i < pictures.size(); ++i) {
    EXPECT_GT(cover(pictures[i]), 0.15) << i;
    for (size_t j = 0; j < i; ++j) EXPECT_GT(difference(pictures[i], pictures[j]).mean, 2) << i << " and " << j;
  }
}

TEST(Brush, AnySizeOfPicturePaintsTheSameSolidStroke) {
  const TempFolder folder;
  const Project project = with(project_of(square()), {".count=20", "output.transparent=true"});
  const auto painted = [&](glm::ivec2 size) {
    return paint(with(project, {".brush=" + folder.write("b.png", Image(size, kWhite)).string()}));
  };
  const Image wanted = painted({8, 8});
  for (const glm::ivec2 size : {glm::ivec2(1, 1), glm::ivec2(513, 3), glm::ivec2(37, 2049)})
    EXPECT_EQ(difference(painted(size), wanted).largest, 0);
}

TEST(Brush, ABadOneIsRefusedWithItsCause) {
  const TempFolder folder;
  const std::string whole = read_file(folder.write("whole.png", oval(kRed, kWhite)));
  const std::vector<std::pair<std::filesystem::path, std::string>> cases{
      {folder / "gone.png", "No such file"},
      {folder.write("empty.png", ""), "empty"},
      {folder.write("words.png", "words"), "not a PNG"},
      {folder.write("cut.png", whole.substr(0, whole.size() / 2)), "cut off"},
      {folder.write("clear.png", Image({4, 4})), "transparent"},
      {"brisle", "bristle"}};
  for (const auto& bad : cases) {
    EXPECT_THAT(failure_of([&] { with(project_of(square()), {".brush=" + bad.first.string()}); }),
                AllOf(HasSubstr(bad.first.filename()), HasSubstr(bad.second)));
  }
}

}  // namespace
}  // namespace scumble::test
