#include "geometry/fans.h"

#include <algorithm>
#include <numeric>

#include "geometry/normals.h"

namespace scumble {

Fans fans_of(const Mesh& mesh) {
  constexpr float kSameNormal = 0.98F;  // a cosine
  constexpr size_t kLargestFan = 64;    // a hub may have any number
  std::vector<glm::vec3> positions(mesh.vertices.size());
  std::ranges::transform(mesh.vertices, positions.begin(), &Vertex::position);
  std::vector<uint32_t> places(positions.size());
  std::iota(places.begin(), places.end(), 0);
  if (!mesh.is_cloud) places = weld(positions);

  // Corners, as 3 · triangle + k, sorted by their place.
  const auto vertex_of = [&](uint32_t corner) { return mesh.triangles[corner / 3][static_cast<int>(corner % 3)]; };
  const auto place_of = [&](uint32_t corner) { return places[vertex_of(corner)]; };
  std::vector<uint32_t> corners(3 * mesh.triangles.size());
  std::iota(corners.begin(), corners.end(), 0);
  std::ranges::stable_sort(corners, {}, place_of);

  Fans fans{{0}};
  for (uint32_t index = 0; index < mesh.vertices.size(); ++index) {
    const Vertex& vertex = mesh.vertices[index];
    const auto round = std::ranges::equal_range(corners, places[index], {}, place_of);
    for (const uint32_t corner : std::span(round).first(std::min(round.size(), kLargestFan))) {
      const Vertex& other = mesh.vertices[vertex_of(corner)];
      if (mesh.pieces[other.piece].object == mesh.pieces[vertex.piece].object &&
          glm::dot(other.normal, vertex.normal) > kSameNormal)
        fans.triangles.push_back(corner / 3);
    }
    if (fans.triangles.size() == fans.starts.back()) fans.triangles.push_back(round.front() / 3);
    fans.starts.push_back(static_cast<uint32_t>(fans.triangles.size()));
  }
  return fans;
}

}  // namespace scumble
