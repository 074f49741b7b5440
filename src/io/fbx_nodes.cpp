#include "io/fbx_nodes.h"

#include <glm/gtc/type_ptr.hpp>
#include <glm/gtx/quaternion.hpp>

#include <algorithm>

#include "io/unique_names.h"

namespace scumble {
namespace {

glm::dmat4 upright(const aiScene& scene) {
  int32_t axis = 1;
  int32_t sign = 1;
  if (scene.mMetaData != nullptr) {
    scene.mMetaData->Get("UpAxis", axis);
    scene.mMetaData->Get("UpAxisSign", sign);
  }
  glm::dvec3 up(0);
  up[std::clamp(axis, 0, 2)] = sign < 0 ? -1 : 1;
  return glm::mat4_cast(glm::rotation(up, glm::dvec3(0, 1, 0)));
}

// An FBX camera looks down its node's x.
void add_camera(const aiCamera& camera, uint32_t node, UniqueNames& names, Rig& rig) {
  constexpr float kUsualFov = 35;
  const float fov = glm::degrees(2 * std::atan(std::tan(camera.mHorizontalFOV / 2) / camera.mAspect));
  const std::string name = camera.mName.length > 0 ? camera.mName.C_Str() : "camera";
  rig.cameras.push_back(
      {names.take(name), static_cast<uint32_t>(rig.nodes.size()), fov > 0 && fov < 180 ? fov : kUsualFov});
  rig.nodes.push_back(
      {.parent = static_cast<int>(node), .rotation = glm::angleAxis(-glm::half_pi<double>(), glm::dvec3(0, 1, 0))});
}

}  // namespace

glm::dmat4 from_assimp(const aiMatrix4x4& matrix) { return glm::transpose(glm::make_mat4(&matrix.a1)); }

FbxNodes read_fbx_nodes(const aiScene& scene, Rig& rig) {
  FbxNodes nodes{{{scene.mRootNode}}};
  rig.nodes = {{.fixed = upright(scene)}};
  for (size_t parent = 0; parent < nodes.all.size(); ++parent) {
    const aiNode& source = *nodes.all[parent].source;
    for (const aiNode* child : std::span(source.mChildren, source.mNumChildren)) {
      nodes.by_name.emplace(child->mName.C_Str(), nodes.all.size());
      nodes.all.push_back({child});
      rig.nodes.push_back({.parent = static_cast<int>(parent), .fixed = from_assimp(child->mTransformation)});
    }
  }
  UniqueNames names;
  for (const aiCamera* camera : std::span(scene.mCameras, scene.mNumCameras)) {
    if (const auto node = nodes.by_name.find(camera->mName.C_Str()); node != nodes.by_name.end())
      add_camera(*camera, node->second, names, rig);
  }
  return nodes;
}

}  // namespace scumble
