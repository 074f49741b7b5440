#pragma once

#include "io/gltf_accessors.h"

namespace scumble {

struct DracoGeometry {
  std::vector<uint32_t> indices;  // three to a triangle; none for points
  std::map<std::string, GltfRows> attributes;
};

// On damaged data Draco may crash or take all memory, so it first unpacks in a process of its own. Throws Error.
void try_out_draco(GltfBytes& bytes, std::span<const GltfValue> primitives);

// `packing` is the primitive's KHR_draco_mesh_compression.
DracoGeometry unpack_draco(GltfBytes& bytes, const GltfValue& primitive, const GltfValue& packing);

}  // namespace scumble
