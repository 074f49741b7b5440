#include "editor/navigation.h"

#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

#include "geometry/box.h"
#include "geometry/outline.h"
#include "geometry/ray.h"
#include "project/camera.h"
#include "project/shot.h"

namespace scumble {
namespace {

// From the first move on, the distance is the artist's.
Camera& take_camera(Project& project) { return project.camera = framed_camera(project); }

// The way from the eye to a point of the picture, one unit deep, in model space.
glm::vec3 ray_through(const Camera& camera, glm::vec2 point) {
  return glm::transpose(view_axes_from_model(camera)) * glm::vec3(point / focal_length(camera), -1);
}

struct Hit {
  glm::vec3 point;
  glm::vec3 rest;  // in the first model's rest pose, or in its space if the hit is on another
};

std::optional<Hit> hit_through(const Project& project, glm::vec2 point, double seconds) {
  const Camera camera = framed_camera(project);
  const glm::vec3 eye = eye_position(camera);
  const glm::vec3 ray = ray_through(camera, point);
  const std::vector<Stance> stances = stances_in({.project = project, .seconds = seconds}, stage_of(project));
  std::optional<Hit> nearest;
  float least = std::numeric_limits<float>::max();
  for (size_t i = 0; i < stances.size(); ++i) {
    if (!stances[i].visible) continue;
    const Model& model = *project.subjects[i].model;
    const glm::mat4 model_from_scene = glm::inverse(stances[i].scene_from_model);
    const std::optional<RayHit> hit = first_hit(model.mesh, posed_vertices(model, stances[i].clips, stances[i].seconds),
                                                moved(model_from_scene, eye), glm::mat3(model_from_scene) * ray);
    if (!hit || hit->distance >= least) continue;
    least = hit->distance;
    const glm::vec3 place = eye + least * ray;
    nearest = {place, i == 0 ? model.mesh.blend(hit->triangle, hit->weights, &Vertex::position)
                             : moved(glm::inverse(stances.front().scene_from_model), place)};
  }
  return nearest;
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

void zoom(Project& project, glm::vec2 point, float factor, double seconds) {
  constexpr float kNearest = 0.01F;  // radii
  if (project.subjects.empty()) return;
  Camera& camera = take_camera(project);
  const glm::vec3 eye = eye_position(camera);
  const glm::vec3 ray = ray_through(camera, point);
  // Closing in on the surface, and not on the pivot inside it, keeps the camera from passing through.
  const glm::vec3 fixed = hit_through(project, point, seconds).value_or(Hit{eye + camera.distance * ray}).point;
  const float distance = std::clamp(camera.distance * factor, kNearest, kFarthestCamera);
  set_pivot(camera, glm::mix(fixed, camera.pivot, distance / camera.distance));
  camera.distance = distance;
}

void focus_on(Project& project, glm::vec2 point, double seconds) {
  constexpr float kChosenRadius = 0.4F;  // the usual one takes in the whole model, and would show no change
  const std::optional<Hit> hit = hit_through(project, point, seconds);
  if (!hit) return;
  project.focus.point = glm::clamp(hit->rest, -kFarthestCamera, kFarthestCamera);
  if (project.focus.radius == Focus{}.radius) project.focus.radius = kChosenRadius;
}

void frame_model(Project& project) {
  project.camera.pivot = glm::vec3(0);
  project.camera.distance = 0;
}

}  // namespace scumble
