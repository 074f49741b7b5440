#include "io/gltf_file.h"

#include <algorithm>
#include <set>

#include "core/limits.h"
#include "core/progress.h"
#include "geometry/rigging.h"
#include "io/files.h"
#include "io/gltf_clips.h"
#include "io/gltf_draco.h"
#include "io/gltf_primitive.h"
#include "io/model_mending.h"

namespace scumble {
namespace {

// Puts the meshes of a file's scene into one soup and one rig.
class SceneReader {
 public:
  SceneReader(GltfBytes& bytes, Model& model)
      : bytes_(bytes), root_(bytes.root()), accessors_(bytes), materials_(bytes, model), model_(model) {}

  void read() {
    nodes_ = read_nodes(root_, rig_);
    check_meshes();
    for (const GltfNode& node : nodes_) {
      if (node.is_shown && node.source["mesh"]) read_mesh(node.source["mesh"]);
    }
    choose_primitives();
    place_meshes();
    read_cameras(root_, nodes_, rig_, model_.warnings);
    read_clips(bytes_, accessors_, nodes_, rig_, model_.warnings);
    meshes_.clear();
    accessors_.forget();
    set_rigged_surface(model_, std::move(soup_), std::move(rig_));
    materials_.add_textures();
  }

 private:
  // Before any of them is read.
  void check_meshes() {
    std::map<size_t, size_t> copies;
    for (const GltfNode& node : nodes_) {
      if (node.is_shown && node.source["mesh"]) ++copies[node.source["mesh"].index_in(root_["meshes"])];
    }
    std::vector<GltfValue> primitives;
    size_t triangles = 0;
    for (const auto& [mesh, count] : copies) {
      for (const GltfValue& primitive : root_["meshes"].item(mesh)["primitives"].items())
        triangles += count * stated_triangles_of(primitives.emplace_back(primitive), root_["accessors"]);
    }
    check_model_size(triangles, "triangles");
    try_out_draco(bytes_, primitives);
  }

  void read_mesh(const GltfValue& number) {
    const auto [mesh, is_new] = meshes_.try_emplace(number.index_in(root_["meshes"]));
    if (!is_new) return;
    for (const GltfValue& source : number.in(root_["meshes"])["primitives"].items()) {
      check_for_stop();
      GltfPrimitive primitive = read_primitive(source, bytes_, accessors_, materials_);
      if (!primitive.positions.empty()) mesh->second.push_back(std::move(primitive));
    }
  }

  // Unless that would leave nothing. Returns the materials of what went.
  template <class Test>
  std::set<uint32_t> leave_out(Test is_unwanted) {
    std::set<uint32_t> gone;
    if (std::ranges::all_of(meshes_, [&](auto& mesh) { return std::ranges::all_of(mesh.second, is_unwanted); }))
      return gone;
    for (auto& [index, primitives] : meshes_) {
      for (const GltfPrimitive& primitive : primitives) {
        if (is_unwanted(primitive)) gone.insert(primitive.finish.material);
      }
      std::erase_if(primitives, is_unwanted);
    }
    return gone;
  }

  void choose_primitives() {
    if (std::ranges::all_of(meshes_, [](const auto& mesh) { return mesh.second.empty(); })) {
      throw Error("its scene has no faces or points, and lines are not painted; convert them to a mesh");
    }
    if (!leave_out([](const GltfPrimitive& primitive) { return primitive.triangles.empty(); }).empty()) {
      model_.warnings.emplace_back("its points are left out, since it has faces too");
    }
    // A collision box that nobody is meant to see would hide the model under paint.
    for (const uint32_t material : leave_out([](const GltfPrimitive& part) { return part.finish.is_invisible; })) {
      model_.warnings.push_back(
          fmt::format("the material \"{}\" is wholly clear, and is left out", model_.materials[material].name));
    }
    for (auto& [index, primitives] : meshes_) {
      for (GltfPrimitive& primitive : primitives) {
        soup_.is_cloud = primitive.triangles.empty();
        if (soup_.is_cloud) spread_points(primitive);
      }
    }
  }

  void place_meshes() {
    // All is counted first, so that a mesh with too many copies is refused before any is made.
    std::vector<std::pair<GltfNode*, std::vector<glm::dmat4>>> placed;
    size_t points = 0;
    size_t triangles = 0;
    for (GltfNode& node : nodes_) {
      if (!node.is_shown || !node.source["mesh"] || mesh_of(node).empty()) continue;
      const size_t copies = placed.emplace_back(&node, read_instances(node.source, bytes_, accessors_)).second.size();
      for (const GltfPrimitive& primitive : mesh_of(node)) {
        bytes_.claim(static_cast<double>(copies) * static_cast<double>(size_when_placed(primitive)), node.source);
        points += copies * primitive.positions.size();
        triangles += copies * primitive.triangles.size();
      }
    }
    check_model_size(triangles, "triangles");
    rig_.points.reserve(points);
    soup_.triangles.reserve(triangles);
    model_.objects.clear();
    for (const auto& [node, copies] : placed) place_mesh(*node, copies);
    if (!soup_.colors.empty()) soup_.colors.resize(points, glm::u8vec4(255));
    drop_unpainted_colors(soup_, model_);
  }

  const std::vector<GltfPrimitive>& mesh_of(const GltfNode& node) { return meshes_[node.source["mesh"].whole()]; }

