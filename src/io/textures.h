#pragma once

#include <map>

#include "geometry/model.h"

namespace scumble {

// A picture, as each material wants it. Each form is made once.
class TextureVariants {
 public:
  explicit TextureVariants(std::shared_ptr<const Image> original);

  const std::shared_ptr<const Image>& original() const { return original_; }
  double least_alpha() const { return least_ / 255.0; }
  double most_alpha() const { return most_ / 255.0; }

  std::shared_ptr<const Image> opaque();

  // Takes `cutoff` to the middle, where the renderer cuts. Alpha stays a ramp, so that filtered edges stay smooth.
  std::shared_ptr<const Image> cut_at(double cutoff);

  std::shared_ptr<const Image> glass(glm::vec4 tint);

 private:
  template <class Change>
  std::shared_ptr<const Image> made(const std::vector<double>& key, Change change);

  std::shared_ptr<const Image> original_;
  std::map<std::vector<double>, std::shared_ptr<const Image>> made_;
  uint8_t least_ = 255;
  uint8_t most_ = 0;
};

// Paint cannot be seen through, so glass is painted as a pale wash. Water keeps its blue, and a dark pane is not black.
glm::vec3 as_glass(glm::vec4 color);

// `colors`, or white if that is null, with one channel of `mask` as its alpha.
std::shared_ptr<const Image> masked(const Image* colors, const Image& mask, int channel = 3);

// A scale of zero, or numbers that are not finite, are taken for none.
void place_texture(Material& material, glm::vec2 scale, glm::vec2 offset);

}  // namespace scumble
