#include "geometry/model.h"

#include <glm/common.hpp>
#include <glm/vec4.hpp>

#include "core/random.h"
#include "geometry/seeding.h"

namespace scumble {
namespace {

const Material& material_of(const Model& model, uint32_t triangle) {
  const Mesh& mesh = model.mesh;
  return model.materials[mesh.pieces[mesh.vertices[mesh.triangles[triangle].x].piece].material];
}

// From 0 to 1.
float wrapped(float place, Wrap wrap) {
  if (wrap == Wrap::kClamp) return glm::clamp(place, 0.0F, 1.0F);
  return wrap == Wrap::kMirror ? 1 - std::abs(2 * glm::fract(place / 2) - 1) : glm::fract(place);
}

Pixel texel_at(const Model& model, uint32_t triangle, glm::vec2 weights) {
  const Material& material = material_of(model, triangle);
  if (!material.texture) return Pixel(255);
  const glm::vec2 uv = model.mesh.blend(triangle, weights, &Vertex::uv) * material.uv_scale + material.uv_offset;
  const glm::ivec2 size = material.texture->size;
  const glm::vec2 place(wrapped(uv.x, material.wrap[0]), wrapped(1 - uv.y, material.wrap[1]));
  const glm::ivec2 texel = glm::clamp(glm::ivec2(place * glm::vec2(size)), glm::ivec2(0), size - 1);
  return material.texture->at(texel.x, texel.y);
}

bool is_cut_away_at_random(const Model& model, const MeshPart& part, Random& random) {
  const glm::vec2 weights{random.unit(), random.unit()};
  const uint32_t triangle = part.first_triangle + random.bits() % part.triangle_count;
  return is_cut_away(model, triangle, weights.x + weights.y < 1 ? weights : 1.0F - weights);
}

}  // namespace

bool is_cut_away(const Model& model, uint32_t triangle, glm::vec2 weights) {
  return material_of(model, triangle).is_cutout && texel_at(model, triangle, weights).a < 128;
}

bool is_foliage(const Model& model, const MeshPart& part) {
  constexpr int kSamples = 400;
  constexpr int kLeastCutAway = kSamples / 4;
  if (!model.materials[part.material].is_cutout) return false;
  Random random(1);
  int cut_away = 0;
  for (int i = 0; i < kSamples; ++i) {
    if (is_cut_away_at_random(model, part, random)) ++cut_away;
  }
  return cut_away >= kLeastCutAway;
}

bool is_all_cut_away(const Model& model, const MeshPart& part) {
  constexpr int kSamples = 20000;  // enough to find thin lettering on a clear card
  Random random(1);
  for (int i = 0; i < kSamples; ++i) {
    if (!is_cut_away_at_random(model, part, random)) return false;
  }
  return true;
}

glm::vec3 color_at(const Model& model, uint32_t triangle, glm::vec2 weights, glm::vec3 bare) {
  const std::optional<glm::vec3>& own = material_of(model, triangle).color;
  const glm::vec4 vertex =
      model.mesh.blend(triangle, weights, [](const Vertex& v) { return glm::vec4(v.color) / 255.0F; });
  const glm::vec4 color =
      (own ? glm::vec4(*own, 1) : glm::vec4(0)) * vertex * glm::vec4(texel_at(model, triangle, weights)) / 255.0F;
  return glm::mix(bare, glm::vec3(color), color.a);
}

glm::vec3 mean_color(const Model& model, glm::vec3 bare) {
  constexpr size_t kSamples = 500;
  glm::vec4 sum(1e-3F * bare, 1e-3F);
  for (const auto& [triangle, seed, weights, spacing] : seed_anchors(model.mesh, kSamples, 0)) {
    if (!is_cut_away(model, triangle, weights)) sum += glm::vec4(color_at(model, triangle, weights, bare), 1);
  }
  return glm::vec3(sum) / sum.a;
}

}  // namespace scumble
