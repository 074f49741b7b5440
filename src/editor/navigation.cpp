#include "editor/navigation.h"

#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

#include "editor/picking.h"
#include "project/camera.h"
#include "project/relief.h"

namespace scumble {
namespace {

constexpr float kNearest = 0.01F;  // radii

// From the first move on, the distance is the artist's.
Camera& take_camera(Project& project) { return project.camera = framed_camera(project); }

void set_pivot(Camera& camera, glm::vec3 pivot) { camera.pivot = glm::clamp(pivot, -kFarthestCamera, kFarthestCamera); }

}  // namespace

void orbit(Project& project, glm::vec2 drag) {
  constexpr float kDegreesPerHeight = 220;
  if (has_relief(project)) {
    pan(project, drag);
    return;
  }
  Camera& camera = take_camera(project);
  const float roll = glm::radians(camera.roll);
  const glm::vec2 turn = kDegreesPerHeight * glm::vec2(drag.x * std::cos(roll) + drag.y * std::sin(roll),
                                                       drag.y * std::cos(roll) - drag.x * std::sin(roll));
  const bool upright = std::abs(camera.pitch) <= 90;  // a spin may have carried it over the top
  camera.yaw = wrap_angle(camera.yaw - (upright ? turn.x : -turn.x));
  camera.pitch = upright ? std::clamp(camera.pitch - turn.y, -90.0F, 90.0F) : wrap_angle(camera.pitch - turn.y);
}

void pan(Project& project, glm::vec2 drag) {
  Camera& camera = take_camera(project);
  set_pivot(camera, point_at_pivot_depth(camera, -drag));
}

void zoom(Project& project, glm::vec2 point, float factor, double seconds) {
  if (project.subjects.empty()) return;
  Camera& camera = take_camera(project);
  // Closing in on the surface, and not on the pivot inside it, keeps the camera from passing through.
  const std::optional<Pick> picked = pick(project, point, seconds);
  const glm::vec3 fixed = picked ? picked->point : point_at_pivot_depth(camera, point);
  const float distance = std::clamp(camera.distance * factor, kNearest, kFarthestCamera);
  set_pivot(camera, glm::mix(fixed, camera.pivot, distance / camera.distance));
  camera.distance = distance;
}

void pivot_on(Project& project, glm::vec3 point) {
  Camera& camera = take_camera(project);
  const glm::vec3 eye = eye_position(camera);
  const float distance = glm::distance(eye, point);
  // Without perspective, turning the camera or changing its distance would change the picture more than sliding it.
  if (camera.orthographic || distance < kNearest || std::max(distance, glm::length(point)) > kFarthestCamera / 2) {
    set_pivot(camera, point);
    return;
  }
  const bool upright = std::abs(camera.pitch) <= 90;
  look_at(camera, eye, point);
  if (upright) return;
  camera.yaw = wrap_angle(camera.yaw + 180);
  camera.pitch = wrap_angle(180 - camera.pitch);
}

void view_from(Project& project, Side side) {
  const Camera usual;
  const std::array<glm::vec2, 7> angles{
      {{0, 0}, {180, 0}, {-90, 0}, {90, 0}, {0, 90}, {0, -90}, {usual.yaw, usual.pitch}}};
  project.camera.yaw = angles.at(static_cast<size_t>(side)).x;
  project.camera.pitch = angles.at(static_cast<size_t>(side)).y;
  project.camera.roll = 0;
}

void set_up_axis(Project& project, UpAxis up) {
  if (std::exchange(project.camera.up, up) != up) frame_model(project);
}

void aim_light(Project& project, glm::vec3 direction_in_view, size_t index) {
  Light& light = light_of(project, index);
  if (!(glm::length(direction_in_view) > 0)) return;
  glm::vec3 direction = glm::normalize(direction_in_view);
  if (light.fixed) direction = glm::transpose(view_from_upright(project.camera)) * direction;
  light.direction = glm::clamp(direction, -1.0F, 1.0F);
}

void focus_on(Project& project, glm::vec2 point, double seconds) {
  constexpr float kChosenRadius = 0.4F;  // the usual one takes in the whole model, and would show no change
  const std::optional<glm::vec3> rest = pick_at_rest(project, point, seconds);
  if (!rest) return;
  project.focus.point = glm::clamp(*rest, -kFarthestCamera, kFarthestCamera);
  if (project.focus.radius == Focus{}.radius) project.focus.radius = kChosenRadius;
}

void frame_model(Project& project) {
  project.camera.pivot = glm::vec3(0);
  project.camera.distance = 0;
}

}  // namespace scumble
