#pragma once

#include <unordered_map>

#include "geometry/box.h"
#include "geometry/patch_tree.h"

namespace scumble {

// Where the surface of a patch is in this frame.
struct PosedPatch {
  Box box;
  float stretch = 0;  // the most of any of its triangles
};

// A mesh's points in one pose, and the places that its patches have gone to. Those are found as they are asked for.
class PosedPatches {
 public:
  PosedPatches(const Mesh& mesh, std::vector<glm::vec4> points) : mesh_(&mesh), points_(std::move(points)) {}

  glm::vec3 vertex(uint32_t index) const { return points_[mesh_->points[index]]; }
  std::array<glm::vec3, 3> corners(uint32_t triangle) const;
  PosedPatch patch(PatchTree& tree, uint32_t index);

 private:
  const Mesh* mesh_;
  std::vector<glm::vec4> points_;
  std::unordered_map<uint32_t, PosedPatch> known_;
};

}  // namespace scumble
