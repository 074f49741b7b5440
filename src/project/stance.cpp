#include "project/stance.h"

#include <glm/gtx/euler_angles.hpp>
#include <glm/gtx/transform.hpp>

#include <algorithm>
#include <cmath>

#include "geometry/box.h"
#include "geometry/outline.h"
#include "project/camera.h"
#include "project/fields.h"
#include "project/keys.h"
#include "project/relief.h"

namespace scumble {
namespace {

// The middle of the underside of its box.
glm::vec3 base_of(const Mesh& mesh, UpAxis axis) { return -up_direction(axis) * mesh.half_extent(); }

glm::mat4 placement(const Subject& subject, const Mesh& first, UpAxis up) {
  if (is_relief(subject)) return glm::mat4(1);
  const Mesh& mesh = subject.model->mesh;
  const glm::vec3 base = base_of(mesh, up);
  // Models that were exported from one scene keep their places in it.
  const glm::vec3 center = subject.fit ? base_of(first, up) - base : first.from_file(mesh.file_center());
  const auto size = static_cast<float>(subject.fit ? 1 : mesh.file_radius / first.file_radius);
  const glm::vec3 turn = glm::radians(subject.rotation);
  return glm::translate(subject.position + center + size * (1 - subject.scale) * base) *
         glm::eulerAngleZYX(turn.z, turn.y, turn.x) * glm::scale(glm::vec3(size * subject.scale));
}

// Of the clip's own seconds to one of the timeline's, at a speed of 1.
double clip_rate(const Subject& subject, const Output& output) {
  return subject.model->rig.is_sequence ? output.fps / kSequenceRate : 1;
}

bool is_cycle(const Rig& rig, const std::vector<uint32_t>& clips) {
  constexpr float kSlack = 0.02F;
  return std::ranges::all_of(clips, [&](uint32_t clip) {
    return std::ranges::all_of(rig.clips[clip].tracks, [](const Track& track) {
      const glm::vec4 first = eval_track(track, track.times.front());
      const glm::vec4 last = eval_track(track, track.times.back());
      const bool is_negated = track.channel == Channel::kRotation && glm::dot(first, last) < 0;
      return glm::distance(first, is_negated ? -last : last) <= kSlack * std::max(glm::length(first), 1.0F);
    });
  });
}

double wrapped(double seconds, double length) {
  constexpr double kRounding = 1e-6;  // a frame that falls on the end shows the start
  return length > 0 ? std::max(seconds - length * std::floor(seconds / length + kRounding), 0.0) : 0;
}

// A figure that stands on its file's ground at rest was animated on that ground, even if a clip dips a little
// below it. A cloth that starts there and falls does not stand.
float floor_of(const Mesh& mesh, std::span<const glm::vec3> outline, const Stance& stance, UpAxis axis) {
  constexpr float kNear = 0.04F;  // radii
  constexpr float kDeepestDip = 0.4F;
  const glm::vec3 up = up_direction(axis);
  const auto height = [&](glm::vec3 point) {
    return glm::dot(moved(stance.scene_from_model, point) - stance.position, up);
  };
  const glm::vec3 base = base_of(mesh, axis);
  const bool is_upright = glm::dot(glm::normalize(glm::mat3(stance.scene_from_model) * up), up) > 0.9999F;
  const glm::vec3 lowest = std::ranges::min(outline, {}, height);
  const bool stands =
      std::abs(glm::dot(base - mesh.from_file(glm::dvec3(0)), up)) < kNear && glm::dot(base - lowest, up) < kDeepestDip;
  return height(is_upright && stands ? base : lowest);
}

// A clip that a key brings in plays from its own start.
double clip_began(const Project& project, const Subject& subject, double seconds) {
  const auto curve = project.keys.find(subject_path(subject) + ".clip");
  double began = 0;
  for (size_t i = 1; curve != project.keys.end() && i < curve->second.keys.size(); ++i) {
    const std::vector<Key>& keys = curve->second.keys;
    if (keys[i].seconds < seconds + kSameMoment && keys[i].value != keys[i - 1].value) began = keys[i].seconds;
  }
  return began;
}

// The last is that of its last key. There are times between keys too, since a turning model sweeps wider than its keys.
std::vector<double> telling_times(const Project& project, const Subject& subject) {
  constexpr int kSteps = 24;
  constexpr size_t kMostKeys = 48;
  const std::string prefix = subject_path(subject) + ".";
  Keys own;
  std::ranges::copy_if(project.keys, std::inserter(own, own.end()),
                       [&](const auto& entry) { return entry.first.starts_with(prefix); });
  if (own.empty()) return {0};
  std::vector<double> times = key_times(own);
  const double last = times.back();
  if (times.size() > kMostKeys) times.clear();
  for (int step = 0; step <= kSteps; ++step) times.push_back(last * step / kSteps);
  return times;
}

}  // namespace

std::vector<uint32_t> chosen_clips(const Subject& subject) {
  const std::vector<Clip>& clips = subject.model->rig.clips;
  if (clips.empty()) return {};
  if (subject.clip.text.empty()) return {0};
  std::vector<uint32_t> chosen;
  for (uint32_t i = 0; i < clips.size(); ++i) {
    if (clips[i].name == subject.clip.text) return {i};  // even if it holds a comma or a star
    if (subject.clip.matches(clips[i].name)) chosen.push_back(i);
  }
  return chosen;
}

double playing_frames(const Project& project, Subject subject) {
  const std::vector<Field> fields = subject_group(subject).fields;
  // From its last key on, nothing more changes.
  const double settled = telling_times(project, subject).back();
  apply_keys(project.keys, fields, settled);
  const Rig& rig = subject.model->rig;
  const double length = clip_seconds(rig, chosen_clips(subject)) / clip_rate(subject, project.output);
  if (length == 0 || subject.speed == 0) return 0;
  const Field& speed = find_field(fields, subject_path(subject) + ".speed");
  const double began = clip_began(project, subject, settled);
  const double played = std::abs(accumulated(project.keys, speed, settled) - accumulated(project.keys, speed, began));
  const double seconds = settled + (length - played) / std::abs(subject.speed);
  return std::max(seconds, 0.0) * project.output.fps + (subject.loop || rig.is_sequence ? 0 : 1);
}

Stance stance_at(const Project& project, size_t subject, double seconds, double lag) {
  Subject now = project.subjects[subject];
  const std::vector<Field> fields = subject_group(now).fields;
  apply_keys(project.keys, fields, seconds, lag);
  Stance stance{placement(now, project.subjects.front().model->mesh, project.camera.up), chosen_clips(now), 0,
                now.visible, now.position};
  if (stance.clips.empty()) return stance;

  const Rig& rig = now.model->rig;
  const double length = clip_seconds(rig, stance.clips);
  const Field& speed = find_field(fields, subject_path(now) + ".speed");
  const auto played = [&](double time) {
    return clip_rate(now, project.output) * accumulated(project.keys, speed, time);
  };
  const double began = clip_began(project, now, seconds);
  const bool runs_backwards = played(began + kSameMoment) < played(began);
  const double start = now.start - played(began) + (runs_backwards ? length : 0);
  stance.seconds = start + played(seconds + lag);
  if (now.loop && lag != 0 && !is_cycle(rig, stance.clips)) {
    stance.seconds = wrapped(start + played(seconds), length) + played(seconds + lag) - played(seconds);
  } else if (now.loop) {
    stance.seconds = wrapped(stance.seconds, length);
  }
  stance.seconds = std::clamp(stance.seconds, 0.0, length);
  return stance;
}

Stage stage_of(const Project& project) {
  Stage stage{.floor = std::numeric_limits<float>::max()};
  bool is_plain = project.subjects.size() == 1;
  for (size_t i = 0; i < project.subjects.size(); ++i) {
    const Subject& subject = project.subjects[i];
    for (const double seconds : telling_times(project, subject)) {
      const Stance stance = stance_at(project, i, seconds);
      is_plain = is_plain && subject.model->rig.points.empty() && stance.scene_from_model == glm::mat4(1);
      if (!stance.visible) continue;
      const auto outline = outline_of(subject.model, stance.clips);
      for (const glm::vec3 point : *outline) stage.outline.push_back(moved(stance.scene_from_model, point));
      stage.floor = std::min(stage.floor, floor_of(subject.model->mesh, *outline, stance, project.camera.up));
    }
  }
  if (stage.outline.empty()) return {};
  if (is_plain) return stage;
  stage.center = box_round(stage.outline).center();
  stage.radius = 1e-6F;
  for (const glm::vec3 point : stage.outline) stage.radius = std::max(stage.radius, glm::distance(point, stage.center));
  return stage;
}

}  // namespace scumble
