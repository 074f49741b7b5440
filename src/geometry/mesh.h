#pragma once

#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

namespace scumble {

struct Vertex {
  glm::vec3 position;
  glm::vec3 normal;
  glm::vec2 uv;  // v runs up the texture
  glm::u8vec4 color;
  uint32_t piece = 0;
  glm::vec3 along_u{0};  // unit directions in which u and v grow; zero where the mesh has no UVs
  glm::vec3 along_v{0};
};

// A run of triangles that share a material.
struct MeshPart {
  uint32_t first_triangle;
  uint32_t triangle_count;
  uint32_t material;
};

// All that one object has of one material: the least that a layer can pick out.
struct MeshPiece {
  uint32_t object;
  uint32_t material;
  bool operator==(const MeshPiece&) const = default;
};

// Triangles in model space: the file's axes, moved and scaled so that the unit sphere just holds them.
// That keeps floats precise, and every tolerance right, whatever the file's scale or offset.
struct Mesh {
  std::vector<Vertex> vertices;
  std::vector<glm::uvec3> triangles;
  std::vector<MeshPart> parts;
  std::vector<MeshPiece> pieces;
  std::vector<uint32_t> points;  // for each vertex, the number of its position in the file, or in the rig
  std::vector<float> areas;      // of each triangle
  double area = 0;
  bool is_cloud = false;  // then each triangle stands for one point of a cloud, at its centroid

  // In the file's own coordinates.
  glm::dvec3 file_min{0};
  glm::dvec3 file_max{0};
  double file_radius = 1;

  glm::dvec3 file_center() const { return (file_min + file_max) / 2.0; }
  glm::vec3 from_file(glm::dvec3 point) const { return (point - file_center()) / file_radius; }

  // Half the sides of the box round it, which is centred on the origin.
  glm::vec3 half_extent() const { return from_file(file_max); }

  // One of the vertices' values, at the place that gives these weights to the second and third corners.
  template <class Value>
  auto blend(size_t triangle, glm::vec2 weights, Value value_of) const {
    const auto corner = [&](int k) { return std::invoke(value_of, vertices[triangles[triangle][k]]); };
    return corner(0) * (1 - weights.x - weights.y) + corner(1) * weights.x + corner(2) * weights.y;
  }

  std::array<glm::vec3, 3> corners(size_t triangle) const {
    const glm::uvec3 index = triangles[triangle];
    return {vertices[index.x].position, vertices[index.y].position, vertices[index.z].position};
  }
};

}  // namespace scumble
