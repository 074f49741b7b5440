#include "geometry/rig.h"

#include <glm/ext/matrix_transform.hpp>

#include <algorithm>

#include "geometry/parallel_runs.h"

namespace scumble {

glm::dquat as_rotation(glm::dvec4 xyzw) { return glm::normalize(glm::dquat(xyzw.w, xyzw.x, xyzw.y, xyzw.z)); }

glm::dmat4 parent_from_node(const RigNode& node) {
  return glm::scale(glm::translate(node.fixed, node.translation) * glm::mat4_cast(node.rotation), node.scale);
}

glm::vec4 eval_track(const Track& track, double seconds) {
  const bool is_cubic = track.interpolation == Interpolation::kCubic;
  const auto value = [&](size_t key) { return track.values[is_cubic ? 3 * key + 1 : key]; };
  // Exporters round a frame's time either way, and a step must not come a frame late for that.
  const double slack = track.interpolation == Interpolation::kStep ? 1e-5 * (1 + seconds) : 0;
  const size_t next = std::ranges::upper_bound(track.times, static_cast<float>(seconds + slack)) - track.times.begin();
  if (next == 0) return value(0);
  if (next == track.times.size() || track.interpolation == Interpolation::kStep) return value(next - 1);

  const float span = track.times[next] - track.times[next - 1];
  const auto t = static_cast<float>((seconds - track.times[next - 1]) / span);
  if (is_cubic) {
    const glm::vec4 slope_out = track.values[3 * next - 1];
    const glm::vec4 slope_in = track.values[3 * next];
    return glm::mix(value(next - 1), value(next), t * t * (3 - 2 * t)) +
           span * t * (1 - t) * ((1 - t) * slope_out - t * slope_in);
  }
  if (track.channel != Channel::kRotation) return glm::mix(value(next - 1), value(next), t);
  const glm::dquat turn = glm::slerp(as_rotation(value(next - 1)), as_rotation(value(next)), double{t});
  return {turn.x, turn.y, turn.z, turn.w};
}

Pose pose_at(const Rig& rig, std::span<const uint32_t> clips, double seconds) {
  Pose pose;
  std::vector<RigNode> nodes = rig.nodes;
  std::ranges::transform(rig.morphs, std::back_inserter(pose.weights), &Morph::weight);
  for (const uint32_t clip : clips) {
    for (const Track& track : rig.clips[clip].tracks) {
      const glm::vec4 value = eval_track(track, seconds);
      switch (track.channel) {
        case Channel::kTranslation: nodes[track.target].translation = value; break;
        case Channel::kRotation: nodes[track.target].rotation = as_rotation(value); break;
        case Channel::kScale: nodes[track.target].scale = value; break;
        case Channel::kWeight: pose.weights[track.target] = value.x; break;
      }
    }
  }
  for (const RigNode& node : nodes) {
    const glm::dmat4 own = parent_from_node(node);
    pose.file_from_node.push_back(node.parent < 0 ? own : pose.file_from_node[node.parent] * own);
  }
  return pose;
}

std::vector<glm::dmat4> bone_matrices(const Rig& rig, const Pose& pose) {
  std::vector<glm::dmat4> matrices;
  matrices.reserve(rig.bones.size());
  for (const Bone& bone : rig.bones) matrices.push_back(pose.file_from_node[bone.node] * bone.node_from_bind);
  return matrices;
}

glm::dmat4 point_matrix(const Rig& rig, std::span<const glm::dmat4> bones, const RigPoint& point) {
  glm::dmat4 sum(0);
  for (const auto [bone, weight] : std::span(rig.influences).subspan(point.first_influence, point.influence_count)) {
    sum += double{weight} * bones[bone];
  }
  return sum / sum[3][3];  // floats sum to 1 only roughly, which shows far from the origin
}

std::vector<glm::dvec3> posed_points(const Rig& rig, const Pose& pose) {
  std::vector<glm::dvec3> points(rig.points.size());
  std::ranges::transform(rig.points, points.begin(), &RigPoint::position);
  for (size_t m = 0; m < rig.morphs.size(); ++m) {
    const Morph& morph = rig.morphs[m];
    for (size_t i = 0; pose.weights[m] != 0 && i < morph.shifts.size(); ++i) {
      points[morph.first_point + i] += pose.weights[m] * morph.shifts[i];
    }
  }
  const std::vector<glm::dmat4> bones = bone_matrices(rig, pose);
  for_each_run_in_parallel(points.size(), [&](size_t first, size_t end) {
    for (size_t i = first; i < end; ++i) points[i] = point_matrix(rig, bones, rig.points[i]) * glm::dvec4(points[i], 1);
  });
  return points;
}

}  // namespace scumble
