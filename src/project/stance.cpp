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

namespace scumble {
namespace {

// The middle of the underside of its box.
glm::vec3 base_of(const Mesh& mesh, UpAxis axis) { return -up_direction(axis) * mesh.half_extent(); }

glm::mat4 placement(const Subject& subject, const Mesh& first, UpAxis up) {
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

// Between keys too, since a turning model sweeps wider than its keys.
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

double playing_seconds(const Subject& subject, const Output& output) {
  const double rate = std::abs(subject.speed) * clip_rate(subject, output);
  return rate > 0 ? clip_seconds(subject.model->rig, chosen_clips(subject)) / rate : 0;
}

Stance stance_at(const Project& project, size_t subject, double seconds, double lag) {
  Subject now = project.subjects[subject];
  const std::vector<Field> fields = subject_group(now).fields;
  apply_keys(project.keys, fields, seconds + lag);
  Stance stance{placement(now, project.subjects.front().model->mesh, project.camera.up), chosen_clips(now), 0,
                now.visible};
  if (stance.clips.empty()) return stance;

  const Rig& rig = now.model->rig;
  const double length = clip_seconds(rig, stance.clips);
  const Field& speed = find_field(fields, subject_path(now) + ".speed");
  const auto played = [&](double time) {
    return clip_rate(now, project.output) * accumulated(project.keys, speed, time);
  };
  stance.seconds = now.start + played(seconds + lag);
  if (now.loop && lag != 0 && !is_cycle(rig, stance.clips)) {
    stance.seconds = wrapped(now.start + played(seconds), length) + played(seconds + lag) - played(seconds);
  } else if (now.loop) {
    stance.seconds = wrapped(stance.seconds, length);
  }
  stance.seconds = std::clamp(stance.seconds, 0.0, length);
  return stance;
}

Stage stage_of(const Project& project) {
  Stage stage;
  bool is_plain = project.subjects.size() == 1;
  for (size_t i = 0; i < project.subjects.size(); ++i) {
    const Subject& subject = project.subjects[i];
    for (const double seconds : telling_times(project, subject)) {
      const Stance stance = stance_at(project, i, seconds);
      is_plain = is_plain && subject.model->rig.points.empty() && stance.scene_from_model == glm::mat4(1);
      if (!stance.visible) continue;
      const auto outline = outline_of(subject.model, stance.clips);
      for (const glm::vec3 point : *outline) stage.outline.push_back(moved(stance.scene_from_model, point));
    }
  }
  if (is_plain || stage.outline.empty()) return stage;
  stage.center = box_round(stage.outline).center();
  stage.radius = 1e-6F;
  for (const glm::vec3 point : stage.outline) stage.radius = std::max(stage.radius, glm::distance(point, stage.center));
  return stage;
}

}  // namespace scumble
