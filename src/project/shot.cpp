#include "project/shot.h"

#include <glm/gtx/transform.hpp>

#include <algorithm>
#include <cmath>

#include "project/camera.h"
#include "project/fields.h"
#include "project/keys.h"
#include "project/relief.h"

namespace scumble {
namespace {

double turntable_angle(const Project& project, double seconds) {
  return double{project.output.turntable} * (seconds * project.output.fps) / clip_length(project);
}

double turn_at(const Project& project, int frame, double lag) {
  if (project.output.turn == Turn::kAuto && has_animation(project)) return 0;
  return turntable_angle(project, held_seconds(project, frame, project.hold.camera) + lag);
}

// A distance of 0 is a rule and not a length, so it is worked out first: or it would undo every zoom of the lens.
void apply_camera_keys(Project& project, double seconds, double lag) {
  const std::vector<Field> fields = camera_group(project).fields;
  const auto frame_at = [&](double time) {
    apply_keys(project.keys, fields, time);
    return (project.camera = framed_camera(project)).distance;
  };
  if (const auto distances = project.keys.find("camera.distance"); distances != project.keys.end()) {
    for (Key& key : distances->second.keys) {
      if (std::get<float>(key.value) == 0) key.value = frame_at(key.seconds);
    }
  } else if (is_camera_keyed(project)) {
    frame_at(0);
  }
  apply_keys(project.keys, fields, seconds, lag);
}

}  // namespace

double held_seconds(const Project& project, int frame, int hold) {
  return hold * std::floor(frame / static_cast<double>(hold)) / project.output.fps;
}

bool is_camera_free(const Project& project) { return !is_camera_keyed(project) && is_own(project.camera); }

void set_camera_free(Project& project, const Camera& camera) {
  project.camera = camera;
  project.camera.from = {};
  remove_keys_of(project, "camera");
}

void stop_spin(Project& project) {
  project.spin = {};
  remove_keys_of(project, "spin");
}

bool is_spinning(const Project& project) {
  const auto spins = [](const auto& entry) { return entry.first.starts_with("spin."); };
  return is_camera_free(project) && !has_relief(project) &&
         (project.spin != Spin{} || std::ranges::any_of(project.keys, spins));
}

bool ends_as_it_began(const std::string& path, const Curve& curve) {
  const Value& first = curve.keys.front().value;
  const Value& last = curve.keys.back().value;
  if (!path.ends_with(".rotation")) return first == last;
  return glm::mod(std::get<glm::vec3>(last) - std::get<glm::vec3>(first), 360.0F) == glm::vec3(0);
}

bool has_animation(const Project& project) {
  return !project.keys.empty() || !is_own(project.camera) ||
         std::ranges::any_of(project.subjects,
                             [&](const Subject& subject) { return playing_frames(project, subject) > 0; });
}

double natural_length(const Project& project) {
  const Output& output = project.output;

  double frames = 0;
  for (const Subject& subject : project.subjects) frames = std::max(frames, playing_frames(project, subject));
  double last_key = 0;
  bool keys_loop = true;
  for (const auto& [path, curve] : project.keys) {
    last_key = std::max(last_key, curve.keys.back().seconds);
    keys_loop = keys_loop && ends_as_it_began(path, curve);
  }
  if (last_key > 0) frames = std::max(frames, last_key * output.fps + (keys_loop ? 0 : 1));
  return frames > 0 ? frames : kUsualSeconds * output.fps;
}

int clip_length(const Project& project) {
  const Output& output = project.output;
  if (output.frames > 0) return output.frames;
  const double frames = output.seconds > 0 ? output.seconds * output.fps : natural_length(project);
  return static_cast<int>(std::clamp<double>(std::round(frames), 1, kMostFrames));
}

Project keyed_at(Project project, int frame, double lag) {
  const double camera_seconds = held_seconds(project, frame, project.hold.camera);
  if (!project.keys.empty()) {
    apply_keys(project.keys, all_fields(project), held_seconds(project, frame, project.hold.pose), lag);
    apply_camera_keys(project, camera_seconds, lag);
  }
  look_through_file_camera(project, camera_seconds, lag);
  return project;
}

double camera_turn(const Project& project, int frame, double lag) {
  if (is_spinning(project) || project.output.turn == Turn::kObject || has_relief(project)) return 0;
  return turn_at(project, frame, lag);
}

double lights_turn(const Project& project, int frame, double lag) {
  return has_relief(project) ? turn_at(project, frame, lag) : 0;
}

glm::vec3 turned_light(glm::vec3 direction, double degrees) {
  return glm::mat3(glm::rotate(-glm::radians(wrap_angle(degrees)), glm::vec3(0, 0, 1))) * direction;
}

void spin_camera(Project& project, glm::dvec3 yaw_pitch_roll) {
  Camera& camera = project.camera = framed_camera(project);
  camera.yaw = wrap_angle(camera.yaw + yaw_pitch_roll.x);
  camera.pitch = wrap_angle(camera.pitch + yaw_pitch_roll.y);
  camera.roll = wrap_angle(camera.roll + yaw_pitch_roll.z);
}

Shot shot_at(Shot start, int frame, double lag) {
  const Hold hold = start.project.hold;
  const double camera_seconds = held_seconds(start.project, frame, hold.camera);
  const auto project_at = [&](double shift) {
    Project project = keyed_at(start.project, frame, shift);
    glm::dvec3 turn(camera_turn(project, frame, shift), 0, 0);
    const std::vector<Field> rates = spin_group(project).fields;
    for (int axis = 0; axis < 3 && is_spinning(project); ++axis)
      turn[axis] = accumulated(project.keys, rates[axis], camera_seconds + shift);
    spin_camera(project, turn);
    const double degrees = lights_turn(project, frame, shift);
    for (size_t i = 0; i < kLightPaths.size() && degrees != 0; ++i)
      light_of(project, i).direction = turned_light(light_of(project, i).direction, degrees);
    return project;
  };
  start.frame = frame;
  start.seconds = held_seconds(start.project, frame, hold.pose);
  start.lag = lag;
  if (start.view == View::kMotion) {
    start.earlier = {project_at(held_seconds(start.project, frame - 1, hold.camera) - camera_seconds).camera,
                     held_seconds(start.project, frame - 1, hold.pose) - start.seconds};
  }
  start.project = project_at(lag);
  return start;
}

std::vector<Stance> stances_in(const Shot& shot, const Stage& stage, double more_lag) {
  const Project& project = shot.project;
  const double lag = shot.lag + more_lag;
  glm::mat4 turn(1);
  if (project.output.turn == Turn::kObject && !has_relief(project)) {
    // The other way, so that it shows the same sides as the camera's turntable.
    const float angle = -glm::radians(wrap_angle(turntable_angle(project, shot.seconds + lag)));
    turn = glm::translate(stage.center) * glm::rotate(angle, up_direction(project.camera.up)) *
           glm::translate(-stage.center);
  }
  std::vector<Stance> stances;
  for (size_t i = 0; i < project.subjects.size(); ++i) {
    Stance& stance = stances.emplace_back(stance_at(project, i, shot.seconds, lag));
    stance.scene_from_model = turn * stance.scene_from_model;
  }
  return stances;
}

}  // namespace scumble
