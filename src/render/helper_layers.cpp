#include "render/helper_layers.h"

#include <glm/gtc/noise.hpp>

#include <cmath>

namespace scumble {
namespace {

constexpr Jitter kNoJitter{.angle = {}, .size = {}, .value = {}, .broken = 0, .shared = 0, .mirror = false};

// `solid` is the share of its radius that is opaque.
ImageRef disc(float solid) {
  constexpr int kSide = 64;
  Image mark(glm::ivec2(kSide), Pixel(255));
  for (int y = 0; y < kSide; ++y) {
    for (int x = 0; x < kSide; ++x) {
      const float radius = glm::length((glm::vec2(x, y) + 0.5F) / (kSide / 2.0F) - 1.0F);
      mark.at(x, y).a = static_cast<uint8_t>(255 * (1 - glm::smoothstep(solid, 1.0F, radius)));
    }
  }
  return {.brush = std::make_shared<const Brush>(Brush{{{mark, Image(mark.size)}}})};
}

// Bilinear, from a coarse grid that repeats: noise for every pixel of a large scan would take seconds.
class Turbulence {
 public:
  Turbulence() {
    for (int i = 0; i < kSide * kSide; ++i) {
      const glm::vec2 place = glm::vec2(i % kSide, i / kSide) / static_cast<float>(kSide);
      for (const float waves : {6.0F, 17.0F}) {
        const auto noise = [&](float shift) { return glm::perlin(place * waves + shift, glm::vec2(waves)); };
        values_[i] += 3.4F / waves * glm::vec2(noise(0.3F), noise(4.7F));
      }
    }
  }

  glm::vec2 at(glm::vec2 place) const {
    const glm::ivec2 cell = place * static_cast<float>(kSide);
    const glm::vec2 far = glm::fract(place * static_cast<float>(kSide));
    const auto value = [&](int x, int y) { return values_[(cell.y + y) % kSide * kSide + (cell.x + x) % kSide]; };
    return glm::mix(glm::mix(value(0, 0), value(1, 0), far.x), glm::mix(value(0, 1), value(1, 1), far.x), far.y);
  }

 private:
  static constexpr int kSide = 96;
  std::vector<glm::vec2> values_{size_t{kSide} * kSide, glm::vec2(0)};
};

}  // namespace

Layer particle_dots(const Layer& layer) {
  constexpr float kDot = 0.33F;  // % of height
  static const ImageRef brush = disc(0.95F);
  Layer dots{.on = layer.on,
             .only = layer.only,
             .except = layer.except,
             .count = layer.count,
             .density = layer.density * kDot * kDot / (layer.length * layer.width),
             .length = kDot,
             .width = kDot,
             .brush = brush,
             .seed = layer.seed,
             .orientation = {.mode = OrientationMode::kFixed},
             .jitter = kNoJitter,
             .paint = {.streaks = 0}};
  dots.jitter.value = {-85, -85};
  return dots;
}

Layer paper_pieces(const Canvas& canvas, const std::shared_ptr<const Image>& sheet) {
  constexpr float kPiece = 12;  // % of height
  static const ImageRef brush = disc(0.78F);
  return {.name = "",
          .on = Bodies::kEverything,
          .density = 280,
          .length = kPiece,
          .width = kPiece,
          .brush = brush,
          .sheet = {.image = sheet},
          .sheet_cut = 100 * kPiece / canvas.paper_size,
          .orientation = {.mode = OrientationMode::kFixed},
          .jitter = kNoJitter,
          .paint = {.streaks = 0}};
}

Image paper_sheet(const Image& paper) {
  constexpr float kSpread = 0.2F;  // a scan may have any contrast
  // make_sheet() has left a grey scan's height in its alpha, and a coloured one's in its colour.
  const auto height_of = [](glm::vec4 pixel) { return (pixel.r + pixel.g + pixel.b) * pixel.a / (3 * 255 * 255); };
  glm::dvec2 sums(0);
  for (const Pixel pixel : paper.pixels) sums += glm::dvec2(height_of(pixel), std::pow(height_of(pixel), 2));
  const glm::vec2 means = sums / static_cast<double>(paper.pixels.size());
  const float gain = kSpread / std::sqrt(std::max(means.y - means.x * means.x, 1e-4F));

  const Turbulence turbulence;
  Image sheet(paper.size);
  for (int y = 0; y < sheet.size.y; ++y) {
    for (int x = 0; x < sheet.size.x; ++x) {
      const glm::vec3 values(gain * (height_of(paper.at(x, y)) - means.x),
                             turbulence.at(glm::vec2(x, y) / static_cast<float>(sheet.size.x)));
      sheet.at(x, y) = Pixel(glm::clamp(255.0F * values + 128.0F, 0.0F, 255.0F), 255);
    }
  }
  return sheet;
}

}  // namespace scumble
