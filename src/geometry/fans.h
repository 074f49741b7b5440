#pragma once

#include "geometry/mesh.h"

namespace scumble {

// For each vertex, the triangles round it: across seams in the UVs, but not across creases.
struct Fans {
  std::vector<uint32_t> starts;  // one more than there are vertices
  std::vector<uint32_t> triangles;
};

Fans fans_of(const Mesh& mesh);

}  // namespace scumble
