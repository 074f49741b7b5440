#include "io/fbx_nodes.h"

#include <glm/gtc/type_ptr.hpp>
#include <glm/gtx/component_wise.hpp>
#include <glm/gtx/quaternion.hpp>

#include <algorithm>

#include "core/error.h"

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

template <class Named>
std::string unique_name(const std::string& wanted, const std::vector<Named>& others) {
  std::string name = wanted;
  for (int copy = 2; std::ranges::count(others, name, &Named::name) > 0; ++copy)
    name = fmt::format("{} {}", wanted, copy);
  return name;
}

// An FBX camera looks down its node's x.
void add_camera(const aiCamera& camera, uint32_t node, Rig& rig) {
  constexpr float kUsualFov = 35;
  const float fov = glm::degrees(2 * std::atan(std::tan(camera.mHorizontalFOV / 2) / camera.mAspect));
  const std::string name = camera.mName.length > 0 ? camera.mName.C_Str() : "camera";
  rig.cameras.push_back({unique_name(name, rig.cameras), static_cast<uint32_t>(rig.nodes.size()),
                         fov > 0 && fov < 180 ? fov : kUsualFov});
  rig.nodes.push_back(
      {.parent = static_cast<int>(node), .rotation = glm::angleAxis(-glm::half_pi<double>(), glm::dvec3(0, 1, 0))});
}

// Blender writes "Armature|Walk", and Mixamo "Armature|mixamo.com|Layer0".
std::string tidy_name(std::string name) {
  for (const std::string_view layer : {"|Layer0", "|BaseLayer", "|Base Layer"}) {
    if (name.ends_with(layer)) name.resize(name.size() - layer.size());
  }
  name.erase(0, name.find_last_of("|:") + 1);
  return name.empty() ? "clip" : name;
}

glm::vec4 value_of(const aiVector3D& vector) { return {from_assimp(vector), 0}; }
glm::vec4 value_of(const aiQuaternion& turn) { return {turn.x, turn.y, turn.z, turn.w}; }

void add_key(Track& track, double seconds, glm::vec4 value) {
  const auto time = static_cast<float>(seconds);
  if (!std::isfinite(time + glm::compAdd(value))) throw Error("a key of its animation is not finite");
  track.times.push_back(track.times.empty() ? time : std::max(time, track.times.back()));
  track.values.push_back(value);
}

void add_node_tracks(const aiNodeAnim& source, uint32_t node, double rate, Clip& clip) {
  const auto add = [&](Channel channel, auto keys) {
    Track track{channel, node};
    for (const auto& key : keys) add_key(track, key.mTime / rate, value_of(key.mValue));
    if (!keys.empty()) clip.tracks.push_back(std::move(track));
  };
  add(Channel::kTranslation, std::span(source.mPositionKeys, source.mNumPositionKeys));
  add(Channel::kRotation, std::span(source.mRotationKeys, source.mNumRotationKeys));
  add(Channel::kScale, std::span(source.mScalingKeys, source.mNumScalingKeys));
}

// Each key lists only the shapes that are keyed at its time.
void add_morph_tracks(const aiMeshMorphAnim& source, const FbxNode& node, double rate, Clip& clip) {
  std::map<uint32_t, Track> tracks;
  for (const aiMeshMorphKey& key : std::span(source.mKeys, source.mNumKeys)) {
    for (unsigned i = 0; i < key.mNumValuesAndWeights; ++i)
      add_key(tracks[key.mValues[i]], key.mTime / rate, {key.mWeights[i], 0, 0, 0});
  }
  for (const auto& [shape, morph] : node.morphs) {
    if (const auto found = tracks.find(shape); found != tracks.end())
      clip.tracks.push_back(
          {Channel::kWeight, morph, Interpolation::kLinear, found->second.times, found->second.values});
  }
}

// assimp makes a node of each pivot, offset and fixed turn: "NAME_$AssimpFbx$_PreRotation" and so on, above NAME.
constexpr std::string_view kPartMark = "_$AssimpFbx$_";

// Keys replace the parts of a node's matrix. Those that assimp gives to NAME itself already hold what the nodes above
// it do, which would then count twice.
void prepare_for_keys(const FbxNodes& nodes, uint32_t number, Rig& rig) {
  const std::string start = nodes.all[number].source->mName.C_Str() + std::string(kPartMark);
  aiMatrix4x4 whole = nodes.all[number].source->mTransformation;
  RigNode& node = rig.nodes[number];
  for (int above = node.parent; std::string_view(nodes.all[above].source->mName.C_Str()).starts_with(start);
       above = rig.nodes[above].parent) {
    whole = nodes.all[above].source->mTransformation * whole;
    rig.nodes[above].fixed = glm::dmat4(1);
  }
  aiVector3D scale;
  aiQuaternion turn;
  aiVector3D shift;
  whole.Decompose(scale, turn, shift);
  node = {node.parent, from_assimp(shift), glm::normalize(glm::dquat(turn.w, turn.x, turn.y, turn.z)),
          from_assimp(scale)};
}

// assimp does not tell how a curve runs between its keys, which matters only where they are far apart.
bool has_long_step(const Track& track) {
  constexpr float kLong = 0.3F;  // seconds
  for (size_t key = 1; key < track.times.size(); ++key) {
    const float change = glm::distance(track.values[key], track.values[key - 1]);
    if (track.times[key] - track.times[key - 1] > kLong && change > 0.1F * glm::length(track.values[key]) + 0.01F)
      return true;
  }
  return false;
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
  for (const aiCamera* camera : std::span(scene.mCameras, scene.mNumCameras)) {
    if (const auto node = nodes.by_name.find(camera->mName.C_Str()); node != nodes.by_name.end())
      add_camera(*camera, node->second, rig);
  }
  return nodes;
}

void read_fbx_clips(const aiScene& scene, const FbxNodes& nodes, Rig& rig, std::vector<std::string>& warnings) {
  for (const aiAnimation* source : std::span(scene.mAnimations, scene.mNumAnimations)) {
    const double rate = source->mTicksPerSecond;
    if (!(rate > 0) || !std::isfinite(source->mDuration / rate))
      throw Error("its frame rate, {}, cannot be played", rate);
    Clip clip{unique_name(tidy_name(source->mName.C_Str()), rig.clips), std::max(source->mDuration / rate, 0.0)};
    for (const aiNodeAnim* channel : std::span(source->mChannels, source->mNumChannels)) {
      const auto node = nodes.by_name.find(channel->mNodeName.C_Str());
      if (node == nodes.by_name.end()) continue;
      prepare_for_keys(nodes, node->second, rig);
      add_node_tracks(*channel, node->second, rate, clip);
    }
    for (const aiMeshMorphAnim* channel : std::span(source->mMorphMeshChannels, source->mNumMorphMeshChannels)) {
      const std::string name = channel->mName.C_Str();  // the node's, and then "*0"
      if (const auto node = nodes.by_name.find(name.substr(0, name.rfind('*'))); node != nodes.by_name.end())
        add_morph_tracks(*channel, nodes.all[node->second], rate, clip);
    }
    if (std::ranges::any_of(clip.tracks, has_long_step)) {
      warnings.push_back(fmt::format(
          "the clip \"{}\" moves evenly from key to key; if it should ease or step, bake it on export", clip.name));
    }
    if (!clip.tracks.empty()) rig.clips.push_back(std::move(clip));
  }
}

}  // namespace scumble
