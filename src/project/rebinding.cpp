#include "project/rebinding.h"

#include <glm/gtx/quaternion.hpp>
#include <glm/gtx/transform.hpp>

#include "core/parallel.h"
#include "geometry/normals.h"

namespace scumble {
namespace {

constexpr size_t kSampledStrokes = 200;

// FNV-1a, by the word.
void mix_into(uint64_t& hash, glm::uvec3 words) {
  for (int k = 0; k < 3; ++k) hash = (hash ^ words[k]) * 0x100000001b3U;
}

void scale_stroke(HandStroke& stroke, float scale) {
  for (float* length : {&stroke.radius, &stroke.length, &stroke.level}) *length *= scale;
  for (HandNode& node : stroke.nodes) node.along *= scale;
}

void follow_triangles(HandStroke& stroke, const Mesh& mesh, float scale) {
  scale_stroke(stroke, scale);
  for (HandNode& node : stroke.nodes) {
    const auto& [triangle, weights] = node.foot;
    const glm::vec3 normal =
        (node.has(HandNode::kOnBack) ? -1.0F : 1.0F) * unit_or_zero(mesh.blend(triangle, weights, &Vertex::normal));
    node.foot_place = mesh.blend(triangle, weights, &Vertex::position);
    node.offset *= scale;
    if (normal == glm::vec3(0) || node.normal == glm::i8vec3(0)) continue;
    node.offset = glm::rotation(unit_or_zero(node.unit_normal()), normal) * node.offset;
    node.set_normal(normal);
  }
}

// A revision mostly keeps the file's coordinates, but may have been exported in other units or from another origin.
glm::mat4 likeliest_map(const StrokeList& strokes, const MeshStamp& now, const SurfaceIndex& surface) {
  const MeshStamp& then = strokes.mesh();
  const glm::mat4 in_place = glm::translate((then.file_center - now.file_center) / now.file_radius) *
                             glm::scale(glm::dvec3(then.file_radius / now.file_radius));
  const auto misfit = [&](const glm::mat4& map) {
    float sum = 0;
    for (size_t i = 0; i < strokes.size(); i += 1 + strokes.size() / kSampledStrokes) {
      const glm::vec3 place = moved(map, strokes[i]->nodes.front().foot_place);
      sum += glm::distance(surface.place(surface.nearest(place)), place);
    }
    return sum / std::min(map[0][0], 1.0F);
  };
  const bool is_near = glm::length(glm::vec3(in_place[3])) < 1e3F && in_place[0][0] < 1e3F && in_place[0][0] > 1e-3F;
  return is_near && misfit(in_place) <= misfit(glm::mat4(1)) ? in_place : glm::mat4(1);
}

// The triangles of a cloud, or of a mesh that shares no corners, have the same numbers in any order.
bool would_be_torn(const StrokeList& strokes, const Mesh& mesh) {
  constexpr float kMostStretch = 2.5F;
  glm::vec2 lengths(0);
  const auto place = [&](const HandNode& node) {
    return mesh.blend(node.foot.triangle, node.foot.weights, &Vertex::position);
  };
  for (size_t i = 0; i < strokes.size(); i += 1 + strokes.size() / kSampledStrokes) {
    const std::vector<HandNode>& nodes = strokes[i]->nodes;
    for (size_t k = 1; k < nodes.size(); ++k)
      lengths += glm::vec2(glm::distance(nodes[k - 1].foot_place, nodes[k].foot_place),
                           glm::distance(place(nodes[k - 1]), place(nodes[k])));
  }
  return mesh.is_cloud || lengths.y > kMostStretch * lengths.x;
}

}  // namespace

MeshStamp stamp_of(const Mesh& mesh) {
  MeshStamp stamp{mesh.triangles.size(), mesh.vertices.size(), mesh.file_center(), mesh.file_radius};
  for (const glm::uvec3 corners : mesh.triangles)
    mix_into(stamp.topology, {mesh.points[corners.x], mesh.points[corners.y], mesh.points[corners.z]});
  for (const Vertex& vertex : mesh.vertices) mix_into(stamp.shape, glm::floatBitsToUint(vertex.position));
  return stamp;
}

void bind_to_nearest(HandStroke& stroke, const glm::mat4& map, const SurfaceIndex& surface) {
  const float scale = glm::length(glm::vec3(map[0]));
  scale_stroke(stroke, scale);
  for (HandNode& node : stroke.nodes) {
    node.set_normal(unit_or_zero(glm::mat3(map) * node.unit_normal()));
    node.foot =
        surface.nearest(moved(map, node.foot_place), (node.has(HandNode::kOnBack) ? -1.0F : 1.0F) * node.unit_normal());
    node.foot_place = surface.place(node.foot);
    node.offset = glm::mat3(map) * node.offset;
  }
}

StrokeList rebound(const StrokeList& strokes, const Model& model, const MeshStamp& stamp) {
  constexpr float kMostGrowth = 2;  // more is a change of units
  const bool has_same_triangles =
      strokes.mesh().topology == stamp.topology && strokes.triangles_needed() <= model.mesh.triangles.size();
  if (has_same_triangles && strokes.mesh() == stamp) return strokes;
  std::optional<SurfaceIndex> surface;
  if (!has_same_triangles || would_be_torn(strokes, model.mesh)) surface.emplace(model);
  const glm::mat4 map = surface ? likeliest_map(strokes, stamp, *surface) : glm::mat4(1);
  const auto scale = static_cast<float>(strokes.mesh().file_radius / stamp.file_radius);
  std::vector<SharedStroke> all(strokes.size());
  for_each_in_parallel(all.size(), 64, [&](size_t i) {
    HandStroke stroke = *strokes[i];
    if (surface) {
      bind_to_nearest(stroke, map, *surface);
    } else {
      follow_triangles(stroke, model.mesh, std::max(scale, 1 / scale) < kMostGrowth ? scale : 1);
    }
    all[i] = std::make_shared<const LaidStroke>(std::move(stroke));
  });
  StrokeList result(stamp);
  result.add(all);
  return result;
}

}  // namespace scumble
