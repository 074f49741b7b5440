#include "io/gltf_nodes.h"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>

#include "core/error.h"
#include "io/unique_names.h"

namespace scumble {
namespace {

// Some exporters leave rubbish in the last row.
glm::dmat4 affine(const glm::dmat4& matrix) { return {glm::dmat4x3(matrix)}; }

RigNode rig_node_of(const GltfValue& node, int parent) {
  RigNode own{.parent = parent};
  if (const GltfValue matrix = node["matrix"]) {
    for (int i = 0; i < 16; ++i) own.fixed[i / 4][i % 4] = matrix.item(i).number();
    own.fixed = affine(own.fixed);
  } else {
    own.translation = node["translation"].vector(3, glm::dvec4(0));
    own.rotation = as_rotation(node["rotation"].vector(4, {0, 0, 0, 1}));
    own.scale = node["scale"].vector(3, glm::dvec4(1));
  }
  return own;
}

// Those without a parent.
std::vector<size_t> tops_of(const GltfValue& all) {
  std::vector<bool> has_parent(all.size(), false);
  for (const GltfValue& node : all.items()) {
    for (const GltfValue& child : node["children"].items()) {
      const size_t index = child.index_in(all);
      if (has_parent[index]) child.fail(fmt::format("nodes[{}] has a parent already", index));
      has_parent[index] = true;
    }
  }
  std::vector<size_t> tops;
  for (size_t i = 0; i < has_parent.size(); ++i) {
    if (!has_parent[i]) tops.push_back(i);
  }
  return tops;
}

}  // namespace

std::vector<GltfNode> read_nodes(const GltfValue& root, Rig& rig) {
  const GltfValue all = root["nodes"];
  const GltfValue scenes = root["scenes"];
  const GltfValue scene = root["scene"] && scenes.size() > 0 ? root["scene"].in(scenes) : scenes.item(0);
  std::vector<GltfNode> nodes(all.size(), {.is_shown = !scene});
  for (const GltfValue& top : scene["nodes"].items()) nodes[top.index_in(all)].is_shown = true;

  std::vector<size_t> order = tops_of(all);
  std::vector<int> parents(order.size(), -1);
  for (size_t next = 0; next < order.size(); ++next) {
    GltfNode& node = nodes[order[next]];
    node.source = all.item(order[next]);
    if (!node.source.name("").empty()) node.nearest_name = node.source["name"].text();
    node.in_rig = static_cast<uint32_t>(next);
    rig.nodes.push_back(rig_node_of(node.source, parents[next]));
    for (const GltfValue& child : node.source["children"].items()) {
      order.push_back(child.whole());
      parents.push_back(static_cast<int>(next));
      nodes[order.back()].nearest_name = node.nearest_name;
      if (node.is_shown) nodes[order.back()].is_shown = true;
    }
  }
  for (size_t i = 0; i < nodes.size(); ++i) {
    if (nodes[i].source.place().empty()) all.item(i).fail("its parents go round in a circle");
  }
  return nodes;
}

void read_cameras(const GltfValue& root, std::span<const GltfNode> nodes, Rig& rig,
                  std::vector<std::string>& warnings) {
  UniqueNames names;
  for (const GltfNode& node : nodes) {
    if (!node.is_shown || !node.source["camera"]) continue;
    const GltfValue camera = node.source["camera"].in(root["cameras"]);
    // The node's name is the one that the artist saw.
    const std::string name = names.take(node.source.name(camera.name(fmt::format("camera {}", names.count() + 1))));
    const double fov = glm::degrees(camera["perspective"]["yfov"].number(0));
    if (fov > 0 && fov < 180) {
      rig.cameras.push_back({name, node.in_rig, static_cast<float>(fov)});
    } else if (const double height = 2 * std::abs(camera["orthographic"]["ymag"].number(0)); height > 0) {
      rig.cameras.push_back({name, node.in_rig, 0, height});
    } else {
      const char* why = camera["orthographic"] ? "its view has no height" : "its field of view is not from 0° to 180°";
      warnings.push_back(fmt::format("the camera \"{}\" is left out: {}", name, why));
    }
  }
}

void read_skin(const GltfValue& root, const GltfValue& skin, std::span<const GltfNode> nodes, GltfAccessors& accessors,
               Rig& rig) {
  const std::vector<GltfValue> joints = skin["joints"].items();
  const GltfValue number = skin["inverseBindMatrices"];
  const GltfRows* matrices = number ? &accessors.sound_rows(number, 16) : nullptr;
  if (matrices != nullptr && matrices->size() < joints.size()) {
    number.fail(fmt::format("it has {} matrices for {} joints", matrices->size(), joints.size()));
  }
  for (size_t i = 0; i < joints.size(); ++i) {
    Bone bone{nodes[joints[i].index_in(root["nodes"])].in_rig};
    if (matrices != nullptr) bone.node_from_bind = affine(glm::make_mat4(&matrices->values[16 * i]));
    rig.bones.push_back(bone);
  }
}

std::vector<glm::dmat4> read_instances(const GltfValue& node, GltfBytes& bytes, GltfAccessors& accessors) {
  const GltfValue attributes = node.extension("EXT_mesh_gpu_instancing")["attributes"];
  std::vector<RigNode> copies(1);
  const auto read = [&](std::string_view name, size_t width, auto set) {
    if (!attributes[name]) return;
    const GltfRows& rows = accessors.sound_rows(attributes[name], width);
    bytes.claim(static_cast<double>(rows.size() * sizeof(RigNode)), attributes);
    copies.resize(std::max(copies.size(), rows.size()));
    for (size_t i = 0; i < rows.size(); ++i) set(copies[i], rows[i]);
  };
  read("TRANSLATION", 3, [](RigNode& copy, glm::vec4 value) { copy.translation = value; });
  read("ROTATION", 4, [](RigNode& copy, glm::vec4 value) { copy.rotation = as_rotation(value); });
  read("SCALE", 3, [](RigNode& copy, glm::vec4 value) { copy.scale = value; });
  std::vector<glm::dmat4> matrices(copies.size());
  std::ranges::transform(copies, matrices.begin(), parent_from_node);
  return matrices;
}

}  // namespace scumble
