#pragma once

#include <filesystem>

#include "core/image.h"
#include "generators.h"

// What the pictures of land are made with.

namespace scumble {

// Octaves of noise(), each `kept` times as strong as the last.
float rough_noise(glm::vec2 point, int octaves, float strand, float kept = 0.5F);

struct Terrain {
  Raster<float> height;
  Raster<float> drained;  // the number of cells whose rain passes through each
};

// Land that rises at that rate, and that rivers wear down as fast. Where the rate is 0 or less there is water.
Terrain eroded(const Raster<float>& uplift);

// Bilinear, with the cells' centres at whole numbers.
float value_between(const Raster<float>& values, glm::vec2 place);

// Sixteen bits to a channel, from 0 to 1.
void write_plain_picture(const std::filesystem::path& file, const FloatImage& picture);

}  // namespace scumble
