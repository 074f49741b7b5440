#include "editor/sitter.h"

#include "editor/picking.h"
#include "project/camera.h"

namespace scumble {

SurfaceCache::Entry& SurfaceCache::entry_for(const Subject& subject) {
  Entry& entry = entries_[subject.name];
  if (entry.model != subject.model) entry = {subject.model, stamp_of(subject.model->mesh)};
  return entry;
}

std::shared_ptr<const PosedSurface> SurfaceCache::posed(const Subject& subject, const Stance& stance) {
  Entry& entry = entry_for(subject);
  if (const std::pair pose(stance.clips, stance.seconds); !entry.posed || entry.pose != pose) {
    entry.posed = std::make_shared<const PosedSurface>(subject.model, stance.clips, stance.seconds);
    entry.pose = pose;
  }
  return entry.posed;
}

const SurfaceIndex& SurfaceCache::at_rest(const Subject& subject) {
  Entry& entry = entry_for(subject);
  if (entry.posed && subject.model->rig.points.empty()) return entry.posed->index();
  if (!entry.rest) entry.rest = std::make_shared<const SurfaceIndex>(*subject.model);
  return *entry.rest;
}

void SurfaceCache::keep_only(const Project& project) {
  std::erase_if(entries_, [&](const auto& entry) {
    return std::ranges::count(project.subjects, entry.second.model, &Subject::model) == 0;
  });
}

std::optional<std::pair<const Sitter*, RayHit>> nearest_sitter(std::span<const Sitter> sitters, glm::vec2 point) {
  std::optional<std::pair<const Sitter*, RayHit>> nearest;
  for (const Sitter& sitter : sitters) {
    const std::optional<RayHit> hit = sitter.hit_at(point);
    if (hit && (!nearest || hit->distance < nearest->second.distance)) nearest = {&sitter, *hit};
  }
  return nearest;
}

std::vector<Sitter> Sitter::all_in(const Shot& shot, SurfaceCache& cache) {
  const Stage stage = stage_of(shot.project);
  const std::vector<Stance> stances = stances_in(shot, stage);
  std::vector<Sitter> sitters;
  for (size_t i = 0; i < stances.size(); ++i) {
    const Subject& subject = shot.project.subjects[i];
    if (stances[i].visible && !subject.model->is_stand_in) sitters.push_back({shot, stage, stances[i], subject, cache});
  }
  return sitters;
}

Sitter::Sitter(const Shot& shot, const Stage& stage, const Stance& stance, Subject subject, SurfaceCache& cache)
    : subject_(std::move(subject)), surface_(cache.posed(subject_, stance)) {
  const glm::mat4 model_from_scene = glm::inverse(stance.scene_from_model);
  const Camera camera = framed_camera(shot.project);
  const auto ray = [&](glm::vec2 point) {
    const auto [origin, direction] = line_of_sight(camera, stage, point);
    return Ray{moved(model_from_scene, origin), glm::mat3(model_from_scene) * direction};
  };
  ahead_ = ray({0, 0});
  for (int axis = 0; axis < 2; ++axis) {
    const Ray aside = ray({1 - axis, axis});
    per_point_[axis] = {aside.origin - ahead_.origin, aside.direction - ahead_.direction};
  }
}

Ray Sitter::ray_through(glm::vec2 point) const {
  return {ahead_.origin + point.x * per_point_[0].origin + point.y * per_point_[1].origin,
          ahead_.direction + point.x * per_point_[0].direction + point.y * per_point_[1].direction};
}

glm::vec3 Sitter::place_at(glm::vec2 point, float depth) const {
  const auto [origin, direction] = ray_through(point);
  return origin + depth * direction;
}

Sitter::Seen Sitter::seen(glm::vec3 place) const {
  const glm::vec3 away = place - ahead_.origin;
  Seen seen{{}, glm::dot(away, ahead_.direction) / glm::dot(ahead_.direction, ahead_.direction)};
  for (int axis = 0; axis < 2; ++axis) {
    const glm::vec3 height = per_point_[axis].origin + seen.depth * per_point_[axis].direction;
    seen.point[axis] = glm::dot(away, height) / (glm::dot(height, height) + 1e-30F);
  }
  return seen;
}

float Sitter::height_at(float depth) const {
  return glm::length(per_point_[1].origin + depth * per_point_[1].direction);
}

glm::vec3 Sitter::rest_place(Foot foot) const {
  return subject_.model->mesh.blend(foot.triangle, foot.weights, &Vertex::position);
}

glm::vec3 Sitter::posed_place(const HandNode& node) const {
  if (subject_.model->rig.points.empty()) return node.place();
  return surface_->index().place(node.foot) + surface_->turn_at(node.foot) * node.offset;
}

}  // namespace scumble
