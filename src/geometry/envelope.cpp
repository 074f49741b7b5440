#include "geometry/envelope.h"

#include <glm/vec4.hpp>

#include <algorithm>
#include <map>

#include "geometry/normals.h"
#include "geometry/shells.h"

namespace scumble {
namespace {

// Objects that touch are kept apart, since they may move apart.
std::vector<uint32_t> leaders_of(const Mesh& mesh) {
  std::vector<glm::vec3> positions(mesh.vertices.size());
  std::ranges::transform(mesh.vertices, positions.begin(), &Vertex::position);
  std::vector<uint32_t> leaders = weld(positions);
  const auto object_of = [&](uint32_t vertex) { return mesh.pieces[mesh.vertices[vertex].piece].object; };
  std::map<std::pair<uint32_t, uint32_t>, uint32_t> of_other_objects;
  for (uint32_t vertex = 0; vertex < leaders.size(); ++vertex) {
    if (object_of(vertex) != object_of(leaders[vertex]))
      leaders[vertex] = of_other_objects.try_emplace({leaders[vertex], object_of(vertex)}, vertex).first->second;
  }
  return leaders;
}

struct Shell {
  bool is_inside_out;
  float girth;
};

// Once each triangle is multiplied by its sign. An open sheet has no inside, and keeps the winding that most of it has.
Shell measure_shell(const Mesh& mesh, std::span<const uint32_t> shell, std::span<const int8_t> signs) {
  constexpr double kMostOpening = 0.25;  // of its area
  glm::dvec3 opening(0);
  glm::dvec3 middle(0);
  double area = 0;
  double kept_area = 0;
  double volume = 0;
  for (const uint32_t triangle : shell) {
    const std::array<glm::vec3, 3> corners = mesh.corners(triangle);
    const glm::dvec3 face = glm::dvec3(area_vector(corners)) * static_cast<double>(signs[triangle]);
    opening += face;
    middle += glm::length(face) * glm::dvec3(corners[0]);
    area += glm::length(face);
    kept_area += glm::length(face) * signs[triangle];
    volume += glm::dot(face, glm::dvec3(corners[0]));
  }
  if (glm::length(opening) >= kMostOpening * area) return {kept_area < 0, static_cast<float>(std::sqrt(area) / 4)};
  volume -= glm::dot(opening, middle) / area;  // three times over
  return {volume < 0, static_cast<float>(std::abs(volume) / area)};
}

// Gives the triangles, and the girths.
Envelope wound_outward(const Mesh& mesh, const std::vector<uint32_t>& leaders) {
  Envelope envelope{std::vector<EnvelopeVertex>(leaders.size(), {glm::vec3(0), 0, 0}), mesh.triangles};
  std::vector<glm::uvec3>& triangles = envelope.triangles;
  std::vector<glm::uvec3> welded = triangles;
  for (glm::uvec3& triangle : welded) triangle = {leaders[triangle.x], leaders[triangle.y], leaders[triangle.z]};
  for_each_shell(welded, [&](std::span<const uint32_t> shell, std::span<const int8_t> signs) {
    const auto [is_inside_out, girth] = measure_shell(mesh, shell, signs);
    for (const uint32_t triangle : shell) {
      if ((signs[triangle] > 0) == is_inside_out) std::swap(triangles[triangle].y, triangles[triangle].z);
      for (int corner = 0; corner < 3; ++corner) {
        float& known = envelope.vertices[leaders[triangles[triangle][corner]]].girth;
        known = std::max(known, girth);
      }
    }
  });
  return envelope;
}

}  // namespace

Envelope envelope_of(const Mesh& mesh) {
  constexpr float kLeastAgreement = 0.55F;  // a cube's corner has 0.58; a spike would shoot out without a limit
  const std::vector<uint32_t> leaders = leaders_of(mesh);
  Envelope envelope = wound_outward(mesh, leaders);
  std::vector<glm::vec4> sums(leaders.size(), glm::vec4(0));
  for (const glm::uvec3 triangle : envelope.triangles) {
    for (int corner = 0; corner < 3; ++corner) {
      const auto position = [&](int step) { return mesh.vertices[triangle[(corner + step) % 3]].position; };
      const auto [normal, angle] = wedge_between(position(1) - position(0), position(2) - position(0));
      if (normal != glm::vec3(0)) sums[leaders[triangle[corner]]] += angle * glm::vec4(normal, 1);
    }
  }
  for (size_t vertex = 0; vertex < leaders.size(); ++vertex) {
    const uint32_t leader = leaders[vertex];
    const glm::vec3 mean = glm::vec3(sums[leader]) / std::max(sums[leader].w, 1e-12F);
    const float agreement = std::max(glm::length(mean), kLeastAgreement);
    envelope.vertices[vertex] = {mean / (agreement * agreement), envelope.vertices[leader].girth, leader};
  }
  return envelope;
}

}  // namespace scumble
