#pragma once

#include <glm/geometric.hpp>

#include "core/image.h"

// The shape of a relief, from a normal map or from its painting alone.

namespace scumble {

// A unit normal, with x right, y up and z toward the viewer, from -1 to 1; and then the cover, from 0 to 1.
using NormalMap = Raster<glm::u16vec4>;

inline constexpr float kFullWord = 65535;

inline glm::u16vec4 packed_normal(glm::vec3 normal, float cover) {
  return glm::vec4(0.5F + 0.5F * glm::normalize(normal), cover) * kFullWord + 0.5F;
}

// It may lack its blue channel. Where it is black or clear there is no surface.
NormalMap shape_from_normals(const Image& picture);

// A guess: what is light stands out, and what is cut out swells from its edge.
NormalMap rough_shape(const Image& painting);

// Whether most of its pixels are unit vectors that face the viewer.
bool looks_like_normals(const Image& picture);

}  // namespace scumble
