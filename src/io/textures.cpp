#include "io/textures.h"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace scumble {

TextureVariants::TextureVariants(std::shared_ptr<const Image> original) : original_(std::move(original)) {
  for (const Pixel pixel : original_->pixels) {
    least_ = std::min(least_, pixel.a);
    most_ = std::max(most_, pixel.a);
  }
}

template <class Change>
std::shared_ptr<const Image> TextureVariants::made(const std::vector<double>& key, Change change) {
  std::shared_ptr<const Image>& found = made_[key];
  if (!found) {
    Image image = *original_;
    for (Pixel& pixel : image.pixels) pixel = change(pixel);
    found = std::make_shared<const Image>(std::move(image));
  }
  return found;
}

std::shared_ptr<const Image> TextureVariants::opaque() {
  return least_ == 255 ? original_ : made({}, [](Pixel pixel) { return Pixel(pixel.r, pixel.g, pixel.b, 255); });
}

std::shared_ptr<const Image> TextureVariants::cut_at(double cutoff) {
  if (cutoff == 0.5) return original_;
  const double level = 255 * cutoff;
  return made({cutoff}, [&](Pixel pixel) {
    pixel.a = static_cast<uint8_t>(pixel.a < level ? 127.9 * pixel.a / level
                                                   : 255 - 127 * (255 - pixel.a) / std::max(255 - level, 1.0));
    return pixel;
  });
}

std::shared_ptr<const Image> TextureVariants::glass(glm::vec4 tint) {
  return made({tint.r, tint.g, tint.b, tint.a},
              [&](Pixel pixel) { return Pixel(255.0F * as_glass(tint * glm::vec4(pixel) / 255.0F) + 0.5F, 255); });
}

glm::vec3 as_glass(glm::vec4 color) {
  const glm::vec3 pale(0.88F, 0.92F, 0.94F);
  return glm::mix(pale, glm::vec3(color), std::sqrt(color.a));
}

std::shared_ptr<const Image> masked(const Image* colors, const Image& mask, int channel) {
  Image merged(colors != nullptr ? glm::max(colors->size, mask.size) : mask.size, Pixel(255));
  for (glm::ivec2 at(0); at.y < merged.size.y; ++at.y) {
    for (at.x = 0; at.x < merged.size.x; ++at.x) {
      const auto nearest = [&](const Image& image) {
        return image.at(at.x * image.size.x / merged.size.x, at.y * image.size.y / merged.size.y);
      };
      Pixel& pixel = merged.at(at.x, at.y);
      if (colors != nullptr) pixel = nearest(*colors);
      pixel.a = nearest(mask)[channel];
    }
  }
  return std::make_shared<const Image>(std::move(merged));
}

void place_texture(Material& material, glm::vec2 scale, glm::vec2 offset) {
  if (std::isnormal(scale.x * scale.y)) material.uv_scale = scale;
  if (std::isfinite(offset.x + offset.y)) material.uv_offset = offset;
}

}  // namespace scumble
