#pragma once

#include <cstdint>
#include <vector>

#include "core/image.h"

namespace scumble {

using Rgb = glm::u8vec3;

// How often each colour occurs, in cells of four levels a side. Its size does not grow with the clip.
class ColorCounts {
 public:
  static constexpr size_t kCells = size_t{1} << 18;
  static size_t cell_of(Rgb color) { return (color.r >> 2) << 12 | (color.g >> 2) << 6 | color.b >> 2; }

  void add(const Raster<Rgb>& picture);

  // For each cell, the sum of its colours and then their count.
  const std::vector<glm::u64vec4>& sums() const { return sums_; }

 private:
  std::vector<glm::u64vec4> sums_{kCells, glm::u64vec4(0)};
};

// At most 255 colours for those counted, and a dither that is fixed to the picture, so that what is still stays still.
class GifPalette {
 public:
  // There must be some counts. They must outlive it, and may grow.
  explicit GifPalette(const ColorCounts& counts);

  const std::vector<glm::vec3>& colors() const { return colors_; }

  // The colour must have been counted.
  uint8_t index_for(Rgb color, int x, int y);

 private:
  struct Mix {
    uint8_t first = 0;
    uint8_t second = 0;
    int8_t sixteenths = -1;  // of the second; below 0 until the cell is first needed
  };

  Mix mix_for(glm::vec3 color) const;

  const ColorCounts& counts_;
  std::vector<glm::vec3> colors_;
  std::vector<Mix> mixes_;
};

}  // namespace scumble
