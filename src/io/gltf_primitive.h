#pragma once

#include "geometry/mesh_builder.h"
#include "io/gltf_accessors.h"
#include "io/gltf_materials.h"

namespace scumble {

// A primitive in its mesh's own space, with only the vertices that it uses. Lines give an empty one.
struct GltfPrimitive {
  GltfValue source;
  GltfFinish finish;
  std::vector<glm::vec3> positions;
  std::vector<SoupCorner> corners;    // one for each position
  std::vector<glm::u8vec4> colors;    // likewise, or none
  std::vector<glm::uvec3> triangles;  // none if it is points; then each vertex is there three times

  std::vector<Influence> influences;     // their bones are the joints of whatever skin it is given
  std::vector<uint32_t> influence_ends;  // for each position, or none

  std::vector<Morph> morphs;  // one for each target; with no shifts if that moves nothing here
};

GltfPrimitive read_primitive(const GltfValue& source, GltfBytes& bytes, GltfAccessors& accessors,
                             GltfMaterials& materials);

// Spreads the three copies of each point into a surfel, which so moves as the point does.
void spread_points(GltfPrimitive& primitive);

// Or points. It reads no buffer.
size_t stated_triangles_of(const GltfValue& primitive, const GltfValue& accessors);

}  // namespace scumble
