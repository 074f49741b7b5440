#pragma once

#include "io/gltf_accessors.h"

namespace scumble {

struct DracoGeometry {
  std::vector<uint32_t> indices;  // three to a triangle; none for points
  std::map<std::string, GltfRows> attributes;
};

// `packing` is the primitive's KHR_draco_mesh_compression.
DracoGeometry unpack_draco(GltfBytes& bytes, const GltfValue& primitive, const GltfValue& packing);

}  // namespace scumble
