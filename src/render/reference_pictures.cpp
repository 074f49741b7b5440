#include "render/reference_pictures.h"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

#include "shaders/shared.h"

namespace scumble {

glm::ivec2 reference_size(const Layer& layer, glm::ivec2 output_size) {
  constexpr float kTexelsAcrossStroke = 3;
  constexpr float kFewestRows = 180;  // fewer would make colours flicker as the model moves
  constexpr float kMostRows = 1080;
  constexpr float kMostColumns = 4096;
  const float aspect = static_cast<float>(output_size.x) / static_cast<float>(output_size.y);
  const float wanted = kTexelsAcrossStroke * 100 / std::min(layer.width, layer.length);
  const float rows = std::min(std::clamp(wanted, kFewestRows, kMostRows), kMostColumns / aspect);
  return glm::ceil(glm::vec2(rows * aspect, rows));
}

ReferencePictures::Set::Set(glm::ivec2 extent, const gl::Texture* depth_buffer)
    : color("colour picture", GL_RGBA8, extent),
      size("size picture", GL_RG8, extent),
      orientation("orientation picture", GL_RG32F, extent),
      depths("depth picture", GL_RG32F, extent),
      all({&color, &size, &orientation, &depths}, depth_buffer),
      orientation_only({nullptr, nullptr, &orientation}) {}

void ReferencePictures::Set::begin_drawing() const {
  all.bind();
  for (int picture = 0; picture < 3; ++picture) all.clear(picture, glm::vec4(0));
  all.clear(3, glm::vec4(gpu::kNoSurface));
}

void ReferencePictures::Set::bind_textures() const {
  color.bind(gpu::kColorUnit);
  size.bind(gpu::kSizeUnit);
  orientation.bind(gpu::kOrientationUnit);
  depths.bind(gpu::kDepthUnit);
}

void ReferencePictures::render(const DrawModels& draw, const Layer& layer, glm::ivec2 size, Shaders& shaders,
                               const gl::Features& features) {
  if (depth_buffer_.size() != size) {
    gl::Texture depth_buffer("reference depth buffer", GL_DEPTH_COMPONENT32F, size);
    sets_ = {Set(size, &depth_buffer), Set(size, nullptr)};
    depth_buffer_ = std::move(depth_buffer);
  }
  const Set* current = &sets_.front();
  const Set* spare = &sets_.back();

  current->begin_drawing();
  current->all.clear_depth(1);
  draw(shaders.reference, untiled(features));

  const auto soften = [&](uint32_t stride, float side_weight) {
    shaders.soften.set("stride", stride);
    shaders.soften.set("side_weight", side_weight);
    shaders.draw_fullscreen(shaders.soften);
  };

  // Three taps that are `stride` apart, weighted w, 1 - 2w, w, add 2w·stride² to the variance. Doubling the stride
  // each round reaches any blur in a few rounds, and the blur changes smoothly with the slider.
  constexpr float kLeastWeight = 0.001F;  // still grows the pictures when there is no blur
  constexpr float kMostWeight = 0.3F;
  float variance = std::pow(layer.reference.blur / 100 * static_cast<float>(size.y), 2.0F);
  for (uint32_t stride = 1; stride == 1 || variance > 0; stride *= 2) {
    const auto spread = static_cast<float>(2 * stride * stride);
    current->bind_textures();
    spare->begin_drawing();
    soften(stride, std::clamp(variance / spread, kLeastWeight, kMostWeight));
    variance -= kMostWeight * spread;
    std::swap(current, spare);
  }
  current->bind_textures();

  if (layer.orientation.mode == OrientationMode::kEdges) {
    spare->orientation_only.bind();
    shaders.draw_fullscreen(shaders.edges);
    // A gradient is noisier than the picture that it comes from, so it gets one more round.
    spare->orientation.bind(gpu::kOrientationUnit);
    current->orientation_only.bind();
    soften(1, kMostWeight);
    current->bind_textures();
  }
}

}  // namespace scumble
