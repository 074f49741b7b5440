#include "io/gltf_clips.h"

#include <algorithm>

#include "core/error.h"
#include "io/unique_names.h"

namespace scumble {
namespace {

Interpolation interpolation_of(const GltfValue& word) {
  const std::string_view text = word.text("LINEAR");
  if (text == "STEP") return Interpolation::kStep;
  if (text == "CUBICSPLINE") return Interpolation::kCubic;
  if (text != "LINEAR") word.fail("it must be STEP, LINEAR or CUBICSPLINE");
  return Interpolation::kLinear;
}

std::optional<Channel> channel_of(std::string_view path) {
  if (path == "translation") return Channel::kTranslation;
  if (path == "rotation") return Channel::kRotation;
  if (path == "scale") return Channel::kScale;
  if (path == "weights") return Channel::kWeight;
  return std::nullopt;
}

// glTF forbids keys on a node that has a matrix, but exporters write them. They replace parts of it.
void split_matrix(RigNode& node) {
  if (node.fixed == glm::dmat4(1)) return;
  glm::dmat3 axes = node.fixed;
  node.translation = node.fixed[3];
  for (int i = 0; i < 3; ++i) node.scale[i] = glm::length(axes[i]);
  if (glm::determinant(axes) < 0) node.scale.x *= -1;
  if (glm::determinant(axes) != 0) {
    for (int i = 0; i < 3; ++i) axes[i] /= node.scale[i];
    node.rotation = glm::normalize(glm::quat_cast(axes));
  }
  node.fixed = glm::dmat4(1);
}

void add_tracks(Clip& clip, Channel channel, const GltfNode& node, const GltfValue& sampler, GltfBytes& bytes,
                GltfAccessors& accessors) {
  const std::vector<float>& times = accessors.sound_rows(sampler["input"], 1).values;
  if (times.empty()) return;
  if (!std::ranges::is_sorted(times)) sampler["input"].fail("its times run backward");
  clip.seconds = std::max(clip.seconds, double{times.back()});

  const bool is_weight = channel == Channel::kWeight;
  if (is_weight && node.morphs.empty()) return;
  const Interpolation interpolation = interpolation_of(sampler["interpolation"]);
  const size_t count = times.size() * (interpolation == Interpolation::kCubic ? 3 : 1);
  const size_t step = is_weight ? node.target_count : 1;
  const GltfRows& values = accessors.sound_rows(sampler["output"], is_weight                       ? 1
                                                                   : channel == Channel::kRotation ? 4
                                                                                                   : 3);
  if (values.size() != count * step) {
    sampler["output"].fail(fmt::format("it has {} values, and its times need {}", values.size(), count * step));
  }

  const auto add = [&](size_t first, uint32_t target) {
    bytes.claim(static_cast<double>(sizeof(Track) + count * (sizeof(glm::vec4) + sizeof(float))), sampler);
    Track track{channel, target, interpolation, times, std::vector<glm::vec4>(count)};
    for (size_t i = 0; i < count; ++i) track.values[i] = values[first + i * step];
    clip.tracks.push_back(std::move(track));
  };
  if (is_weight) {
    for (const auto& [target, morph] : node.morphs) add(target, morph);
  } else {
    add(0, node.in_rig);
  }
}

}  // namespace

void read_clips(GltfBytes& bytes, GltfAccessors& accessors, std::span<const GltfNode> nodes, Rig& rig,
                std::vector<std::string>& warnings) {
  UniqueNames names;
  for (const GltfValue& animation : bytes.root()["animations"].items()) {
    Clip clip{names.take(animation.name(fmt::format("clip {}", names.count() + 1)))};
    bool is_whole = true;
    for (const GltfValue& source : animation["channels"].items()) {
      const GltfValue target = source["target"];
      const std::optional<Channel> channel = channel_of(target["path"].text());
      if (!channel || !target["node"]) {
        is_whole = false;
        continue;
      }
      const GltfNode& node = nodes[target["node"].index_in(bytes.root()["nodes"])];
      if (*channel != Channel::kWeight) split_matrix(rig.nodes[node.in_rig]);
      add_tracks(clip, *channel, node, source["sampler"].in(animation["samplers"]), bytes, accessors);
    }
    if (!is_whole) {
      warnings.push_back(
          fmt::format("the clip \"{}\" keys more than nodes and morphs; the rest is left out", clip.name));
    }
    rig.clips.push_back(std::move(clip));
  }
}

}  // namespace scumble
