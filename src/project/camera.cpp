#include "project/camera.h"

#include <glm/ext/matrix_transform.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

#include "core/error.h"

namespace scumble {
namespace {

constexpr float kFilledShare = 0.9F;  // of the picture, which leaves room for strokes that overhang

glm::mat3 rotation(float degrees, glm::vec3 axis) { return glm::rotate(glm::mat4(1), glm::radians(degrees), axis); }

glm::mat3 view_from_upright(const Camera& camera) {
  return rotation(camera.roll, {0, 0, 1}) * rotation(camera.pitch, {1, 0, 0}) * rotation(-camera.yaw, {0, 1, 0});
}

// A point p in view axes, about the pivot, lies inside one side of the frustum when dot(side, p) <= distance.
std::array<glm::vec3, 4> frustum_sides(const Project& project) {
  const float steep_y = 2 * focal_length(project.camera) / kFilledShare;
  const float steep_x = steep_y * static_cast<float>(project.output.height) / static_cast<float>(project.output.width);
  return {{{steep_x, 0, 1}, {-steep_x, 0, 1}, {0, steep_y, 1}, {0, -steep_y, 1}}};
}

Camera fitted_camera(const Project& project) {
  Camera camera = project.camera;
  const glm::mat3 upright = upright_from_model(camera.up);
  // The fit holds at any yaw, and leaving the yaw out makes it the same to the last bit.
  const glm::mat3 upright_from_view =
      glm::transpose(view_from_upright({.yaw = 0, .pitch = camera.pitch, .roll = camera.roll}));
  const std::array<glm::vec3, 4> sides = frustum_sides(project);
  if (project.spin.pitch != 0 || project.spin.roll != 0) {
    camera.distance = (1 + glm::length(camera.pivot)) * std::max(glm::length(sides.front()), glm::length(sides.back()));
    return camera;
  }

  // Each vertex sweeps a circle about the up axis; `reach` weighs that circle's radius and height.
  std::array<glm::vec2, 4> reach{};
  std::ranges::transform(sides, reach.begin(), [&](glm::vec3 side) {
    const glm::vec3 turned = upright_from_view * side;
    return glm::vec2(std::hypot(turned.x, turned.z), turned.y);
  });
  glm::vec4 needed(0);
  for (const Vertex& vertex : project.subject.model->mesh.vertices) {
    const glm::vec3 point = upright * (vertex.position - camera.pivot);
    const glm::vec2 circle(glm::length(glm::vec2(point.x, point.z)), point.y);
    for (int k = 0; k < 4; ++k) needed[k] = std::max(needed[k], glm::dot(reach[k], circle));
  }

  // Seen from above, a wide base hangs low in the picture. Sliding the pivot along the up axis evens the margins.
  const bool can_slide = camera.pivot == glm::vec3(0) && reach[2].y > 1 && reach[3].y < -1;
  const float slide = can_slide ? (needed[2] - needed[3]) / (reach[2].y - reach[3].y) : 0;
  camera.pivot += glm::transpose(upright) * glm::vec3(0, slide, 0);
  for (int k = 0; k < 4; ++k) camera.distance = std::max(camera.distance, needed[k] - slide * reach[k].y);
  return camera;
}

}  // namespace

glm::mat3 upright_from_model(UpAxis up) {
  return up == UpAxis::kZ ? glm::mat3(1, 0, 0, 0, 0, -1, 0, 1, 0) : glm::mat3(1);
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

float wrap_angle(double degrees) { return static_cast<float>(std::remainder(degrees, 360.0)); }

Camera framed_camera(const Project& project) {
  if (project.camera.distance > 0 || !project.subject.model) return project.camera;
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

glm::vec3 light_in_view(const Light& light, const Camera& camera) {
  const glm::vec3 direction = glm::length(light.direction) > 0 ? glm::normalize(light.direction) : glm::vec3(0, 0, 1);
  return light.fixed ? view_from_upright(camera) * direction : direction;
}

}  // namespace scumble
