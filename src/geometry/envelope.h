#pragma once

#include "geometry/mesh.h"

namespace scumble {

struct EnvelopeVertex {
  glm::vec3 outward;  // the step that moves each face round it out by about one unit
  float girth;        // of its shell: about the radius of a ball, a rod or a plate
  uint32_t leader;    // the first vertex at the same place; all turn as it does, so that no pose opens a crack
};

// What it takes to inflate a mesh as one skin, however the file has split it at seams and hard edges, or wound it.
struct Envelope {
  std::vector<EnvelopeVertex> vertices;
  std::vector<glm::uvec3> triangles;  // the mesh's, in its order, and anticlockwise from outside
};

Envelope envelope_of(const Mesh& mesh);

}  // namespace scumble
