#include "render/scene.h"

#include <glm/ext/matrix_relational.hpp>
#include <glm/gtx/transform.hpp>

#include <algorithm>
#include <utility>

#include "project/camera.h"
#include "project/relief.h"

namespace scumble {
namespace {

float ground_map_reach(const Figures& figures) { return 1.4F * figures.radius; }

// Upright, with its origin on the ground under the figures. It follows them by whole cells.
glm::mat4 ground_map_from_stage(const Staging& staging, const Figures& figures) {
  const glm::mat3 upright = upright_from_model(staging.now.camera.up);
  const float cell = 2 * ground_map_reach(figures) / kGroundCells;
  const glm::vec3 middle = cell * glm::round(upright * figures.center / cell);
  return glm::translate(-glm::vec3(middle.x, staging.ground_level, middle.z)) * glm::mat4(upright);
}

}  // namespace

void Scene::prepare(const Shot& shot, const Tile& tile, const gl::Features& features, Shaders& shaders,
                    FrameStats* stats, bool is_draft, const std::function<void()>& draw_more_shadows) {
  const Staging staging = staging_of(shot, features.contains("TRAIL"));
  tile_ = tile;
  pose_actors(shot, staging, shaders);
  const Figures figures = figures_in(shot.project, staging);
  set_frames(shot.project, staging, figures);
  end_pass(stats, "deform");

  gl::Features own = features;
  select(shown_.empty() ? Carrier{Body::kGround} : shown_.front(), own);
  if (features.contains("OCCLUSION") && features.contains("SURROUNDINGS")) bind_ground_occlusion(staging, figures);
  if (features.contains("SHADOWS")) render_shadow_map(staging, shaders, features, is_draft, draw_more_shadows);
  relighting_.prepare(shot, tile, features, shaders);
  end_pass(stats, "light");
  own.erase("FITTED");  // which only a fill may read
  const auto draw = [this](gl::Program& program, const gl::Features& wanted) { draw_models(program, wanted); };
  if (features.contains("SCENE"))
    model_picture_.render_models(draw, boxes_, tile, frame(), shaders, has_relief(shot.project) ? own : features,
                                 is_draft);
  if (features.contains("SURROUNDINGS"))
    surroundings_picture_.render_surroundings(frame().aspect, shaders, features, is_draft);
  end_pass(stats, "scene");
}

void Scene::pose_actors(const Shot& shot, const Staging& staging, Shaders& shaders) {
  const Project& project = shot.project;
  const size_t gone = std::erase_if(actors_, [&](const auto& entry) {
    const auto subject = std::ranges::find(project.subjects, entry.first, &Subject::name);
    return subject == project.subjects.end() || subject->model != entry.second.source();
  });
  if (gone > 0) {
    occlusion_scale_ = {};
    shadowing_.clear();
  }
  cast_.clear();
  for (std::vector<Carrier>* models : {&shown_, &solid_, &casting_}) models->clear();
  for (size_t i = 0; i < project.subjects.size(); ++i) {
    const Subject& subject = project.subjects[i];
    Actor& actor = actors_.try_emplace(subject.name, subject.model).first->second;
    cast_.push_back(&actor);
    if (!staging.now.stances[i].visible) continue;
    shown_.push_back({Body::kModel, i});
    const bool is_there = !shows_paint(shot.view) || is_solid(subject);
    if (is_there) solid_.push_back(shown_.back());
    if (is_there || subject.proxy != Proxy::kRemoved) casting_.push_back(shown_.back());
    actor.follow_guides(project.handwork, subject.name);
    actor.pose(staging.now.stances[i], staging.earlier.stances[i], shaders);
  }
}

glm::vec3 Scene::color_of(const Project& project, size_t subject) const {
  return subject == 0 && is_relit(project) ? usual_painted_color(project)
                                           : cast_[subject]->color(project.style.shading.bare);
}

Figures Scene::figures_in(const Project& project, const Staging& staging) const {
  Figures figures;
  for (size_t i = 0; i < cast_.size(); ++i) figures.color += color_of(project, i) / static_cast<float>(cast_.size());
  if (shown_.empty()) return figures;
  figures.size = 0;
  Box box;
  for (const auto& [body, subject] : shown_) {
    const glm::mat4& place = staging.now.stances[subject].scene_from_model;
    const float scale = glm::length(place[0]);
    figures.reach = std::max(figures.reach, glm::length(glm::vec3(place[3])) + scale * cast_[subject]->reach());
    figures.size = std::max(figures.size, scale);
    for (const glm::vec3 corner : cast_[subject]->box().corners()) box.add(moved(place, corner));
  }
  // By whole octaves, so that it seldom changes.
  if (const float radius = std::max(box.radius(), figures.size); radius <= 0.5F) {
    figures.radius = std::exp2(std::ceil(std::log2(radius)));
    figures.center = box.center();
  }
  return figures;
}

void Scene::set_frames(const Project& project, const Staging& staging, const Figures& figures) {
  gpu::FrameUniforms shared = frame_uniforms(project, staging, tile_, figures);
  shared.ground_map_from_view = glm::translate(glm::vec3(0.5F)) *
                                glm::scale(glm::vec3(0.5F / ground_map_reach(figures))) *
                                ground_map_from_stage(staging, figures) * shared.stage_from_view;
  frames_ = {for_body(shared, project, staging, Body::kBackdrop, 0),
             for_body(shared, project, staging, Body::kGround, 0)};
  uint32_t pieces = 0;
  for (size_t i = 0; i < cast_.size(); ++i) {
    gpu::FrameUniforms& frame = frames_.emplace_back(for_body(shared, project, staging, Body::kModel, i));
    frame.body_reach = cast_[i]->reach();
    frame.usual_color = color_of(project, i);
    frame.first_piece = pieces;
    pieces += static_cast<uint32_t>(cast_[i]->source()->mesh.pieces.size());
  }
  boxes_.clear();
  for (const auto& [body, subject] : shown_)
    boxes_.push_back({cast_[subject]->box(), frame_of({body, subject}).view_from_body});
}

void Scene::select(Carrier carrier, gl::Features& features) {
  selected_ = carrier;
  frame_uniforms_.set_uniforms(gpu::kFrameBlock, frame());
  features.erase("DEFORMED");
  features.erase("GUIDED");
  if (carrier.body != Body::kModel) return;
  cast_[carrier.subject]->bind(features);
  if (cast_[carrier.subject]->is_deformed()) features.insert("DEFORMED");
  if (actor().guides() != nullptr) features.insert("GUIDED");
}

GpuBody& Scene::body() {
  switch (selected_.body) {
    case Body::kBackdrop: return backdrop_ ? *backdrop_ : backdrop_.emplace(make_backdrop());
    case Body::kGround: return ground_ ? *ground_ : ground_.emplace(make_ground());
    case Body::kModel: break;
  }
  return cast_[selected_.subject]->body();
}

void Scene::draw_models(gl::Program& program, const gl::Features& features) {
  for_each_model(features, [&](const GpuModel& model, const gl::Features& own) { model.draw(program.with(own)); });
}

void Scene::draw_each(std::span<const Carrier> models, const gl::Features& features,
                      const std::function<void(GpuModel&, const gl::Features&)>& draw) {
  const Carrier before = selected_;
  gl::Features own = features;
  for (const Carrier model : models) {
    select(model, own);
    draw(body().model, own);
  }
  select(before, own);
}

std::vector<Scene::Placement> Scene::placements(const Staging& staging, const glm::mat4& map_from_stage) const {
  std::vector<Placement> all;
  for (const auto& [body, subject] : casting_) {
    const Stance& stance = staging.now.stances[subject];
    all.push_back({cast_[subject], stance.clips, stance.seconds, map_from_stage * stance.scene_from_model});
  }
  return all;
}

void Scene::bind_ground_occlusion(const Staging& staging, const Figures& figures) {
  std::vector<Placement> now = placements(staging, ground_map_from_stage(staging, figures));
  const glm::vec2 scale(ground_map_reach(figures), figures.size);
  if (now != occluding_ || scale != occlusion_scale_) {
    std::vector<Speck> specks;
    for (size_t i = 0; i < now.size(); ++i) cast_[casting_[i].subject]->add_specks(now[i].map, specks);
    const Volume<float> hidden = ground_occlusion(specks, scale.x, scale.y);
    if (ground_occlusion_.id() == 0)
      ground_occlusion_ = gl::Texture("ground's occlusion", GL_R16F, {hidden.size.x, hidden.size.z});
    ground_occlusion_.write(hidden.values);
    occluding_ = std::move(now);
    occlusion_scale_ = scale;
  }
  ground_occlusion_.bind(gpu::kGroundOcclusionUnit);
}

// The map is drawn by way of the view, whose rounding shows in it. So only a draft may take that of another view.
void Scene::render_shadow_map(const Staging& staging, Shaders& shaders, const gl::Features& features, bool is_draft,
                              const std::function<void()>& draw_more) {
  const auto is_near = [](const Placement& a, Placement b) {
    constexpr float kRounding = 1e-4F;
    return glm::all(glm::equal(a.map, std::exchange(b.map, a.map), kRounding)) && a == b;
  };
  std::vector<Placement> now = placements(staging, frame().shadow_from_view * staging.now.view_from_stage());
  if (shadow_map_.id() == 0) {
    gl::Texture map("shadow map", GL_DEPTH_COMPONENT32F, glm::ivec2(kShadowMapSide));
    map.compare_depths();
    shadow_target_ = gl::Framebuffer({nullptr}, &map);
    shadow_map_ = std::move(map);
  }
  if (!is_draft || now.empty() || casting_.size() < shown_.size() || !std::ranges::equal(now, shadowing_, is_near)) {
    shadowing_.clear();
    shadow_target_.bind();
    shadow_target_.clear_depth(1);
    draw_each(casting_, features,
              [&](const GpuModel& model, const gl::Features& own) { model.draw(shaders.shadow.with(own)); });
    if (draw_more) draw_more();
    shadowing_ = std::move(now);
  }
  shadow_map_.bind(gpu::kShadowUnit);
}

}  // namespace scumble
