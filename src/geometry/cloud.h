#pragma once

#include <span>

#include "geometry/mesh_builder.h"

namespace scumble {

// Points without faces, in the file's coordinates.
struct Cloud {
  std::vector<glm::dvec3> positions;
  std::vector<glm::vec3> normals;   // one for each position, or none. Of any length; zero where it is not known
  std::vector<glm::u8vec4> colors;  // one for each position, or none
};

bool is_finite(glm::dvec3 position);

// Leaves out the points that are not finite, which scanners write for rays that hit nothing.
Cloud present_points(const Cloud& cloud);

// An equilateral triangle that stands for a point. The disc inside it is drawn, where its UVs are within 1 of
// zero. Together those close into a surface, for depth and shadows.
struct Surfel {
  glm::dvec3 center{0};
  glm::vec3 normal{0, 0, 1};
  glm::vec3 tangent{1, 0, 0};  // toward its first corner
  double radius = 0;           // from the centre to a corner
  float bulge = 0;  // how far its corners' normals lean outward, so that its shading runs on into its neighbours'

  glm::dvec3 corner(size_t number) const;
};

// One for each point, in order: as large as the points there lie apart, and facing outward.
// The points must be finite. Throws Error if the coordinates are too large.
std::vector<Surfel> fit_surfels(const Cloud& cloud);

// Three for each.
std::vector<glm::dvec3> corners_of(std::span<const Surfel> surfels);

// Triangle i has the positions 3i to 3i + 2, and its centroid at point i. `colors` has one for each, or none.
Soup soup_of(std::span<const Surfel> surfels, std::span<const glm::u8vec4> colors);

inline Soup surfels_of(const Cloud& cloud) { return soup_of(fit_surfels(cloud), cloud.colors); }

}  // namespace scumble
