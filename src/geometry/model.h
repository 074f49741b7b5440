#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/image.h"
#include "geometry/mesh.h"
#include "geometry/rig.h"

namespace scumble {

// What lies beyond a texture's edge.
enum class Wrap : uint8_t { kRepeat, kClamp, kMirror };

struct Material {
  std::optional<glm::vec3> color;  // sRGB; times the texture and the vertex colours. Without one, the style chooses
  std::shared_ptr<const Image> texture;
  glm::vec2 uv_scale{1};
  glm::vec2 uv_offset{0};
  bool is_cutout = false;  // where its texture is clear there is no surface, as round a leaf
  std::string name;
  std::array<Wrap, 2> wrap{Wrap::kRepeat, Wrap::kRepeat};  // along u and v. The texture's top row is at v = 1
};

// What a model file holds.
struct Model {
  Mesh mesh;
  std::vector<Material> materials;
  std::vector<std::string> warnings;
  std::vector<std::string> objects{""};  // their names
  Rig rig;
  std::vector<std::filesystem::path> files;  // all that it was read from: its own, its materials and its textures
  std::vector<std::string> missing;          // those that it names and that are not there, as it names them
  bool is_z_up = false;                      // by a guess, where its format does not say
  bool is_stand_in = false;                  // for a model whose file is missing
};

// Whether a place on a triangle is cut away by its material's texture.
bool is_cut_away(const Model& model, uint32_t triangle, glm::vec2 weights);

// Whether so much of the part is cut away that it is cards of leaves or hair, and not a skin with a few holes.
bool is_foliage(const Model& model, const MeshPart& part);

// Whether nothing of the part would be left to paint.
bool is_all_cut_away(const Model& model, const MeshPart& part);

// The colour of its surface, at one place and on average. `bare` stands in where it has none.
glm::vec3 color_at(const Model& model, uint32_t triangle, glm::vec2 weights, glm::vec3 bare);
glm::vec3 mean_color(const Model& model, glm::vec3 bare);

}  // namespace scumble
