#pragma once

#include <span>

#include "geometry/volume.h"

namespace scumble {

// A little of a surface. Its y is its height above the ground.
struct Speck {
  glm::vec3 position;
  float area;
};

inline constexpr int kGroundCells = 112;  // along each side

// How much of the sky the specks hide from the ground, in one layer of cells that reaches `reach` from the origin.
// It is quick enough to follow a model from frame to frame, and changes smoothly as the specks move.
Volume<float> ground_occlusion(std::span<const Speck> specks, float reach, float figure_size);

}  // namespace scumble
