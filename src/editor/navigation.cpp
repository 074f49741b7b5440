#include "editor/navigation.h"

#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

#include "geometry/ray.h"
#include "project/camera.h"

namespace scumble {
namespace {

// From the first move on, the distance is the artist's.
Camera& take_camera(Project& project) { return project.camera = framed_camera(project); }

// The way from the eye to a point of the picture, one unit deep, in model space.
glm::vec3 ray_through(const Camera& camera, glm::vec2 point) {
  return glm::transpose(view_axes_from_model(camera)) * glm::vec3(point / focal_length(camera), -1);
}

void set_pivot(Camera& camera, glm::vec3 pivot) { camera.pivot = glm::clamp(pivot, -kFarthestCamera, kFarthestCamera); }

}  // namespace

void orbit(Project& project, glm::vec2 drag) {
  constexpr float kDegreesPerHeight = 220;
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
  set_pivot(camera, camera.pivot + camera.distance * (ray_through(camera, {0, 0}) - ray_through(camera, drag)));
}

void zoom(Project& project, glm::vec2 point, float factor) {
  constexpr float kNearest = 0.01F;  // radii
  if (!project.subject.model) return;
  Camera& camera = take_camera(project);
  const glm::vec3 eye = eye_position(camera);
  const glm::vec3 ray = ray_through(camera, point);
  // Closing in on the surface, and not on the pivot inside it, keeps the camera from passing through.
  const glm::vec3 fixed = first_hit(project.subject.model->mesh, eye, ray).value_or(eye + camera.distance * ray);
  const float distance = std::clamp(camera.distance * factor, kNearest, kFarthestCamera);
  set_pivot(camera, glm::mix(fixed, camera.pivot, distance / camera.distance));
  camera.distance = distance;
}

void focus_on(Project& project, glm::vec2 point) {
  constexpr float kChosenRadius = 0.4F;  // the usual one takes in the whole model, and would show no change
  if (!project.subject.model) return;
  const Camera camera = framed_camera(project);
  const std::optional<glm::vec3> hit =
      first_hit(project.subject.model->mesh, eye_position(camera), ray_through(camera, point));
  if (!hit) return;
  project.focus.point = *hit;
  if (project.focus.radius == Focus{}.radius) project.focus.radius = kChosenRadius;
}

void frame_model(Project& project) {
  project.camera.pivot = glm::vec3(0);
  project.camera.distance = 0;
}

}  // namespace scumble
