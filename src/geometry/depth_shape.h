#pragma once

#include "core/heights.h"
#include "geometry/relief_shape.h"

// The shape of a relief, from a depth map or elevations. Lengths are in heights of the picture.

namespace scumble {

// What a depth map's levels stand for.
struct Levels {
  float depth = 0;   // from its lowest to its highest
  float lowest = 0;  // in the file's units
  float highest = 0;
  bool is_lowest_sky = false;  // by its place in the picture
  bool is_highest_sky = false;
};

// The share of the levels that a sky takes up.
inline constexpr float kSkyLevels = 0.01F;

struct DepthShape {
  NormalMap normals;
  Raster<uint16_t> levels;
  Levels facts;
};

struct DepthReading {
  bool is_map = false;
  bool zero_is_unknown = false;
  float aspect = 1;              // of the rectangle that it is stretched over
  const Image* alpha = nullptr;  // of the same size
  const Image* painting = nullptr;
};

// A picture's depth is this, and a map's no more.
inline constexpr float kUsualDepth = 0.25F;

// Holes are filled, and the terraces of eight bits smoothed. A map is as high as makes its slopes read well, and its
// wide holes are left uncovered.
DepthShape shape_from_depth(Heights heights, const DepthReading& reading);

// For each cell of a coarse grid: the lowest and the highest level in it; and the same with its neighbours.
Raster<glm::u16vec4> level_bounds(const Raster<uint16_t>& levels);

}  // namespace scumble
