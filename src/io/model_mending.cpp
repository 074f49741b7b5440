#include "io/model_mending.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "core/text.h"
#include "geometry/normals.h"
#include "io/textures.h"

namespace scumble {
namespace {

struct MaterialUse {
  bool is_used = false;
  bool has_uvs = false;
  bool has_colors = false;
};

std::vector<MaterialUse> uses_of(const Soup& soup, size_t materials) {
  std::vector<MaterialUse> uses(materials);
  for (const auto& [corners, material, object] : soup.triangles) {
    MaterialUse& use = uses[material];
    use.is_used = true;
    for (const SoupCorner& corner : corners) {
      use.has_uvs = use.has_uvs || corner.uv != glm::vec2(0);
      use.has_colors = use.has_colors || (!soup.colors.empty() && soup.colors[corner.position] != glm::u8vec4(255));
    }
  }
  return uses;
}

bool is_plain(const Image& picture) {
  return std::ranges::adjacent_find(picture.pixels, std::not_equal_to()) == picture.pixels.end();
}

// Nearly all of it is clear or solid, and some is solid. Games keep gloss or nothing at all in other alphas.
bool has_outline(const Image& picture) {
  constexpr int kNear = 32;  // levels
  const auto solid = std::ranges::count_if(picture.pixels, [](Pixel pixel) { return pixel.a > 255 - kNear; });
  const auto clear = std::ranges::count_if(picture.pixels, [](Pixel pixel) { return pixel.a < kNear; });
  return solid > 0 && 5 * (solid + clear) > 4 * std::ssize(picture.pixels);
}

// Loose cards of a few triangles each have more corners than triangles. A skin has about half as many.
bool is_made_of_cards(const Mesh& mesh, const MeshPart& part) {
  std::vector<glm::vec3> corners;
  for (uint32_t i = 0; i < part.triangle_count; ++i)
    std::ranges::copy(mesh.corners(part.first_triangle + i), std::back_inserter(corners));
  const std::vector<uint32_t> welded = weld(corners);
  size_t points = 0;
  for (size_t i = 0; i < welded.size(); ++i) points += welded[i] == i ? 1 : 0;
  return points > part.triangle_count;
}

}  // namespace

void drop_unpainted_colors(Soup& soup, Model& model) {
  const auto is_black = [](glm::u8vec3 color) { return color == glm::u8vec3(0); };
  if (soup.colors.empty() || !std::ranges::all_of(soup.colors, is_black)) return;
  soup.colors.clear();
  model.warnings.emplace_back("its vertex colours are all black, and are left out");
}

void settle_colors(Soup& soup, Model& model) {
  drop_unpainted_colors(soup, model);
  const std::vector<MaterialUse> uses = uses_of(soup, model.materials.size());
  bool is_all_black = true;
  for (size_t i = 0; i < uses.size(); ++i) {
    Material& material = model.materials[i];
    if (!uses[i].is_used) continue;
    if (material.texture && !material.is_cutout && !uses[i].has_uvs &&
        (uses[i].has_colors || !is_plain(*material.texture))) {
      model.warnings.push_back(
          fmt::format("the texture of \"{}\" is left out, since its faces have no UVs; export them", material.name));
      material = {.name = material.name};
    }
    if (uses[i].has_colors) material.color = glm::vec3(1);
    is_all_black = is_all_black && material.color == glm::vec3(0);
  }
  if (is_all_black) {
    model.warnings.emplace_back("all its materials are pure black, so the style chooses a colour");
    for (Material& material : model.materials) material.color.reset();
  }
  for (size_t i = 0; i < soup.triangles.size() && !soup.colors.empty(); ++i) {
    const Material& material = model.materials[soup.triangles[i].material];
    if (!material.texture || material.is_cutout) continue;  // a cut-out's texture may be only its shape
    for (const SoupCorner& corner : soup.triangles[i].corners) soup.colors[corner.position] = glm::u8vec4(255);
  }
}

void settle_alpha(Model& model) {
  std::map<const Image*, TextureVariants> pictures;
  std::map<const Image*, bool> outlined;
  for (const MeshPart& part : model.mesh.parts) {
    Material& material = model.materials[part.material];
    if (!material.texture) continue;
    TextureVariants& picture = pictures.try_emplace(material.texture.get(), material.texture).first->second;
    if (!material.is_cutout && picture.least_alpha() < 1) {
      const auto [known, is_new] = outlined.try_emplace(material.texture.get());
      if (is_new) known->second = has_outline(*material.texture);
      if (!known->second) material.texture = picture.opaque();
      material.is_cutout = known->second && is_made_of_cards(model.mesh, part);
    }
    if (!material.is_cutout || !is_all_cut_away(model, part)) continue;
    material.is_cutout = false;
    // The colour is paled by itself, so that materials that share a picture share its copy too.
    material.texture = picture.glass(glm::vec4(1));
    if (material.color) material.color = glm::mix(*material.color, glm::vec3(1), 0.5F);
  }
}

void settle_names(Model& model) {
  for (std::string& name : model.objects) name = as_text(name);
  for (std::string& warning : model.warnings) warning = as_text(warning);
  for (Material& material : model.materials) material.name = as_text(material.name);
  for (Clip& clip : model.rig.clips) clip.name = as_text(clip.name);
  for (RigCamera& camera : model.rig.cameras) camera.name = as_text(camera.name);
}

// Things are modelled standing on the floor, and sites are surveyed far from the origin with z for their height. A
// coin, a sign or a mask may have its back at z = 0, and is better seen from the front.
bool seems_z_up(const Mesh& mesh, bool is_for_printing) {
  constexpr double kOnTheFloor = 0.02;  // of its height
  constexpr double kThin = 0.15;
  constexpr double kFar = 20;  // times its size
  const glm::dvec3 size = mesh.file_max - mesh.file_min;
  const glm::dvec3 away = glm::abs(mesh.file_center());
  const auto stands_on = [&](int axis) { return std::abs(mesh.file_min[axis]) <= kOnTheFloor * size[axis]; };
  if (away.y > kFar * size.y && away.y > kFar * away.z && size.z < 0.5 * std::min(size.x, size.y)) return true;
  const bool could_be_y_up = stands_on(1) || size.y > 1.2 * std::max(size.x, size.z);
  return stands_on(2) && (is_for_printing || !could_be_y_up) && size.z > kThin * std::max(size.x, size.y);
}

}  // namespace scumble
