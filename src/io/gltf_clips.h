#pragma once

#include "io/gltf_nodes.h"

namespace scumble {

// Call it when the nodes have their morphs.
void read_clips(GltfBytes& bytes, GltfAccessors& accessors, std::span<const GltfNode> nodes, Rig& rig,
                std::vector<std::string>& warnings);

}  // namespace scumble
