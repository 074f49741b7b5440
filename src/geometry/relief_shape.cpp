#include "geometry/relief_shape.h"

#include <glm/geometric.hpp>

#include <array>

#include "core/raster_filters.h"

namespace scumble {
namespace {

glm::vec3 vector_of(Pixel pixel) { return glm::vec3(pixel) / 127.5F - 1.0F; }

}  // namespace

NormalMap shape_from_normals(const Image& picture) {
  constexpr int kNearlyBlack = 12;
  const bool has_blue = std::ranges::any_of(picture.pixels, [](Pixel pixel) { return pixel.b > kNearlyBlack; });
  return make_raster(picture.size, [&](int x, int y) {
    const Pixel pixel = picture.at(x, y);
    if (glm::compMax(glm::u8vec3(pixel)) <= kNearlyBlack || pixel.a == 0) return packed_normal({0, 0, 1}, 0);
    const glm::vec3 given = vector_of(pixel);
    const float toward = has_blue ? given.z : std::sqrt(std::max(1 - given.x * given.x - given.y * given.y, 0.0F));
    const float lack =
        has_blue ? std::max(0.5F - glm::length(given), 0.0F) : 0;  // grey, as for a sky, faces the viewer
    return packed_normal({given.x, given.y, std::max(toward + lack, 0.01F)}, static_cast<float>(pixel.a) / 255);
  });
}

NormalMap rough_shape(const Image& painting) {
  constexpr int kLongestSide = 768;
  constexpr glm::vec3 kLuma{0.3F, 0.55F, 0.15F};
  // Each size of feature, as a share of the shorter side; the slope that black against white gives it; and the slope
  // that a cut edge does.
  constexpr std::array<glm::vec3, 5> kOctaves{
      {{0.002F, 1.2F, 0}, {0.006F, 3, 1.5F}, {0.018F, 6, 3}, {0.05F, 8, 4}, {0.13F, 7, 1.5F}}};
  constexpr float kBulge = 2.2F;  // of the whole picture, so that light sweeps across it
  const glm::ivec2 size = size_within(painting.size, kLongestSide);
  const Raster<glm::vec2> light_and_alpha = resized(painting, size, [&](glm::vec4 pixel) {
    return pixel.a / 255 * glm::vec2(std::sqrt(glm::dot(glm::vec3(pixel), kLuma) / 255), 1);
  });
  Raster<float> height(size);
  for (const glm::vec3 octave : kOctaves) {
    const float spread = std::max(octave.x * static_cast<float>(glm::compMin(size)), 0.7F);
    const Raster<glm::vec2> soft = blurred(light_and_alpha, spread);
    for (size_t i = 0; i < height.pixels.size(); ++i) {
      const glm::vec2 value = soft.pixels[i];
      height.pixels[i] += spread * (octave.y * value.x / std::max(value.y, 0.01F) + octave.z * value.y);
    }
  }
  return make_raster(size, [&](int x, int y) {
    const auto [right, up] = gradient_at(height, x, y);
    const glm::vec2 outward = (glm::vec2(x, y) + 0.5F) / glm::vec2(size) - 0.5F;
    return packed_normal({kBulge * outward.x - right, -kBulge * outward.y - up, 1}, 1);
  });
}

bool looks_like_normals(const Image& picture) {
  constexpr float kSlack = 0.08F;
  size_t counted = 0;
  size_t fitting = 0;
  glm::vec2 lean(0);
  for (size_t i = 0; i < picture.pixels.size(); i += picture.pixels.size() / 5000 + 1) {
    const Pixel pixel = picture.pixels[i];
    if (pixel.a == 0 || glm::u8vec3(pixel) == glm::u8vec3(0)) continue;
    const glm::vec3 vector = vector_of(pixel);
    ++counted;
    if (std::abs(glm::length(vector) - 1) < kSlack && vector.z > -kSlack) ++fitting;
    lean += glm::vec2(vector);
  }
  return 10 * fitting > 9 * counted && glm::length(lean) < 0.6F * static_cast<float>(counted);
}

}  // namespace scumble
