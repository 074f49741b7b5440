#include "io/brush_image.h"

#include <glm/common.hpp>
#include <glm/gtx/component_wise.hpp>

#include <algorithm>

#include "core/error.h"
#include "core/median.h"
#include "core/palette.h"

namespace scumble {
namespace {

constexpr int kNoise = 12;  // levels by which JPEG or a scanner disturbs a flat colour

int brightness(Pixel pixel) { return glm::compMax(glm::ivec3(pixel)); }
int chroma(Pixel pixel) { return brightness(pixel) - glm::compMin(glm::ivec3(pixel)); }
int difference(Pixel a, Pixel b) { return glm::compMax(glm::abs(glm::ivec3(a) - glm::ivec3(b))); }

bool has_alpha(const Image& picture) {
  return std::ranges::any_of(picture.pixels, [](Pixel pixel) { return pixel.a < 255 - kNoise; });
}

// The median of some measure over the heart of the mark, where at least half the most paint lands.
template <class Measure>
int typical(const Image& picture, Measure measure) {
  const int most = std::ranges::max(picture.pixels, {}, [](Pixel pixel) { return pixel.a; }).a;
  std::vector<int> values;
  for (const Pixel pixel : picture.pixels) {
    if (2 * pixel.a >= most) values.push_back(measure(pixel));
  }
  return median(std::move(values));
}

bool is_colored(const Image& picture) { return typical(picture, chroma) > 2 * kNoise; }

void remove_tint(Image& picture) {
  for (Pixel& pixel : picture.pixels) pixel = Pixel(255, 255, 255, pixel.a);
}

std::vector<Pixel> border_of(const Image& picture) {
  std::vector<Pixel> border;
  for (int x = 0; x < picture.size.x; ++x)
    border.insert(border.end(), {picture.at(x, 0), picture.at(x, picture.size.y - 1)});
  for (int y = 0; y < picture.size.y; ++y)
    border.insert(border.end(), {picture.at(0, y), picture.at(picture.size.x - 1, y)});
  return border;
}

// For a picture without alpha: the ground is the colour of its border, and paint is whatever differs from that.
// Says false if there is no plain ground, or no mark on it.
bool lift_from_ground(Image& picture) {
  std::vector<Pixel> border = border_of(picture);
  std::ranges::sort(border, {}, brightness);
  const Pixel ground = border[border.size() / 2];
  std::vector<int> strays(border.size());
  std::ranges::transform(border, strays.begin(), [&](Pixel pixel) { return difference(pixel, ground); });
  const int grain = 3 * median(strays) + 2;  // of the paper
  const int strongest =
      difference(std::ranges::max(picture.pixels, {}, [&](Pixel p) { return difference(p, ground); }), ground);
  if (grain > 3 * kNoise || strongest < grain + kNoise) return false;

  for (Pixel& pixel : picture.pixels) {
    const float cover =
        glm::max(0.0F, static_cast<float>(difference(pixel, ground) - grain) / static_cast<float>(strongest - grain));
    // Takes the ground back out of the mark's soft edge, or it would leave a fringe.
    const glm::vec3 pure = glm::vec3(ground) + (glm::vec3(pixel) - glm::vec3(ground)) / glm::max(cover, 0.1F);
    pixel = Pixel(glm::clamp(pure, 0.0F, 255.0F), glm::round(255 * cover));
  }
  return true;
}

// Some programs save grey marks premultiplied, and their faint edges would paint black.
bool darkens_toward_its_edge(const Image& picture) {
  std::vector<int> faint;
  for (const Pixel pixel : picture.pixels) {
    if (pixel.a > kNoise && pixel.a < 96) faint.push_back(brightness(pixel));
  }
  return !faint.empty() && 5 * median(faint) < 4 * typical(picture, brightness);
}

bool is_clear(Pixel pixel) { return pixel.a <= 2; }

struct Box {
  glm::ivec2 first;
  glm::ivec2 size;
};

Box box_of_mark(const Image& picture) {
  glm::ivec2 first = picture.size;
  glm::ivec2 last(-1);
  for (int y = 0; y < picture.size.y; ++y) {
    for (int x = 0; x < picture.size.x; ++x) {
      if (is_clear(picture.at(x, y))) continue;
      first = glm::min(first, {x, y});
      last = glm::max(last, {x, y});
    }
  }
  if (last.x < 0) throw Error("the picture is wholly transparent, so it would paint nothing");
  return {first, last - first + 1};
}

Image crop(const Image& picture, Box box) {
  Image cropped(box.size);
  for (int y = 0; y < cropped.size.y; ++y)
    std::copy_n(&picture.at(box.first.x, box.first.y + y), cropped.size.x, &cropped.at(0, y));
  return cropped;
}

struct Cutout {
  Image paint;
  Box box;  // where it lay in its picture
};

Cutout cut_out(Image picture) {
  const bool lifted = !has_alpha(picture) && lift_from_ground(picture);
  const Box box = box_of_mark(picture);
  Image brush = crop(picture, box);
  // A grey mark keeps its shades only where they are streaks in light paint; ink says where the paint goes, no more.
  constexpr int kInk = 96;
  if (!is_colored(brush) && (lifted || typical(brush, brightness) < kInk || darkens_toward_its_edge(brush)))
    remove_tint(brush);
  return {std::move(brush), box};
}

Pixel grey(float level) { return {glm::vec3(glm::round(glm::clamp(level, 0.0F, 255.0F))), 255}; }

// Paint is as thick as it is opaque, and its lighter streaks are taken for ridges that caught the light.
Image guess_height(const Image& paint) {
  constexpr int kBody = 128;  // of an ordinary oil stroke
  constexpr int kDeepestGroove = 32;
  const int usual = typical(paint, brightness);
  Image height(paint.size);
  std::ranges::transform(paint.pixels, height.pixels.begin(), [&](Pixel pixel) {
    return grey(static_cast<float>(std::max(kBody + brightness(pixel) - usual, kDeepestGroove) * pixel.a) / 255);
  });
  return height;
}

// The mean level over a patch given in pixels. A patch under a pixel wide is widened to one, which interpolates.
float level_over(const Image& map, glm::vec2 middle, glm::vec2 extent) {
  const glm::vec2 reach = glm::max(extent, 1.0F) / 2.0F;
  const glm::vec2 low = glm::max(middle - reach, 0.0F);
  const glm::vec2 high = glm::min(middle + reach, glm::vec2(map.size));
  const glm::ivec2 end(glm::ceil(high));
  double sum = 0;
  for (int y = static_cast<int>(low.y); y < end.y; ++y) {
    for (int x = static_cast<int>(low.x); x < end.x; ++x) {
      const glm::vec2 overlap = glm::min(high, glm::vec2(x + 1, y + 1)) - glm::max(low, glm::vec2(x, y));
      sum += overlap.x * overlap.y * static_cast<float>(brightness(map.at(x, y)) * map.at(x, y).a) / 255;
    }
  }
  return static_cast<float>(sum) / glm::compMul(high - low);
}

// `scale` is the map's size over that of the mark's picture.
Image fit_height(const Image& map, glm::vec2 scale, const Cutout& mark) {
  Image height(mark.box.size, grey(0));
  for (int y = 0; y < height.size.y; ++y) {
    for (int x = 0; x < height.size.x; ++x) {
      const glm::vec2 middle = glm::vec2(mark.box.first + glm::ivec2(x, y)) + 0.5F;
      if (mark.paint.at(x, y).a > 0) height.at(x, y) = grey(level_over(map, middle * scale, scale));
    }
  }
  return height;
}

}  // namespace

bool is_blank(const Image& picture) { return std::ranges::all_of(picture.pixels, is_clear); }

Tip make_tip(Image picture, const std::optional<Image>& height_map) {
  const glm::vec2 size(picture.size);
  Cutout mark = cut_out(std::move(picture));
  Image height =
      height_map ? fit_height(*height_map, glm::vec2(height_map->size) / size, mark) : guess_height(mark.paint);
  return {std::move(mark.paint), std::move(height)};
}

ImageRole likely_role(Image picture) {
  constexpr size_t kManyColors = 12;  // a mark has few, even with its ground
  if (has_alpha(picture)) return ImageRole::kBrush;
  const std::vector<Pixel> colors = main_colors(picture, kManyColors);
  const auto colored =
      static_cast<size_t>(std::ranges::count_if(colors, [](Pixel color) { return chroma(color) > 3 * kNoise; }));
  const auto leans_as_first = [&](Pixel color) { return (color.r > color.b) == (colors.front().r > colors.front().b); };
  const bool is_a_scene =
      colors.size() == kManyColors && 2 * colored >= kManyColors && !std::ranges::all_of(colors, leans_as_first);
  if (!is_a_scene && lift_from_ground(picture)) return ImageRole::kBrush;
  return colored == 0 ? ImageRole::kSheet : ImageRole::kPalette;
}

Image make_sheet(Image picture) {
  if (is_colored(picture)) return picture;
  if (!has_alpha(picture)) {
    const int brightest = std::max(1, brightness(std::ranges::max(picture.pixels, {}, brightness)));
    for (Pixel& pixel : picture.pixels) pixel.a = static_cast<uint8_t>(255 * brightness(pixel) / brightest);
  }
  if (std::ranges::all_of(picture.pixels, [](Pixel pixel) { return pixel.a == 0; })) {
    throw Error("the sheet is wholly black or transparent, so it would paint nothing");
  }
  remove_tint(picture);
  return picture;
}

// Strokes run off the edges, so the paper is told by lying nearer to the middle of the levels than the ink does.
Image make_hatch_texture(Image picture) {
  const bool by_alpha = has_alpha(picture);
  const auto level_of = [&](Pixel pixel) { return by_alpha ? int{pixel.a} : glm::compAdd(glm::ivec3(pixel)) / 3; };
  std::vector<int> levels(picture.pixels.size());
  std::ranges::transform(picture.pixels, levels.begin(), level_of);
  std::ranges::sort(levels);
  const auto at_share = [&](double share) {
    return levels[static_cast<size_t>(share * static_cast<double>(levels.size()))];
  };
  const bool is_dark_ink = !by_alpha && at_share(0.7) > (levels.front() + levels.back()) / 2;
  const int paper = by_alpha ? levels.front() : at_share(is_dark_ink ? 0.8 : 0.2);
  const int ink = is_dark_ink ? levels.front() : levels.back();
  const int depth = std::abs(ink - paper) - kNoise;
  if (depth < kNoise) throw Error("the picture is all of one tone, so it has no strokes to hatch with");
  for (Pixel& pixel : picture.pixels) {
    const int strength = (is_dark_ink ? paper - level_of(pixel) : level_of(pixel) - paper) - kNoise;
    pixel = Pixel(255, 255, 255, 255 * std::max(strength, 0) / depth);
  }
  return picture;
}

}  // namespace scumble
