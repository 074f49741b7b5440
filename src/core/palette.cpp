#include "core/palette.h"

#include <glm/gtx/norm.hpp>

#include <algorithm>

#include "core/oklab.h"
#include "core/random.h"

namespace scumble {
namespace {

constexpr glm::vec3 kEmphasis{1, 2, 2};  // hue tells a palette from another more than lightness does

std::vector<glm::vec3> sample_colors(const Image& picture) {
  constexpr int kSamples = 4000;
  Random random(1);
  std::vector<glm::vec3> samples;
  for (int i = 0; i < kSamples; ++i) {
    const Pixel pixel = picture.pixels[random.bits() % picture.pixels.size()];
    if (pixel.a > 127) samples.push_back(kEmphasis * oklab_from_srgb(glm::vec3(pixel) / 255.0F));
  }
  return samples;
}

size_t nearest(const std::vector<glm::vec3>& centers, glm::vec3 color) {
  return std::ranges::min_element(centers, {}, [&](glm::vec3 center) { return glm::distance2(center, color); }) -
         centers.begin();
}

// Starting from the colours that lie farthest apart keeps a small accent, which a random start would lose.
std::vector<glm::vec3> spread_centers(const std::vector<glm::vec3>& samples, size_t count) {
  constexpr float kLeastGap = 0.03F;
  std::vector<glm::vec3> centers{samples.front()};
  const auto gap = [&](glm::vec3 color) { return glm::distance(color, centers[nearest(centers, color)]); };
  while (centers.size() < count) {
    const glm::vec3 farthest = *std::ranges::max_element(samples, {}, gap);
    if (gap(farthest) < kLeastGap) break;
    centers.push_back(farthest);
  }
  return centers;
}

}  // namespace

// k-means.
std::vector<Pixel> main_colors(const Image& picture, size_t count) {
  constexpr int kRounds = 8;
  const std::vector<glm::vec3> samples = sample_colors(picture);
  if (samples.empty()) return {};
  std::vector<glm::vec3> centers = spread_centers(samples, count);
  for (int round = 0; round < kRounds; ++round) {
    std::vector<glm::vec4> sums(centers.size(), glm::vec4(0));
    for (const glm::vec3 sample : samples) sums[nearest(centers, sample)] += glm::vec4(sample, 1);
    for (size_t i = 0; i < centers.size(); ++i) {
      if (sums[i].w > 0) centers[i] = glm::vec3(sums[i]) / sums[i].w;
    }
  }
  std::ranges::sort(centers, {}, [](glm::vec3 center) { return center.x; });
  std::vector<Pixel> colors;
  colors.reserve(centers.size());
  for (const glm::vec3 center : centers) colors.emplace_back(255.0F * srgb_from_oklab(center / kEmphasis) + 0.5F, 255);
  return colors;
}

}  // namespace scumble
