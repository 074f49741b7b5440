#include "geometry/rigging.h"

#include <glm/gtx/component_wise.hpp>

#include <algorithm>

#include "geometry/normals.h"

namespace scumble {
namespace {

// Paint is bound in this pose, so a part that a clip grows from nothing is given the size that it grows to.
Pose rest_pose(const Rig& rig) {
  constexpr double kCollapsed = 0.02;  // of that size
  Rig grown{.nodes = rig.nodes};
  const auto least = [](glm::dvec3 scale) { return glm::compMin(glm::abs(scale)); };
  for (const Clip& clip : rig.clips) {
    for (const Track& track : clip.tracks) {
      for (size_t key = 0; track.channel == Channel::kScale && key < track.times.size(); ++key) {
        const glm::dvec3 scale = eval_track(track, track.times[key]);
        glm::dvec3& chosen = grown.nodes[track.target].scale;
        if (least(rig.nodes[track.target].scale) < kCollapsed * least(scale) && least(chosen) < least(scale))
          chosen = scale;
      }
    }
  }
  Pose pose = pose_at(rig, {}, 0);
  pose.file_from_node = pose_at(grown, {}, 0).file_from_node;
  return pose;
}

// A mirrored triangle is wound the other way, so that its outside stays outside.
void turn_normals(Soup& soup, const Rig& rig, const Pose& pose) {
  const std::vector<glm::dmat4> bones = bone_matrices(rig, pose);
  for (SoupTriangle& triangle : soup.triangles) {
    double volume = 0;
    for (SoupCorner& corner : triangle.corners) {
      const glm::dmat3 m = point_matrix(rig, bones, rig.points[corner.position]);
      const glm::dmat3 cofactors(glm::cross(m[1], m[2]), glm::cross(m[2], m[0]), glm::cross(m[0], m[1]));
      volume = glm::dot(m[0], cofactors[0]);
      corner.normal = unit_or_zero(glm::sign(volume) * (cofactors * glm::dvec3(corner.normal)));
    }
    if (volume < 0) std::swap(triangle.corners[1], triangle.corners[2]);
  }
}

}  // namespace

void set_rigged_surface(Model& model, Soup soup, Rig rig) {
  const Pose pose = rest_pose(rig);
  soup.positions = posed_points(rig, pose);
  turn_normals(soup, rig, pose);
  model.mesh = build_mesh(std::move(soup));
  model.rig =
      rig.clips.empty() ? Rig{.nodes = std::move(rig.nodes), .cameras = std::move(rig.cameras)} : std::move(rig);
}

}  // namespace scumble
