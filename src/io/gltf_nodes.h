#pragma once

#include "geometry/rig.h"
#include "io/gltf_accessors.h"

namespace scumble {

struct GltfNode {
  GltfValue source;
  std::string_view nearest_name;  // its own or an ancestor's, if any has one
  uint32_t in_rig = 0;
  bool is_shown = false;
  size_t target_count = 0;                          // of its mesh's morph targets
  std::vector<std::pair<size_t, uint32_t>> morphs;  // a target, and a morph of the rig that follows its weight
};

// Gives the rig every node, since a joint may lie outside the scene. Returns them in the file's order.
std::vector<GltfNode> read_nodes(const GltfValue& root, Rig& rig);

void read_cameras(const GltfValue& root, std::span<const GltfNode> nodes, Rig& rig, std::vector<std::string>& warnings);

// Appends the skin's joints to the rig's bones.
void read_skin(const GltfValue& root, const GltfValue& skin, std::span<const GltfNode> nodes, GltfAccessors& accessors,
               Rig& rig);

// Where the copies of a node's mesh stand in that node. There is one, without EXT_mesh_gpu_instancing.
std::vector<glm::dmat4> read_instances(const GltfValue& node, GltfBytes& bytes, GltfAccessors& accessors);

}  // namespace scumble
