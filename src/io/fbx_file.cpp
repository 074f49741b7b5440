#include "io/fbx_file.h"

#include <assimp/Importer.hpp>

#include <algorithm>

#include "core/limits.h"
#include "geometry/rigging.h"
#include "io/fbx_bytes.h"
#include "io/fbx_clips.h"
#include "io/fbx_mesh.h"
#include "io/files.h"
#include "io/model_mending.h"
#include "io/raw_model.h"
#include "io/texture_files.h"
#include "io/textures.h"
#include "platform/trial.h"

namespace scumble {
namespace {

// assimp gives this to a mesh without a material, but an artist's own may have the same name.
bool is_stand_in(const aiMaterial& source) {
  aiColor3D color;
  source.Get(AI_MATKEY_COLOR_DIFFUSE, color);
  const auto has_texture = [&](aiTextureType kind) { return source.GetTextureCount(kind) > 0; };
  return source.GetName() == aiString(AI_DEFAULT_MATERIAL_NAME) && color == aiColor3D(0.8F) &&
         std::ranges::none_of(std::array{aiTextureType_DIFFUSE, aiTextureType_BASE_COLOR, aiTextureType_OPACITY},
                              has_texture);
}

class MaterialReader {
 public:
  MaterialReader(const aiScene& scene, const std::filesystem::path& folder, std::vector<std::string>& warnings)
      : scene_(scene), files_(folder, warnings) {}

  // As in an OBJ, a texture replaces the colour, which exporters leave at anything.
  Material read(const aiMaterial& source) {
    if (is_stand_in(source)) return {};
    Material material{.texture = texture(source, aiTextureType_DIFFUSE), .name = source.GetName().C_Str()};
    if (!material.texture) material.texture = texture(source, aiTextureType_BASE_COLOR);
    aiColor3D color;
    if (material.texture) {
      material.color = glm::vec3(1);
    } else if (source.Get(AI_MATKEY_COLOR_DIFFUSE, color) == aiReturn_SUCCESS &&
               (source.GetTextureCount(aiTextureType_DIFFUSE) == 0 || !color.IsBlack()) &&
               is_finite({color.r, color.g, color.b})) {
      material.color = glm::clamp(glm::vec3(color.r, color.g, color.b), 0.0F, 1.0F);
    }
    aiUVTransform transform;
    source.Get(AI_MATKEY_UVTRANSFORM_DIFFUSE(0), transform);
    place_texture(material, {transform.mScaling.x, transform.mScaling.y},
                  {transform.mTranslation.x, transform.mTranslation.y});
    if (const auto mask = texture(source, aiTextureType_OPACITY)) files_.cut_out(material, mask);
    return material;
  }

 private:
  std::shared_ptr<const Image> texture(const aiMaterial& source, aiTextureType kind) {
    aiString name;
    if (source.GetTexture(kind, 0, &name) != aiReturn_SUCCESS) return nullptr;
    const aiTexture* embedded = scene_.GetEmbeddedTexture(name.C_Str());
    if (embedded == nullptr) return files_.read(name.C_Str());
    return files_.read(name.C_Str(), {reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth});
  }

  const aiScene& scene_;
  TextureFiles files_;
};

// They are wide, since assimp copies a whole mesh for each blend shape, however little of it the file holds.
TrialLimits limits_for(size_t file_size) {
  constexpr size_t kMegabyte = 1U << 20U;
  return {256 * kMegabyte + 512 * file_size, static_cast<unsigned>(10 + 5 * file_size / kMegabyte)};
}

// On a damaged file assimp may abort, overflow the stack or take all memory, so it first reads in a process of its own.
const aiScene& import_scene(Assimp::Importer& importer, std::string_view bytes) {
  check_fbx(bytes);
  const auto read = [&] { return importer.ReadFileFromMemory(bytes.data(), bytes.size(), 0, "fbx"); };
  if (!survives_trial(read, limits_for(bytes.size())))
    throw Error("it seems damaged: reading it crashes, or takes too much memory or time; export it again, or as glTF");
  check_for_stop();
  const aiScene* scene = read();
  if (scene != nullptr && scene->mRootNode != nullptr) return *scene;
  std::string reason = importer.GetErrorString();
  std::ranges::replace_if(reason, [](char letter) { return letter < ' '; }, ' ');
  throw Error("it cannot be read: {:.200}", reason);
}

void warn_of_shapes(const aiScene& scene, size_t read, size_t held, std::vector<std::string>& warnings) {
  if (read < held)
    warnings.push_back(
        fmt::format("{} of the FBX's {} blend shapes cannot be read; glTF would keep them", held - read, held));
  // assimp gives a weight of 1 to each shape that has a channel to itself.
  const auto has_in_betweens = [](const aiMesh* mesh) {
    return std::ranges::any_of(std::span(mesh->mAnimMeshes, mesh->mNumAnimMeshes),
                               [](const aiAnimMesh* shape) { return shape->mWeight != 1; });
  };
  if (std::ranges::any_of(std::span(scene.mMeshes, scene.mNumMeshes), has_in_betweens))
    warnings.emplace_back("the FBX has in-between blend shapes, which play wrongly");
}

Model convert(std::string_view bytes, const std::filesystem::path& folder) {
  Assimp::Importer importer;
  const aiScene& scene = import_scene(importer, bytes);
  Model model{.objects = {}};
  MaterialReader materials(scene, folder, model.warnings);
  for (const aiMaterial* source : std::span(scene.mMaterials, scene.mNumMaterials))
    model.materials.push_back(materials.read(*source));

  Rig rig;
  Soup soup;
  FbxNodes nodes = read_fbx_nodes(scene, rig);
  size_t faces = 0;
  for (const FbxNode& node : nodes.all) {
    for (const unsigned mesh : std::span(node.source->mMeshes, node.source->mNumMeshes))
      faces += scene.mMeshes[mesh]->mNumFaces;
  }
  check_model_size(faces, "faces");
  size_t shapes = 0;
  for (uint32_t node = 0; node < nodes.all.size(); ++node) {
    const aiNode& source = *nodes.all[node].source;
    if (source.mNumMeshes == 0) continue;
    model.objects.emplace_back(source.mName.C_Str());
    for (const unsigned mesh : std::span(source.mMeshes, source.mNumMeshes))
      add_fbx_mesh(*scene.mMeshes[mesh], node, static_cast<uint32_t>(model.objects.size() - 1), nodes, soup, rig);
    shapes += scene.mMeshes[source.mMeshes[0]]->mNumAnimMeshes;
  }
  warn_of_shapes(scene, shapes, count_fbx_shapes(bytes), model.warnings);
  read_fbx_clips(scene, nodes, rig, model.warnings);
  settle_colors(soup, model);
  soup.positions.clear();
  set_rigged_surface(model, std::move(soup), std::move(rig));
  return model;
}

}  // namespace

Model read_fbx(const std::filesystem::path& path) {
  const std::string bytes = read_file(path);
  return naming_file(path, [&] { return convert(bytes, path.parent_path()); });
}

}  // namespace scumble
