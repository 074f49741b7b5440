#pragma once

#include <unordered_map>

#include "geometry/box.h"
#include "geometry/model.h"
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
  explicit PosedPatches(const Model& model);

  // Forgets the pose, and gives the place for the rig's points in a new one.
  std::span<glm::vec4> begin_pose();

  glm::vec3 vertex(uint32_t index) const { return points_[mesh_.points[index]]; }
  std::array<glm::vec3, 3> corners(uint32_t triangle) const;
  PosedPatch patch(PatchTree& tree, uint32_t index);

 private:
  // All that a frame asks of a triangle at rest, close together: the mesh's own vertices are too large to run through.
  struct RestTriangle {
    glm::uvec3 points;
    float per_area;  // 0 if it has none
    float size;
  };

  const Mesh& mesh_;
  std::vector<RestTriangle> triangles_;
  std::vector<glm::vec4> points_;
  std::unordered_map<uint32_t, PosedPatch> known_;
};

}  // namespace scumble
