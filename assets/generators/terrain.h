#pragma once

#include <filesystem>

#include "core/image.h"
#include "generators.h"

// What the pictures of land are made with.

namespace scumble {

// Octaves of noise(), each `kept` times as strong as the last.
float rough_noise(glm::vec2 point, int octaves, float strand, float kept = 0.5F);

// The heights, up to 1, of land that rises at that rate, and that rivers wear down as fast. Where the rate is 0 or less
// there is water.
Raster<float> eroded(const Raster<float>& uplift);

// Bilinear, with the cells' centres at whole numbers.
float value_between(const Raster<float>& values, glm::vec2 place);

// Sixteen bits to a channel, from 0 to 1.
void write_plain_picture(const std::filesystem::path& file, const FloatImage& picture);

}  // namespace scumble
