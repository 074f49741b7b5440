#include "io/fbx_clips.h"

#include <glm/gtx/component_wise.hpp>

#include <algorithm>

#include "core/error.h"
#include "io/unique_names.h"

namespace scumble {
namespace {

// Blender writes "Armature|Walk", and Mixamo "Armature|mixamo.com|Layer0".
std::string tidy_name(std::string name) {
  for (const std::string_view layer : {"|Layer0", "|BaseLayer", "|Base Layer"}) {
    if (name.ends_with(layer)) name.resize(name.size() - layer.size());
  }
  name.erase(0, name.find_last_of("|:") + 1);
  return name.empty() ? "clip" : name;
}

glm::vec4 value_of(const aiVector3D& vector) { return {from_assimp(vector), 0}; }
template <class Quaternion>
glm::vec4 value_of(const Quaternion& turn) {
  return {turn.x, turn.y, turn.z, turn.w};
}

void add_key(Track& track, double seconds, glm::vec4 value) {
  const auto time = static_cast<float>(seconds);
  if (!std::isfinite(time + glm::compAdd(value))) throw Error("a key of its animation is not finite");
  track.times.push_back(track.times.empty() ? time : std::max(time, track.times.back()));
  track.values.push_back(value);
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

std::string_view name_of(const FbxNode& node) { return node.source->mName.C_Str(); }

// Keys replace the parts of a node's matrix. Those that assimp gives to NAME itself already hold what the nodes above
// it do, which would then count twice. They also have its post-rotation the wrong way round: this returns the turn that
// mends that.
glm::quat prepare_for_keys(const FbxNodes& nodes, uint32_t number, Rig& rig) {
  const std::string start = nodes.all[number].source->mName.C_Str() + std::string(kPartMark);
  aiMatrix4x4 whole = nodes.all[number].source->mTransformation;
  glm::quat post(1, 0, 0, 0);
  RigNode& node = rig.nodes[number];
  for (int above = node.parent; name_of(nodes.all[above]).starts_with(start); above = rig.nodes[above].parent) {
    const aiMatrix4x4& part = nodes.all[above].source->mTransformation;
    if (name_of(nodes.all[above]).ends_with("_PostRotation")) post = glm::quat_cast(glm::mat3(from_assimp(part)));
    whole = part * whole;
    rig.nodes[above].fixed = glm::dmat4(1);
  }
  aiVector3D scale;
  aiQuaternion turn;
  aiVector3D shift;
  whole.Decompose(scale, turn, shift);
  node = {node.parent, from_assimp(shift), glm::normalize(glm::dquat(turn.w, turn.x, turn.y, turn.z)),
          from_assimp(scale)};
  return post * post;
}

// On a node with pivots, assimp resets each axis that has no keys. A turn is mended only if one axis has them.
void restore_unkeyed_axes(Track& track, const RigNode& rest) {
  const float reset = track.channel == Channel::kScale ? 1 : 0;
  glm::bvec3 is_keyed(false);
  for (const glm::vec4 value : track.values) is_keyed = is_keyed || glm::notEqual(glm::vec3(value), glm::vec3(reset));
  if (track.channel != Channel::kRotation) {
    const glm::vec3 own = track.channel == Channel::kScale ? rest.scale : rest.translation;
    for (glm::vec4& value : track.values) value = {glm::mix(own, glm::vec3(value), is_keyed), 0};
  } else if (glm::compAdd(glm::ivec3(is_keyed)) <= 1) {
    const glm::vec3 own = glm::eulerAngles(rest.rotation);
    for (glm::vec4& value : track.values) {
      const glm::vec3 keyed(2 * std::atan2(value.x + value.y + value.z, value.w));
      value = value_of(glm::quat(glm::mix(own, keyed, is_keyed)));
    }
  }
}

// Among several clips, an axis that one holds at zero cannot be told from an axis without keys.
void add_node_tracks(const aiNodeAnim& source, const FbxNodes& nodes, uint32_t node, double rate, bool is_only_clip,
                     Clip& clip, Rig& rig) {
  const glm::quat mend = prepare_for_keys(nodes, node, rig);
  const bool is_part = name_of(nodes.all[node]).find(kPartMark) != std::string_view::npos;
  const auto add = [&](Channel channel, auto keys) {
    if (keys.empty()) return;
    Track& track = clip.tracks.emplace_back(Track{channel, node});
    for (const auto& key : keys) {
      const glm::vec4 value = value_of(key.mValue);
      add_key(track, key.mTime / rate,
              channel == Channel::kRotation ? value_of(glm::quat(value.w, glm::vec3(value)) * mend) : value);
    }
    if (is_part && is_only_clip) restore_unkeyed_axes(track, rig.nodes[node]);
  };
  add(Channel::kTranslation, std::span(source.mPositionKeys, source.mNumPositionKeys));
  add(Channel::kRotation, std::span(source.mRotationKeys, source.mNumRotationKeys));
  add(Channel::kScale, std::span(source.mScalingKeys, source.mNumScalingKeys));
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

void read_fbx_clips(const aiScene& scene, const FbxNodes& nodes, Rig& rig, std::vector<std::string>& warnings) {
  UniqueNames names;
  std::string shared_name;
  for (const aiAnimation* source : std::span(scene.mAnimations, scene.mNumAnimations)) {
    const double rate = source->mTicksPerSecond;
    if (!(rate > 0) || !std::isfinite(source->mDuration / rate))
      throw Error("its frame rate, {}, cannot be played", rate);
    Clip clip{.seconds = std::max(source->mDuration / rate, 0.0)};
    for (const aiNodeAnim* channel : std::span(source->mChannels, source->mNumChannels)) {
      const auto node = nodes.by_name.find(channel->mNodeName.C_Str());
      if (node == nodes.by_name.end()) continue;
      add_node_tracks(*channel, nodes, node->second, rate, scene.mNumAnimations == 1, clip, rig);
      if (nodes.by_name.count(node->first) > 1) shared_name = node->first.substr(0, node->first.find(kPartMark));
    }
    for (const aiMeshMorphAnim* channel : std::span(source->mMorphMeshChannels, source->mNumMorphMeshChannels)) {
      const std::string name = channel->mName.C_Str();  // the node's, and then "*0"
      if (const auto node = nodes.by_name.find(name.substr(0, name.rfind('*'))); node != nodes.by_name.end())
        add_morph_tracks(*channel, nodes.all[node->second], rate, clip);
    }
    if (clip.tracks.empty()) continue;
    clip.name = names.take(tidy_name(source->mName.C_Str()));
    if (std::ranges::any_of(clip.tracks, has_long_step)) {
      warnings.push_back(fmt::format(
          "the clip \"{}\" moves evenly from key to key; if it should ease or step, bake it on export", clip.name));
    }
    rig.clips.push_back(std::move(clip));
  }
  if (!shared_name.empty())
    warnings.push_back(
        fmt::format("several objects are called \"{}\", so the wrong one may move; rename them", shared_name));
}

}  // namespace scumble
