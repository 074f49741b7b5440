#include "editor/picking.h"

#include <algorithm>

#include "geometry/box.h"
#include "geometry/outline.h"
#include "geometry/ray.h"
#include "project/camera.h"
#include "project/selection.h"
#include "project/shot.h"

namespace scumble {
namespace {

struct Hit {
  size_t subject;
  RayHit on_model;
  glm::vec3 point;
  glm::mat4 scene_from_first;
};

std::optional<Hit> hit_through(const Project& project, glm::vec2 point, double seconds) {
  const Stage stage = stage_of(project);
  const auto [origin, direction] = line_of_sight(framed_camera(project), stage, point);
  const std::vector<Stance> stances = stances_in({.project = project, .seconds = seconds}, stage);
  std::optional<Hit> nearest;
  for (size_t i = 0; i < stances.size(); ++i) {
    if (!stances[i].visible) continue;
    const glm::mat4 model_from_scene = glm::inverse(stances[i].scene_from_model);
    const std::optional<RayHit> hit =
        first_hit(*project.subjects[i].model, stances[i].clips, stances[i].seconds,
                  {moved(model_from_scene, origin), glm::mat3(model_from_scene) * direction});
    if (hit && (!nearest || hit->distance < nearest->on_model.distance))
      nearest = {i, *hit, origin + hit->distance * direction, stances.front().scene_from_model};
  }
  return nearest;
}

std::string name_of(const Project& project, const Subject& subject, MeshPiece piece) {
  const Model& model = *subject.model;
  std::string name = model.objects[piece.object];
  if (name.empty()) name = model.materials[piece.material].name;
  if (name.empty() && project.subjects.size() > 1) name = subject.name;
  return as_listed(std::move(name));
}

}  // namespace

Ray line_of_sight(const Camera& camera, const Stage& stage, glm::vec2 point) {
  const glm::vec3 eye = eye_position(camera);
  const glm::vec3 aim = point_at_pivot_depth(camera, point);
  if (!camera.orthographic) return {eye, ray_through(camera, point)};
  const glm::vec3 forward = ray_through(camera, {0, 0});
  return {aim + forward * (glm::dot(stage.center - aim, forward) - 2 * stage.radius), forward};
}

std::optional<Pick> pick(const Project& project, glm::vec2 point, double seconds) {
  const std::optional<Hit> hit = hit_through(project, point, seconds);
  if (!hit) return std::nullopt;
  const Subject& subject = project.subjects[hit->subject];
  const Mesh& mesh = subject.model->mesh;
  const MeshPiece piece = mesh.pieces[mesh.vertices[mesh.triangles[hit->on_model.triangle].x].piece];
  return Pick{hit->subject, name_of(project, subject, piece), hit->point};
}

std::optional<glm::vec3> pick_at_rest(const Project& project, glm::vec2 point, double seconds) {
  const std::optional<Hit> hit = hit_through(project, point, seconds);
  if (!hit) return std::nullopt;
  if (hit->subject != 0) return moved(glm::inverse(hit->scene_from_first), hit->point);
  return project.subjects.front().model->mesh.blend(hit->on_model.triangle, hit->on_model.weights, &Vertex::position);
}

std::vector<glm::vec3> outline_of(const Project& project, const Pick& picked, double seconds) {
  if (picked.subject >= project.subjects.size()) return {};
  const Stance stance = stances_in({.project = project, .seconds = seconds}, stage_of(project))[picked.subject];
  if (!stance.visible) return {};
  const Model& model = *project.subjects[picked.subject].model;
  const std::vector<uint32_t> pieces = picked_pieces({.only = {picked.object}}, project);
  size_t first_piece = 0;
  for (size_t i = 0; i < picked.subject; ++i) first_piece += project.subjects[i].model->mesh.pieces.size();

  std::vector<glm::vec3> points = posed_vertices(model, stance.clips, stance.seconds);
  size_t kept = 0;
  for (size_t i = 0; i < points.size(); ++i) {
    if (pieces[first_piece + model.mesh.vertices[i].piece] != 0) points[kept++] = points[i];
  }
  points.resize(kept);
  points = hull_points(points);
  for (glm::vec3& point : points) point = moved(stance.scene_from_model, point);
  return points;
}

std::optional<glm::vec2> picture_point(const Camera& camera, glm::vec3 scene_point) {
  const glm::vec3 seen = moved(view_from_model(camera), scene_point);
  const float depth = camera.orthographic ? camera.distance : -seen.z;
  if (depth <= 0) return std::nullopt;
  return focal_length(camera) * glm::vec2(seen) / depth;
}

}  // namespace scumble