  static size_t size_when_placed(const GltfPrimitive& primitive) {
    size_t size = sizeof(Bone) + primitive.positions.size() * (sizeof(RigPoint) + sizeof(glm::dvec3) + sizeof(Vertex)) +
                  primitive.triangles.size() * sizeof(SoupTriangle) + primitive.influences.size() * sizeof(Influence);
    for (const Morph& morph : primitive.morphs) size += sizeof(Morph) + morph.shifts.size() * sizeof(glm::vec3);
    return size;
  }

  void place_mesh(GltfNode& node, std::span<const glm::dmat4> copies) {
    const GltfValue mesh = node.source["mesh"].in(root_["meshes"]);
    const GltfValue weights = node.source["weights"] ? node.source["weights"] : mesh["weights"];
    for (const GltfValue& primitive : mesh["primitives"].items()) {
      node.target_count = std::max(node.target_count, primitive["targets"].size());
    }
    // Optimisers move a mesh from the node that the artist named into a child without a name.
    model_.objects.push_back(
        node.source.name(mesh.name(node.nearest_name.empty() ? node.source.place() : node.nearest_name)));

    for (const GltfPrimitive& primitive : mesh_of(node)) {
      for (const glm::dmat4& node_from_copy : copies) {
        const auto first = static_cast<uint32_t>(rig_.points.size());
        if (node.source["skin"] && !primitive.influences.empty()) {
          add_skinned_points(primitive, node.source["skin"]);
        } else {
          add_rigid_points(primitive, {node.in_rig, node_from_copy});
        }
        add_surface(primitive, first);
        add_morphs(primitive, first, weights, node);
      }
    }
  }

  void add_rigid_points(const GltfPrimitive& primitive, const Bone& bone) {
    const auto same = [&](const Bone& last) {
      return last.node == bone.node && last.node_from_bind == bone.node_from_bind;
    };
    if (rig_.bones.empty() || !same(rig_.bones.back())) rig_.bones.push_back(bone);
    const auto influence = static_cast<uint32_t>(rig_.influences.size());
    rig_.influences.push_back({static_cast<uint32_t>(rig_.bones.size() - 1), 1});
    for (const glm::vec3 position : primitive.positions) rig_.points.push_back({position, influence, 1});
  }

  void add_skinned_points(const GltfPrimitive& primitive, const GltfValue& number) {
    const GltfValue skin = number.in(root_["skins"]);
    const auto [first_bone, is_new] = first_bones_.try_emplace(number.whole(), rig_.bones.size());
    if (is_new) read_skin(root_, skin, nodes_, accessors_, rig_);

    const auto first = static_cast<uint32_t>(rig_.influences.size());
    const size_t joints = skin["joints"].size();
    for (const auto [joint, weight] : primitive.influences) {
      if (joint >= joints) {
        primitive.source.fail(fmt::format("it uses joint {}, and {} has only {}", joint, skin.place(), joints));
      }
      rig_.influences.push_back({first_bone->second + joint, weight});
    }
    for (size_t i = 0; i < primitive.positions.size(); ++i) {
      const uint32_t start = i == 0 ? 0 : primitive.influence_ends[i - 1];
      rig_.points.push_back({primitive.positions[i], first + start, primitive.influence_ends[i] - start});
    }
  }

  void add_surface(const GltfPrimitive& primitive, uint32_t first_point) {
    if (!primitive.colors.empty()) {
      soup_.colors.resize(first_point, glm::u8vec4(255));
      soup_.colors.insert(soup_.colors.end(), primitive.colors.begin(), primitive.colors.end());
    }
    const auto corner = [&](uint32_t index) {
      SoupCorner own = primitive.corners[index];
      own.position += first_point;
      return own;
    };
    const auto object = static_cast<uint32_t>(model_.objects.size() - 1);
    for (const glm::uvec3 triangle : primitive.triangles) {
      soup_.triangles.push_back(
          {{corner(triangle.x), corner(triangle.y), corner(triangle.z)}, primitive.finish.material, object});
    }
  }

  void add_morphs(const GltfPrimitive& primitive, uint32_t first_point, const GltfValue& weights, GltfNode& node) {
    for (size_t target = 0; target < primitive.morphs.size(); ++target) {
      const Morph& morph = primitive.morphs[target];
      if (morph.shifts.empty()) continue;
      node.morphs.emplace_back(target, rig_.morphs.size());
      rig_.morphs.push_back(
          {first_point + morph.first_point, morph.shifts, static_cast<float>(weights.item(target).number(0))});
    }
  }

  GltfBytes& bytes_;
  GltfValue root_;
  GltfAccessors accessors_;
  GltfMaterials materials_;
  Model& model_;
  std::vector<GltfNode> nodes_;
  std::map<size_t, std::vector<GltfPrimitive>> meshes_;
  std::map<size_t, uint32_t> first_bones_;  // of the skins
  Soup soup_;
  Rig rig_;
};

}  // namespace

Model read_gltf(const std::filesystem::path& path) {
  std::string content = read_text_file(path);  // it leaves a GLB as it is
  return naming_file(path, [&] {
    GltfBytes bytes(path, std::move(content));
    Model model;
    SceneReader(bytes, model).read();
    return model;
  });
}

}  // namespace scumble
