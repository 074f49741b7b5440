#include "io/raw_model.h"

#include "geometry/polygon.h"

namespace scumble {

void add_polygon(std::vector<SoupTriangle>& triangles, std::span<const glm::dvec3> positions,
                 std::span<const SoupCorner> corners, uint32_t material, uint32_t object) {
  if (corners.size() == 3) triangles.push_back({{corners[0], corners[1], corners[2]}, material, object});
  if (corners.size() <= 3) return;
  std::vector<glm::dvec3> outline;
  outline.reserve(corners.size());
  for (const SoupCorner& corner : corners) outline.push_back(positions[corner.position]);
  for (const glm::uvec3 cut : triangulate(outline))
    triangles.push_back({{corners[cut.x], corners[cut.y], corners[cut.z]}, material, object});
}

void let_vertex_colors_show(const Soup& soup, std::vector<Material>& materials) {
  if (soup.colors.empty()) return;
  for (const auto& [corners, material, object] : soup.triangles) {
    for (const SoupCorner& corner : corners) {
      if (soup.colors[corner.position] != glm::u8vec4(255)) materials[material].color = glm::vec3(1);
    }
  }
}

Soup take_soup(RawModel& raw) {
  Cloud points = std::move(raw.points);
  for (const uint32_t point : raw.copied) points.positions.push_back(points.positions[point]);
  Soup soup = raw.is_cloud() ? surfels_of(present_points(points))
                             : Soup{std::move(points.positions), std::move(points.colors), std::move(raw.triangles)};
  if (soup.triangles.empty()) throw Error("it has no faces and no points, so there is nothing to paint");
  let_vertex_colors_show(soup, raw.model.materials);
  return soup;
}

Model build_model(const std::filesystem::path& path, RawModel raw) {
  raw.model.mesh = naming_file(path, [&] { return build_mesh(take_soup(raw)); });
  return std::move(raw.model);
}

}  // namespace scumble
