#pragma once

#include <glm/exponential.hpp>
#include <glm/gtc/color_space.hpp>
#include <glm/mat3x3.hpp>

// Ottosson's Oklab: lightness from 0 to 1, then green to red and blue to yellow. Equal steps look about equal.

namespace scumble {

inline const glm::mat3 kConesFromLinear{0.41222F, 0.21190F, 0.08830F, 0.53633F, 0.68070F,
                                        0.28172F, 0.05145F, 0.10740F, 0.62998F};
inline const glm::mat3 kOklabFromCones{0.21045F, 1.97800F,  0.02590F, 0.79362F, -2.42859F,
                                       0.78277F, -0.00407F, 0.45059F, -0.80868F};

inline glm::vec3 oklab_from_srgb(glm::vec3 color) {
  return kOklabFromCones * glm::pow(kConesFromLinear * glm::convertSRGBToLinear(color), glm::vec3(1.0F / 3));
}

// Clipped to what sRGB can show.
inline glm::vec3 srgb_from_oklab(glm::vec3 color) {
  const glm::vec3 cones = glm::inverse(kOklabFromCones) * color;
  return glm::convertLinearToSRGB(glm::inverse(kConesFromLinear) * (cones * cones * cones));
}

}  // namespace scumble
