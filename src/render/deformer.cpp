#include "render/deformer.h"

#include <glm/gtx/transform.hpp>

#include "geometry/fans.h"
#include "gl/driver.h"
#include "shaders/shared.h"

namespace scumble {
namespace {

template <class Item>
gl::Buffer upload(const char* label, const std::vector<Item>& items) {
  return {label, std::span(items)};
}

}  // namespace

Deformer::Deformer(const GpuModel& model)
    : gpu_model_(model),
      model_(*model.source()),
      patches_(model_),
      influences_(upload("bones' weights", model_.rig.influences)),
      vertex_points_(upload("vertices' points", model_.mesh.points)),
      points_("posed points", model_.rig.points.size() * sizeof(glm::vec4)),
      earlier_points_("earlier points", points_.bytes()),
      turns_("triangles' turns", model_.mesh.triangles.size() * sizeof(glm::vec4)),
      triangles_("posed triangles", model_.mesh.triangles.size() * sizeof(glm::uvec4)),
      vertices_("posed vertices", model_.mesh.vertices.size() * 2 * sizeof(glm::uvec4)) {
  std::vector<glm::vec4> bound;
  std::vector<glm::uvec2> runs;
  for (const RigPoint& point : model_.rig.points) {
    bound.emplace_back(point.position, 1);
    runs.emplace_back(point.first_influence, point.first_influence + point.influence_count);
  }
  bound_ = upload("bound points", bound);
  runs_ = upload("points' bones", runs);
  const Fans fans = fans_of(model_.mesh);
  fan_starts_ = upload("vertices' fans", fans.starts);
  fans_ = upload("fans' triangles", fans.triangles);
}

Deformer::RigPose Deformer::rig_pose(const Stance& stance) const {
  const Mesh& mesh = model_.mesh;
  const Pose pose = pose_at(model_.rig, stance.clips, stance.seconds);
  const glm::dmat4 model_from_file = glm::scale(glm::dvec3(1 / mesh.file_radius)) * glm::translate(-mesh.file_center());
  RigPose result{{}, pose.weights};
  for (const glm::dmat4& bone : bone_matrices(model_.rig, pose)) result.bones.emplace_back(model_from_file * bone);
  return result;
}

// A sequence may have thousands of morphs, of which a frame needs two.
const gl::Buffer& Deformer::shifts_of(size_t morph) {
  constexpr size_t kMostBytes = size_t{64} << 20U;
  if (const auto found = shifts_.find(morph); found != shifts_.end()) return found->second;
  if (shift_bytes_ > kMostBytes) {
    shifts_.clear();
    shift_bytes_ = 0;
  }
  const gl::Buffer& shifts =
      shifts_.emplace(morph, upload("morph's shifts", model_.rig.morphs[morph].shifts)).first->second;
  shift_bytes_ += shifts.bytes();
  return shifts;
}

void Deformer::move_points(const RigPose& pose, const gl::Buffer& points, Shaders& shaders) {
  points.copy_from(bound_, bound_.bytes());
  points.bind_storage(gpu::kPointBlock);
  for (size_t i = 0; i < pose.weights.size(); ++i) {
    const Morph& morph = model_.rig.morphs[i];
    if (pose.weights[i] == 0 || morph.shifts.empty()) continue;
    shifts_of(i).bind_storage(gpu::kFirstInputBlock);
    shaders.morph.set("first_point", morph.first_point);
    shaders.morph.set("weight", pose.weights[i]);
    shaders.morph.dispatch(morph.shifts.size());
  }
  runs_.bind_storage(gpu::kFirstInputBlock);
  influences_.bind_storage(gpu::kSecondInputBlock);
  bones_.set_storage(gpu::kThirdInputBlock, std::span(pose.bones));
  shaders.skin.dispatch(model_.rig.points.size());
}

void Deformer::deform(const Stance& now, const Stance& earlier, Shaders& shaders) {
  std::array poses{rig_pose(now), rig_pose(earlier)};
  if (poses_ == poses) return;
  poses_.reset();
  gl::storage_barrier();  // the last frame's draws read what is about to be written
  const bool has_moved = poses[0] != poses[1];
  if (has_moved) move_points(poses[1], earlier_points_, shaders);
  move_points(poses[0], points_, shaders);

  gpu_model_.bind_geometry();
  vertex_points_.bind_storage(gpu::kVertexPointBlock);
  turns_.bind_storage(gpu::kTurnBlock);
  triangles_.bind_storage(gpu::kOutputBlock);
  shaders.pose_triangles.dispatch(model_.mesh.triangles.size());

  fan_starts_.bind_storage(gpu::kFirstInputBlock);
  fans_.bind_storage(gpu::kSecondInputBlock);
  (has_moved ? earlier_points_ : points_).bind_storage(gpu::kThirdInputBlock);
  vertices_.bind_storage(gpu::kOutputBlock);
  shaders.pose_vertices.dispatch(model_.mesh.vertices.size());

  points_.read(0, patches_.begin_pose());
  poses_ = std::move(poses);
}

void Deformer::bind() const {
  triangle_words_.bind(gpu::kPosedTriangleUnit);
  vertex_words_.bind(gpu::kPosedVertexUnit);
}

}  // namespace scumble
