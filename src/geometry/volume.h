#pragma once

#include <glm/geometric.hpp>
#include <glm/gtx/component_wise.hpp>

#include <cmath>

#include "geometry/model.h"
#include "geometry/normals.h"

namespace scumble {

// Values in a grid of cubes round a mesh. Working in space needs no UVs and no neighbours, so it is right for a mesh
// that is split at every seam, or is a heap of loose parts.
template <class Value>
struct Volume {
  glm::ivec3 size{1};
  float cell = 1;
  std::vector<Value> values;  // x runs fastest

  Volume(const Mesh& mesh, float margin, float cells) {
    const glm::vec3 extent = 2.0F * (mesh.half_extent() + margin);
    cell = std::cbrt(glm::compMul(extent) / cells);
    size = glm::ceil(extent / cell);
    values.assign(glm::compMul(size), Value(0));
  }

  Volume(glm::ivec3 cells, float side) : size(cells), cell(side), values(glm::compMul(size), Value(0)) {}

  // It is centred on the origin.
  glm::vec3 extent() const { return cell * glm::vec3(size); }
  glm::ivec3 strides() const { return {1, size.x, size.x * size.y}; }
  size_t index(glm::ivec3 place) const { return glm::compAdd(place * strides()); }
  size_t index_at(glm::vec3 point) const {
    return index(glm::clamp(glm::ivec3((point + extent() / 2.0F) / cell), glm::ivec3(0), size - 1));
  }

  // An exponential filter, forward and back along each axis. `reach` is in cells.
  void blur(float reach) {
    const float carried = std::exp(-1 / reach);
    for (int axis = 0; axis < 3; ++axis) {
      const size_t stride = strides()[axis];
      const size_t slab = stride * size[axis];
      for (size_t start = 0; start < values.size(); start += slab) {
        Value* const at = &values[start];
        for (size_t i = stride; i < slab; ++i) at[i] += (at[i - stride] - at[i]) * carried;
        for (size_t i = slab - stride; i-- > 0;) at[i] += (at[i + stride] - at[i]) * carried;
      }
    }
  }
};

// Foliage lets light through, and a cloud's surfels overlap, so both count for less than their area.
inline float solidity(const Model& model, const MeshPart& part) {
  return model.mesh.is_cloud || is_foliage(model, part) ? 0.12F : 1;
}

// Calls visit(position, normal, area) for points that lie about `step` apart, or closer, all over the model.
template <class Visit>
void for_each_surface_point(const Model& model, float step, Visit visit) {
  constexpr double kMostPoints = 4e6;  // whatever the mesh's area

  const Mesh& mesh = model.mesh;
  const float share = std::max(step * step, static_cast<float>(mesh.area / kMostPoints));
  for (const MeshPart& part : mesh.parts) {
    const float weight = solidity(model, part);
    for (uint32_t triangle = part.first_triangle; triangle < part.first_triangle + part.triangle_count; ++triangle) {
      const float area = mesh.areas[triangle];
      const float count = std::ceil(area / share);
      for (int i = 0; i < static_cast<int>(count); ++i) {
        const float outward = std::sqrt((static_cast<float>(i) + 0.5F) / count);
        const auto sideways = static_cast<float>(glm::fract(0.5 + 0.6180339887 * i));
        const glm::vec2 weights = outward * glm::vec2(1 - sideways, sideways);
        if (is_cut_away(model, triangle, weights)) continue;
        visit(mesh.blend(triangle, weights, &Vertex::position), mesh.blend(triangle, weights, &Vertex::normal),
              weight * area / count);
      }
    }
  }
}

}  // namespace scumble
