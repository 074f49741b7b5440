#pragma once

#include <assimp/scene.h>

#include <map>

#include "geometry/rig.h"

namespace scumble {

inline glm::vec3 from_assimp(const aiVector3D& vector) { return {vector.x, vector.y, vector.z}; }
glm::dmat4 from_assimp(const aiMatrix4x4& matrix);

struct FbxNode {
  const aiNode* source;
  std::multimap<uint32_t, uint32_t> morphs;  // for each blend shape of its meshes, the rig's morphs that follow it
};

// In the order of the rig's.
struct FbxNodes {
  std::vector<FbxNode> all;
  std::multimap<std::string, uint32_t> by_name;
};

// Gives the rig its nodes and cameras. The root turns the file's up axis to y.
FbxNodes read_fbx_nodes(const aiScene& scene, Rig& rig);

}  // namespace scumble
