#pragma once

#include "io/fbx_nodes.h"

namespace scumble {

// Once the rig has its morphs.
void read_fbx_clips(const aiScene& scene, const FbxNodes& nodes, Rig& rig, std::vector<std::string>& warnings);

}  // namespace scumble
