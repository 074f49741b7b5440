#include "render/staging.h"

#include <glm/gtx/transform.hpp>

#include "geometry/box.h"
#include "project/camera.h"

#include "shaders/shared.h"

namespace scumble {
namespace {

float ground_reach_for(const Ground& ground, const Camera& camera) {
  constexpr float kFramedHeight =
      2.6F;  // radii that the picture spans; beyond it, the ground would shrink to an island
  const float reach = ground.reach * std::max(1.0F, camera.distance / focal_length(camera) / kFramedHeight);
  return ground.visible ? std::min(reach, kWidestGround) : 0;
}

}  // namespace

glm::mat4 Staging::Moment::view_from_stage() const {
  Camera behind = camera;
  behind.distance += setback;
  return view_from_model(behind);
}

Staging staging_of(const Shot& shot, bool has_trails) {
  const Project& project = shot.project;
  const Stage stage = stage_of(project);
  const glm::mat4 stage_from_scene = glm::scale(glm::vec3(1 / stage.radius)) * glm::translate(-stage.center);
  const auto moment = [&](Camera camera, double lag) {
    camera.pivot = moved(stage_from_scene, camera.pivot);
    camera.distance /= stage.radius;
    std::vector<Stance> stances = stances_in(shot, stage, lag);
    for (Stance& stance : stances) stance.scene_from_model = stage_from_scene * stance.scene_from_model;
    const float deepest =
        glm::length(camera.pivot) + 2 + gpu::kGroundStretch * ground_reach_for(project.style.ground, camera);
    return Staging::Moment{camera, stances, camera.orthographic ? std::max(deepest - camera.distance, 0.0F) : 0};
  };

  Staging staging{moment(project.camera, 0)};
  staging.earlier = staging.now;
  if (has_trails) staging.earlier = moment(project.camera, -kTrailLag);
  if (shot.earlier) staging.earlier = moment(shot.earlier->camera, shot.earlier->lag);
  staging.ground_level = (stage.floor - glm::dot(stage.center, up_direction(project.camera.up))) / stage.radius;
  staging.ground_reach = ground_reach_for(project.style.ground, staging.now.camera);
  staging.file_units = static_cast<float>(stage.radius * project.subjects.front().model->mesh.file_radius);
  return staging;
}

glm::mat4 view_from_body(const Staging& staging, const Staging::Moment& moment, Body body, size_t subject) {
  constexpr float kBackdropRadius = 10;  // any will do that keeps it clear of the eye
  constexpr float kGroundRadius = 3.2F * kWidestGround;
  const glm::mat4 stage = moment.view_from_stage();
  const glm::mat4 upright = stage * glm::mat4(glm::transpose(upright_from_model(moment.camera.up)));
  switch (body) {
    case Body::kBackdrop: return glm::mat3(upright) * kBackdropRadius;
    case Body::kGround:
      return glm::scale(glm::translate(upright, {0, staging.ground_level, 0}), glm::vec3(kGroundRadius));
    case Body::kModel: break;
  }
  return stage * moment.stances[subject].scene_from_model;
}

}  // namespace scumble
