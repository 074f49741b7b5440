#pragma once

#include <deque>
#include <span>

#include "geometry/mesh.h"

namespace scumble {

// What a cube of an octree holds of a mesh.
struct Patch {
  glm::dvec3 low;  // the cube's corner
  double side;
  uint32_t parent;  // the root is its own
  std::vector<uint32_t> triangles;
  std::vector<float> areas;  // of each of those, or below 0 if the cube cuts it

  // A ball round the surface that lies in the cube.
  glm::vec3 center{0};
  float radius = 1;
};

// The part of a triangle that lies in a cube. Each corner is the weights of the triangle's second and third vertices.
struct Cutting {
  std::array<glm::dvec2, 9> corners{{{0, 0}, {1, 0}, {0, 1}}};
  size_t count = 3;
};

Cutting cut_to_cube(const std::array<glm::vec3, 3>& triangle, glm::dvec3 low, double side);

// An octree over a mesh, which grows where it is looked at. Patch 0 is the root. The mesh must outlive it.
class PatchTree {
 public:
  explicit PatchTree(const Mesh& mesh);

  const Mesh& mesh() const { return *mesh_; }
  const Patch& operator[](uint32_t index) const { return nodes_[index].patch; }

  // Those that hold any surface, always in the same order. Their numbers depend on what was asked for before.
  std::span<const uint32_t> children(uint32_t index);

  // Makes the children of all these at once, on all cores.
  void split(std::span<const uint32_t> indices);

 private:
  struct Node {
    Patch patch;
    bool is_split = false;
    std::vector<uint32_t> children;
  };

  const Mesh* mesh_;
  std::deque<Node> nodes_;  // so that references last as it grows
};

}  // namespace scumble
