#include "project/camera.h"

#include <glm/ext/matrix_transform.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

#include "core/error.h"
#include "geometry/box.h"
#include "project/relief.h"
#include "project/stance.h"

namespace scumble {
namespace {

constexpr float kFilledShare = 0.9F;  // of the picture, which leaves room for strokes that overhang

glm::mat3 rotation(float degrees, glm::vec3 axis) { return glm::rotate(glm::mat4(1), glm::radians(degrees), axis); }

// A point p in view axes, about the pivot, lies inside one side of the frustum when dot(side, p) <= distance.
std::array<glm::vec3, 4> frustum_sides(const Project& project) {
  const float steep_y = 2 * focal_length(project.camera) / kFilledShare;
  const float steep_x = steep_y * static_cast<float>(project.output.height) / static_cast<float>(project.output.width);
  const float nearer = project.camera.orthographic ? 0 : 1;
  return {{{steep_x, 0, nearer}, {-steep_x, 0, nearer}, {0, steep_y, nearer}, {0, -steep_y, nearer}}};
}

Camera fitted_camera(const Project& project) {
  Camera camera = project.camera;
  const Stage stage = stage_of(project);
  const bool has_no_pivot = camera.pivot == glm::vec3(0);
  if (has_no_pivot) camera.pivot = stage.center;
  const glm::mat3 upright = upright_from_model(camera.up);
  // The fit holds at any yaw, and leaving the yaw out makes it the same to the last bit.
  const glm::mat3 upright_from_view =
      glm::transpose(view_from_upright({.yaw = 0, .pitch = camera.pitch, .roll = camera.roll}));
  const std::array<glm::vec3, 4> sides = frustum_sides(project);
  const bool tumbles = project.spin.pitch != 0 || project.spin.roll != 0 || project.keys.contains("spin.pitch") ||
                       project.keys.contains("spin.roll");
  if (tumbles || stage.outline.empty()) {
    camera.distance = (stage.radius + glm::distance(camera.pivot, stage.center)) *
                      std::max(glm::length(sides.front()), glm::length(sides.back()));
    return camera;
  }

  // Each vertex sweeps a circle about the up axis; `reach` weighs that circle's radius and height.
  std::array<glm::vec2, 4> reach{};
  std::ranges::transform(sides, reach.begin(), [&](glm::vec3 side) {
    const glm::vec3 turned = upright_from_view * side;
    return glm::vec2(std::hypot(turned.x, turned.z), turned.y);
  });
  glm::vec4 needed(0);
  for (const glm::vec3 place : stage.outline) {
    const glm::vec3 point = upright * (place - camera.pivot);
    const glm::vec2 circle(glm::length(glm::vec2(point.x, point.z)), point.y);
    for (int k = 0; k < 4; ++k) needed[k] = std::max(needed[k], glm::dot(reach[k], circle));
  }

  // Seen from above, a wide base hangs low in the picture. Sliding the pivot along the up axis evens the margins.
  const bool can_slide = has_no_pivot && reach[2].y > 1 && reach[3].y < -1;
  const float slide = can_slide ? (needed[2] - needed[3]) / (reach[2].y - reach[3].y) : 0;
  camera.pivot += glm::transpose(upright) * glm::vec3(0, slide, 0);
  for (int k = 0; k < 4; ++k) camera.distance = std::max(camera.distance, needed[k] - slide * reach[k].y);
  return camera;
}

// The pivot goes on the line of sight, as far off as the middle of the stage.
void look_along(Project& project, glm::vec3 eye, glm::vec3 forward, glm::vec3 up) {
  Camera& camera = project.camera;
  const Stage stage = stage_of(project);
  const float distance = std::clamp(glm::distance(eye, stage.center), 0.3F * stage.radius, kFarthestCamera / 2);
  look_at(camera, eye, eye + distance * forward);
  camera.roll = 0;
  const glm::vec3 seen_up = view_axes_from_model(camera) * up;
  camera.roll = glm::degrees(std::atan2(seen_up.x, seen_up.y));
}

}  // namespace

glm::vec3 up_direction(UpAxis up) { return glm::vec3(0, 1, 0) * upright_from_model(up); }

glm::mat3 upright_from_model(UpAxis up) {
  return up == UpAxis::kZ ? glm::mat3(1, 0, 0, 0, 0, -1, 0, 1, 0) : glm::mat3(1);
}

glm::mat3 view_from_upright(const Camera& camera) {
  return rotation(camera.roll, {0, 0, 1}) * rotation(camera.pitch, {1, 0, 0}) * rotation(-camera.yaw, {0, 1, 0});
}

glm::mat3 view_axes_from_model(const Camera& camera) {
  return view_from_upright(camera) * upright_from_model(camera.up);
}

glm::mat4 view_from_model(const Camera& camera) {
  const glm::mat4 back = glm::translate(glm::mat4(1), {0, 0, -camera.distance});
  return glm::translate(back * glm::mat4(view_axes_from_model(camera)), -camera.pivot);
}

glm::vec3 eye_position(const Camera& camera) {
  return camera.pivot + glm::transpose(view_axes_from_model(camera)) * glm::vec3(0, 0, camera.distance);
}

float focal_length(const Camera& camera) { return 0.5F / std::tan(glm::radians(camera.fov) / 2); }

glm::vec3 ray_through(const Camera& camera, glm::vec2 point) {
  return glm::transpose(view_axes_from_model(camera)) * glm::vec3(point / focal_length(camera), -1);
}

glm::vec3 point_at_pivot_depth(const Camera& camera, glm::vec2 point) {
  return camera.pivot + camera.distance * (ray_through(camera, point) - ray_through(camera, {0, 0}));
}

float wrap_angle(double degrees) { return static_cast<float>(std::remainder(degrees, 360.0)); }

Camera framed_camera(const Project& project) {
  if (has_relief(project)) return relief_camera(project);
  if (project.camera.distance > 0 || project.subjects.empty()) return project.camera;
  Camera camera = fitted_camera(project);
  camera.distance = std::min(camera.distance, kFarthestCamera);
  return camera;
}

void look_at(Camera& camera, glm::vec3 eye, glm::vec3 target) {
  const glm::vec3 away = upright_from_model(camera.up) * (eye - target);
  const float distance = glm::length(away);
  if (distance == 0) throw UsageError("the eye and the target are the same point");
  if (!(std::max(distance, glm::length(target)) <= kFarthestCamera)) {
    throw UsageError("the camera is over {} model radii from the model; `scumble info` gives its bounds",
                     kFarthestCamera);
  }
  camera.pivot = target;
  camera.distance = distance;
  camera.yaw = wrap_angle(glm::degrees(std::atan2(away.x, away.z)));
  camera.pitch = glm::degrees(std::atan2(away.y, std::hypot(away.x, away.z)));
}

void look_through_file_camera(Project& project, double seconds, double lag) {
  const NameList& wanted = project.camera.from;
  for (size_t i = 0; i < project.subjects.size() && !wanted.text.empty(); ++i) {
    const Model& model = *project.subjects[i].model;
    for (const RigCamera& camera : model.rig.cameras) {
      if (camera.name != wanted.text && !wanted.matches(camera.name)) continue;
      const Stance stance = stance_at(project, i, seconds, lag);
      const glm::dmat4 node = pose_at(model.rig, stance.clips, stance.seconds).file_from_node[camera.node];
      const glm::mat3 axes = glm::dmat3(stance.scene_from_model) * glm::dmat3(node);
      look_along(project, moved(stance.scene_from_model, model.mesh.from_file(node[3])), -glm::normalize(axes[2]),
                 axes[1]);
      project.camera.orthographic = camera.height > 0;
      project.camera.fov = camera.height > 0 ? Camera{}.fov : std::clamp(camera.fov, kNarrowestField, kWidestField);
      if (camera.height > 0) {
        const double height = camera.height / model.mesh.file_radius * glm::length(stance.scene_from_model[0]);
        project.camera.distance =
            static_cast<float>(std::clamp<double>(height * focal_length(project.camera), 0.001, kFarthestCamera));
      }
      return;
    }
  }
}

glm::vec3 light_in_view(const Light& light, const Camera& camera) {
  const glm::vec3 direction = glm::length(light.direction) > 0 ? glm::normalize(light.direction) : glm::vec3(0, 0, 1);
  return light.fixed ? view_from_upright(camera) * direction : direction;
}

}  // namespace scumble
