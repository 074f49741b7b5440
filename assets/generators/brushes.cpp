// Turns recipes into pictures. A brush is a stack of variants: alpha is the cover, and grey the height of the paint.
#include <algorithm>

#include "generators.h"
#include "grey_png.h"
#include "marks.h"

namespace scumble {
namespace {

constexpr glm::ivec2 kCell(256, 128);
constexpr int kMargin = 1;  // clear texels, so that neither filtering nor the quad's edge cuts the mark
constexpr int kSheetSide = 512;

struct Box {
  glm::vec2 low;
  glm::vec2 high;
};

Box bounds_of(const Mark& mark) {
  constexpr Box kSearched{{-0.3F, -1.8F}, {1.3F, 1.8F}};
  constexpr glm::ivec2 kProbes(280, 180);
  const glm::vec2 step = (kSearched.high - kSearched.low) / glm::vec2(kProbes);
  Box box{kSearched.high, kSearched.low};
  for (int row = 0; row <= kProbes.y; ++row) {
    for (int column = 0; column <= kProbes.x; ++column) {
      const glm::vec2 at = kSearched.low + step * glm::vec2(column, row);
      if (mark(at.x, at.y).cover > 0.01F) box = {glm::min(box.low, at - step), glm::max(box.high, at + step)};
    }
  }
  return box;
}

// Tall ridges round off below the top of the range: clipped, they would be lit as flat.
float under_ceiling(float height) {
  constexpr float kKnee = 0.75F;
  return height < kKnee ? height : kKnee + (1 - kKnee) * std::tanh((height - kKnee) / (1 - kKnee));
}

void draw_cell(const Mark& mark, int top, Image& stack) {
  const Box box = bounds_of(mark);
  const glm::ivec2 inner = kCell - 2 * kMargin;
  for (int row = 0; row < inner.y; ++row) {
    for (int column = 0; column < inner.x; ++column) {
      const glm::vec2 at = glm::mix(box.low, box.high, (glm::vec2(column, row) + 0.5F) / glm::vec2(inner));
      const Paint paint = mark(at.x, at.y);
      const uint8_t grey = level(under_ceiling(paint.height) * inside(paint.cover, 0.4F));
      if (level(paint.cover) > 0)
        stack.at(kMargin + column, top + kMargin + row) = Pixel(grey, grey, grey, level(paint.cover));
    }
  }
}

Image draw_brush(const BrushRecipe& recipe) {
  Image stack({kCell.x, Dice::kVariants * kCell.y});
  for (int variant = 0; variant < Dice::kVariants; ++variant) {
    Dice dice(seed_of(recipe.name), variant);
    draw_cell(recipe.make(dice), variant * kCell.y, stack);
  }
  return stack;
}

// Every sheet gets the same mean and contrast, so that a style's settings mean the same on each.
Image draw_sheet(const SheetRecipe& recipe) {
  std::vector<float> heights;
  glm::dvec2 sums(0);
  for (int row = 0; row < kSheetSide; ++row) {
    for (int column = 0; column < kSheetSide; ++column) {
      const glm::vec2 at = (glm::vec2(column, row) + 0.5F) / static_cast<float>(kSheetSide);
      heights.push_back(recipe.height(at.x, at.y));
      sums += glm::dvec2(heights.back(), square(heights.back()));
    }
  }
  const glm::vec2 means(sums / static_cast<double>(heights.size()));
  const float deviation = std::sqrt(means.y - square(means.x));
  Image sheet(glm::ivec2{kSheetSide});
  std::ranges::transform(heights, sheet.pixels.begin(), [&](float height) {
    // Six bits are plenty for a grain, and the last two would be a quarter of the file.
    const int grey = level(0.5F + 0.53F * std::tanh(0.45F * (height - means.x) / deviation)) / 4 * 4 + 2;
    return Pixel(grey, grey, grey, 255);
  });
  return sheet;
}

}  // namespace

void write_brushes(const std::filesystem::path& folder) {
  for (const std::vector<BrushRecipe>& family : {oil_brushes(), thin_brushes(), drawing_brushes()}) {
    for (const BrushRecipe& recipe : family) write_grey_png(folder, recipe.name, draw_brush(recipe));
  }
  for (const SheetRecipe& recipe : sheets()) write_grey_png(folder / "sheets", recipe.name, draw_sheet(recipe));
}

}  // namespace scumble
