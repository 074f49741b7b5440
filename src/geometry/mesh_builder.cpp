#include "geometry/mesh_builder.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "core/limits.h"
#include "geometry/normal_mending.h"
#include "geometry/normals.h"
#include "geometry/parallel_runs.h"

namespace scumble {
namespace {

bool is_collapsed(const SoupTriangle& triangle) {
  const auto& [a, b, c] = triangle.corners;
  return a.position == b.position || b.position == c.position || c.position == a.position;
}

// Only positions that a true triangle uses count: stray points must not spoil the framing.
void measure_bounds(const Soup& soup, Mesh& mesh) {
  mesh.file_min = glm::dvec3(std::numeric_limits<double>::max());
  mesh.file_max = -mesh.file_min;
  std::vector<uint8_t> is_used(soup.positions.size(), 0);
  for (const SoupTriangle& triangle : soup.triangles) {
    if (is_collapsed(triangle)) continue;
    for (const SoupCorner& corner : triangle.corners) is_used[corner.position] = 1;
  }
  const auto for_each_corner = [&](auto visit) {
    for (size_t i = 0; i < is_used.size(); ++i) {
      if (is_used[i] != 0) visit(soup.positions[i]);
    }
  };
  for_each_corner([&](glm::dvec3 point) {
    mesh.file_min = glm::min(mesh.file_min, point);
    mesh.file_max = glm::max(mesh.file_max, point);
  });
  const glm::dvec3 center = (mesh.file_min + mesh.file_max) / 2.0;
  mesh.file_radius = 0;
  for_each_corner(
      [&](glm::dvec3 point) { mesh.file_radius = std::max(mesh.file_radius, glm::distance(point, center)); });
}

// Corners of one piece with the same position, normal and UV become one vertex.
void share_vertices(const Soup& soup, const std::vector<glm::vec3>& positions, Mesh& mesh) {
  constexpr uint32_t kNone = ~0U;
  constexpr int kLongestSearch = 16;  // the hub of a fan may have a new normal for each of a million corners
  std::vector<uint32_t> newest(positions.size(), kNone);
  std::vector<uint32_t> older;
  const auto vertex_for = [&](const SoupCorner& corner) {
    const auto piece = static_cast<uint32_t>(mesh.pieces.size() - 1);
    uint32_t index = newest[corner.position];
    for (int step = 0; index != kNone && step < kLongestSearch; index = older[index], ++step) {
      const Vertex& vertex = mesh.vertices[index];
      if (vertex.piece == piece && vertex.normal == corner.normal && vertex.uv == corner.uv) return index;
    }
    older.push_back(newest[corner.position]);
    newest[corner.position] = static_cast<uint32_t>(mesh.vertices.size());
    const glm::u8vec4 color = soup.colors.empty() ? glm::u8vec4(255) : soup.colors[corner.position];
    mesh.vertices.push_back({positions[corner.position], corner.normal, corner.uv, color, piece});
    mesh.points.push_back(corner.position);
    return newest[corner.position];
  };

  mesh.vertices.reserve(std::min(positions.size(), 3 * soup.triangles.size()));
  mesh.triangles.reserve(soup.triangles.size());
  for (const auto& [corners, material, object] : soup.triangles) {
    if (mesh.pieces.empty() || mesh.pieces.back() != MeshPiece{object, material})
      mesh.pieces.push_back({object, material});
    if (mesh.parts.empty() || mesh.parts.back().material != material) {
      mesh.parts.push_back({static_cast<uint32_t>(mesh.triangles.size()), 0, material});
    }
    ++mesh.parts.back().triangle_count;
    const glm::uvec3 triangle{vertex_for(corners[0]), vertex_for(corners[1]), vertex_for(corners[2])};
    mesh.triangles.push_back(triangle);
  }
}

void add_uv_directions(Mesh& mesh) {
  if (std::ranges::all_of(mesh.vertices, [](const Vertex& vertex) { return vertex.uv == glm::vec2(0); })) return;
  for (const glm::uvec3 triangle : mesh.triangles) {
    const std::array corners{&mesh.vertices[triangle.x], &mesh.vertices[triangle.y], &mesh.vertices[triangle.z]};
    const glm::vec3 edge1 = corners[1]->position - corners[0]->position;
    const glm::vec3 edge2 = corners[2]->position - corners[0]->position;
    const glm::vec2 uv1 = corners[1]->uv - corners[0]->uv;
    const glm::vec2 uv2 = corners[2]->uv - corners[0]->uv;
    const float handedness = glm::sign(uv1.x * uv2.y - uv2.x * uv1.y);
    for (Vertex* corner : corners) {
      corner->along_u += handedness * (edge1 * uv2.y - edge2 * uv1.y);
      corner->along_v += handedness * (edge2 * uv1.x - edge1 * uv2.x);
    }
  }
  for (Vertex& vertex : mesh.vertices) {
    vertex.along_u = unit_or_zero(vertex.along_u);
    vertex.along_v = unit_or_zero(vertex.along_v);
  }
}

}  // namespace

Mesh build_mesh(Soup soup) {
  if (soup.triangles.empty()) throw Error("it has no faces, so there is no surface to paint");
  check_model_size(soup.triangles.size(), soup.is_cloud ? "points" : "triangles");
  Mesh mesh{.is_cloud = soup.is_cloud};
  measure_bounds(soup, mesh);
  if (!std::isfinite(mesh.file_radius)) throw Error("its coordinates are too large to measure");
  std::erase_if(soup.triangles, [&](const SoupTriangle& triangle) {
    return is_collapsed(triangle) && std::ranges::any_of(triangle.corners, [&](const SoupCorner& corner) {
             const glm::dvec3 point = soup.positions[corner.position];
             return glm::clamp(point, mesh.file_min, mesh.file_max) != point || mesh.file_radius == 0;
           });
  });

  std::vector<glm::vec3> positions(soup.positions.size(), glm::vec3(0));
  if (mesh.file_radius > 0) {
    std::ranges::transform(soup.positions, positions.begin(), [&](glm::dvec3 point) { return mesh.from_file(point); });
  }
  const auto piece_of = [](const SoupTriangle& triangle) { return std::pair(triangle.material, triangle.object); };
  if (!std::ranges::is_sorted(soup.triangles, {}, piece_of)) std::ranges::stable_sort(soup.triangles, {}, piece_of);
  mend_normals(positions, soup.triangles);
  share_vertices(soup, positions, mesh);
  add_uv_directions(mesh);

  mesh.areas.resize(mesh.triangles.size());
  for_each_run_in_parallel(mesh.areas.size(), [&](size_t first, size_t end) {
    for (size_t i = first; i < end; ++i) mesh.areas[i] = glm::length(area_vector(mesh.corners(i)));
  });
  mesh.area = std::accumulate(mesh.areas.begin(), mesh.areas.end(), 0.0);
  if (mesh.area <= 0) throw Error("its faces have no area, so there is no surface to paint");
  return mesh;
}

}  // namespace scumble
