#pragma once

#include <vector>

#include "geometry/mesh.h"

namespace scumble {

struct SoupCorner {
  uint32_t position;
  glm::vec3 normal{0};  // zero where the file gives none
  glm::vec2 uv{0};
};

struct SoupTriangle {
  std::array<SoupCorner, 3> corners;
  uint32_t material = 0;
  uint32_t object = 0;
};

// Triangles as a file reader finds them, in the file's coordinates.
struct Soup {
  std::vector<glm::dvec3> positions;
  std::vector<glm::u8vec4> colors;  // one for each position, or none
  std::vector<SoupTriangle> triangles;
  bool is_cloud = false;
};

// Centres and scales the soup, mends its normals, shares equal vertices and groups triangles by material
// and object.
// Throws Error if it has no surface.
Mesh build_mesh(Soup soup);

}  // namespace scumble
