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

// Upright space is model space turned so that y is up.
glm::mat3 upright_from_model(UpAxis up) {
  return up == UpAxis::kZ ? glm::mat3(1, 0, 0, 0, 0, -1, 0, 1, 0) : glm::mat3(1);
}

glm::mat3 view_from_upright(const Camera& camera) {
  return rotation(camera.roll, {0, 0, 1}) * rotation(camera.pitch, {1, 0, 0}) * rotation(-camera.yaw, {0, 1, 0});
}

// A point p in view axes, about the pivot, lies inside one side of the frustum when dot(side, p) <= distance.
std::array<glm::vec3, 4> frustum_sides(const Project& project) {
  const float steep_y = 2 * focal_length(project.camera) / kFilledShare;
  const float steep_x = steep_y * static_cast<float>(project.output.height) / static_cast<float>(project.output.width);
  return {{{steep_x, 0, 1}, {-steep_x, 0, 1}, {0, steep_y, 1}, {0, -steep_y, 1}}};
}

float fitting_distance(const Project& project) {
  const bool tumbles = project.spin.pitch != 0 || project.spin.roll != 0;
  Camera unturned = project.camera;
  unturned.yaw = 0;  // the fit holds at any yaw, and this makes it the same to the last bit
  const glm::mat3 upright_from_view = glm::transpose(view_from_upright(unturned));
  const glm::mat3 upright = upright_from_model(project.camera.up);

  // Each vertex sweeps a circle about the up axis; `reach` weighs that circle's radius and height.
  std::array<glm::vec2, 4> reach{};
  float distance = 0;
  std::ranges::transform(frustum_sides(project), reach.begin(), [&](glm::vec3 side) {
    if (tumbles) distance = std::max(distance, glm::length(side));
    const glm::vec3 turned = upright_from_view * side;
    return glm::vec2(std::hypot(turned.x, turned.z), turned.y);
  });
  for (const Vertex& vertex : project.subject.model->mesh.vertices) {
    const glm::vec3 point = upright * (vertex.position - project.camera.pivot);
    const glm::vec2 circle(glm::length(glm::vec2(point.x, point.z)), point.y);
    for (const glm::vec2 side : reach) distance = std::max(distance, glm::dot(side, circle));
  }
  return std::min(distance, kFarthestCamera);
}

}  // namespace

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
  Camera camera = project.camera;
  if (camera.distance == 0 && project.subject.model) camera.distance = fitting_distance(project);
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
