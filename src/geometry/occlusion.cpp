#include "geometry/occlusion.h"

#include <algorithm>

namespace scumble {
namespace {

constexpr float kCells = 300000;
constexpr float kMargin = 0.3F;  // radii
constexpr float kReach = 0.45F;  // radii: at this distance a surface hides a third as much

// For each cell, how much is in the way when it looks along `step`. A cell takes that from the next one along.
void sweep(const Volume<float>& solid, glm::ivec3 step, std::vector<float>& blocked) {
  const float carried = std::exp(-solid.cell * glm::length(glm::vec3(step)) / kReach);
  const ptrdiff_t ahead = glm::compAdd(step * solid.strides());
  const glm::ivec3 inner = solid.size - 2;
  std::ranges::fill(blocked, 0);
  const auto against = [&](int axis, int count) { return step[axis] > 0 ? inner[axis] - count : 1 + count; };
  for (int z = 0; z < inner.z; ++z) {
    for (int y = 0; y < inner.y; ++y) {
      const size_t row = solid.index({0, against(1, y), against(2, z)});
      for (int x = 0; x < inner.x; ++x) {
        const size_t i = row + against(0, x);
        blocked[i] = std::max(solid.values[i + ahead], carried * blocked[i + ahead]);
      }
    }
  }
}

void fade_toward_sides(Volume<glm::vec4>& field) {
  const float fade_cells = 0.8F * kMargin / field.cell;
  for (glm::ivec3 at(0); at.z < field.size.z; ++at.z) {
    for (at.y = 0; at.y < field.size.y; ++at.y) {
      for (at.x = 0; at.x < field.size.x; ++at.x) {
        const auto inside = static_cast<float>(glm::compMin(glm::min(at, field.size - 1 - at)));
        field.values[field.index(at)] *= glm::smoothstep(0.0F, fade_cells, inside);
      }
    }
  }
}

}  // namespace

Volume<glm::vec4> occlusion_field(const Model& model) {
  // Particles that are buried where they are born do not stay so.
  if (model.mesh.is_cloud && model.rig.is_sequence) return {model.mesh, kMargin, kCells};
  Volume<float> solid(model.mesh, kMargin, kCells);
  const float filling_area = 0.4F * solid.cell * solid.cell;
  for_each_surface_point(model, solid.cell / 2.5F, [&](glm::vec3 position, glm::vec3 /*normal*/, float area) {
    float& value = solid.values[solid.index_at(position)];
    value = std::min(value + area / filling_area, 1.0F);
  });

  // The 26 directions to a cell's neighbours, as first-order spherical harmonics under a cosine lobe.
  Volume<glm::vec4> field(model.mesh, kMargin, kCells);
  std::vector<float> blocked(solid.values.size());
  for (int k = 0; k < 27; ++k) {
    const glm::ivec3 step = glm::ivec3(k % 3, k / 3 % 3, k / 9) - 1;
    if (step == glm::ivec3(0)) continue;
    sweep(solid, step, blocked);
    const glm::vec4 weight = glm::vec4(2.0F * glm::normalize(glm::vec3(step)), 1) / 26.0F;
    for (size_t i = 0; i < blocked.size(); ++i) field.values[i] += blocked[i] * weight;
  }
  field.blur(0.7F);
  fade_toward_sides(field);
  return field;
}

}  // namespace scumble
