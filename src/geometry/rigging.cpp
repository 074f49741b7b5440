#include "geometry/rigging.h"

#include <glm/gtx/component_wise.hpp>

#include <algorithm>

#include "core/error.h"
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
  struct Turn {
    glm::mat3 normals;
    bool mirrors;
  };
  // Points with the same influences turn alike, and a rigid part's points follow one another.
  const std::vector<glm::dmat4> bones = bone_matrices(rig, pose);
  std::vector<Turn> turns;
  std::vector<uint32_t> turn_of(rig.points.size());
  const auto influences_of = [&](size_t i) {
    return std::pair(rig.points[i].first_influence, rig.points[i].influence_count);
  };
  for (size_t i = 0; i < rig.points.size(); ++i) {
    if (i == 0 || influences_of(i) != influences_of(i - 1)) {
      const glm::dmat3 m = point_matrix(rig, bones, rig.points[i]);
      const glm::dmat3 cofactors(glm::cross(m[1], m[2]), glm::cross(m[2], m[0]), glm::cross(m[0], m[1]));
      const bool mirrors = glm::dot(m[0], cofactors[0]) < 0;
      const double size = glm::length(cofactors[0]) + glm::length(cofactors[1]) + glm::length(cofactors[2]);
      turns.push_back({cofactors / (mirrors ? -size : size), mirrors});
    }
    turn_of[i] = static_cast<uint32_t>(turns.size() - 1);
  }
  for (SoupTriangle& triangle : soup.triangles) {
    int mirrored = 0;
    for (SoupCorner& corner : triangle.corners) {
      const Turn& turn = turns[turn_of[corner.position]];
      corner.normal = unit_or_zero(turn.normals * corner.normal);
      if (turn.mirrors) ++mirrored;
    }
    if (mirrored >= 2) std::swap(triangle.corners[1], triangle.corners[2]);
  }
}

// A clip may move only a camera.
bool surface_moves(const Rig& rig) {
  std::vector<bool> moves(rig.nodes.size(), false);
  for (const Clip& clip : rig.clips) {
    for (const Track& track : clip.tracks) {
      if (track.channel == Channel::kWeight) return true;
      moves[track.target] = true;
    }
  }
  for (size_t i = 0; i < moves.size(); ++i) {
    if (rig.nodes[i].parent >= 0 && moves[rig.nodes[i].parent]) moves[i] = true;
  }
  return std::ranges::any_of(rig.bones, [&](const Bone& bone) -> bool { return moves[bone.node]; });
}

}  // namespace

void normalize_weights(std::span<Influence> influences) {
  double sum = 0;
  for (const Influence& influence : influences) sum += influence.weight;
  for (Influence& influence : influences) influence.weight = static_cast<float>(influence.weight / sum);
}

void set_rigged_surface(Model& model, Soup soup, Rig rig) {
  const Pose pose = rest_pose(rig);
  soup.positions = posed_points(rig, pose);
  if (!std::ranges::all_of(soup.positions, [](glm::dvec3 point) { return std::isfinite(glm::compAdd(point)); })) {
    throw Error("its coordinates are too large to measure");
  }
  turn_normals(soup, rig, pose);
  if (!surface_moves(rig)) {
    rig = {.nodes = std::move(rig.nodes), .clips = std::move(rig.clips), .cameras = std::move(rig.cameras)};
  }
  model.mesh = build_mesh(std::move(soup));
  model.rig = std::move(rig);
}

}  // namespace scumble
