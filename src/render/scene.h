#pragma once

#include <optional>

#include "render/actor.h"
#include "render/frame_stats.h"
#include "render/frame_uniforms.h"
#include "render/relighting.h"
#include "render/scene_picture.h"

namespace scumble {

// A thing that carries paint: the backdrop, the ground, or one of the project's models.
struct Carrier {
  Body body;
  size_t subject = 0;
};

// What all the layers of a frame share: the bodies in their poses, the light, and the scene's pictures.
class Scene {
 public:
  // `features` are the frame's and all its layers'. `draw_more_shadows` is called while the shadow map is bound.
  void prepare(const Shot& shot, const Tile& tile, const gl::Features& features, Shaders& shaders, FrameStats* stats,
               bool is_draft = false, const std::function<void()>& draw_more_shadows = {});

  // The models that are in the scene's pictures. In a painting, that leaves out proxies that are not solid.
  const std::vector<Carrier>& models() const { return solid_; }
  const std::vector<Carrier>& visible_models() const { return shown_; }

  // Sets the uniforms and textures for painting on it. Adds what its shaders need to the features.
  void select(Carrier carrier, gl::Features& features);
  const gpu::FrameUniforms& frame() const { return frame_of(selected_); }
  GpuBody& body();
  Actor& actor() { return *cast_[selected_.subject]; }
  Actor& actor(size_t subject) { return *cast_[subject]; }
  const GpuModel& model(size_t subject) { return cast_[subject]->body().model; }
  ScenePicture& picture() { return selected_.body == Body::kModel ? model_picture_ : surroundings_picture_; }
  const Relighting& relighting() const { return relighting_; }
  const Tile& tile() const { return tile_; }

  // All of models(), with the depth test. The selection stays as it was.
  void draw_models(gl::Program& program, const gl::Features& features);

  // The same, for any way of drawing them. It gets the features with each model's own.
  void for_each_model(const gl::Features& features, const std::function<void(GpuModel&, const gl::Features&)>& draw) {
    draw_each(solid_, features, draw);
  }

  // Of the selected model.
  Bounds model_bounds() const {
    return picture_bounds(std::array{ViewBox{cast_[selected_.subject]->box(), frame().view_from_body}}, frame());
  }

  // Outside these, the models cast no shadow on the ground.
  Bounds ground_shadow() const { return shadow_bounds(boxes_, frames_.front()); }

  // The same, in the shadow map.
  Bounds shadow_on_map() const { return shadow_map_bounds(boxes_, frames_.front()); }

 private:
  // A visible model in its pose, under a map. What is made from the models lasts while these do.
  struct Placement {
    const Actor* actor;
    std::vector<uint32_t> clips;
    double seconds;
    glm::mat4 map;
    bool operator==(const Placement&) const = default;
  };

  void draw_each(std::span<const Carrier> models, const gl::Features& features,
                 const std::function<void(GpuModel&, const gl::Features&)>& draw);
  std::vector<Placement> placements(const Staging& staging, const glm::mat4& map_from_stage) const;
  const gpu::FrameUniforms& frame_of(Carrier carrier) const {
    return frames_[static_cast<size_t>(carrier.body) + carrier.subject];
  }
  void pose_actors(const Shot& shot, const Staging& staging, Shaders& shaders);
  glm::vec3 color_of(const Project& project, size_t subject) const;
  Figures figures_in(const Project& project, const Staging& staging) const;
  void set_frames(const Project& project, const Staging& staging, const Figures& figures);
  void bind_ground_occlusion(const Staging& staging, const Figures& figures);
  void render_shadow_map(const Staging& staging, Shaders& shaders, const gl::Features& features, bool is_draft,
                         const std::function<void()>& draw_more);

  std::map<std::string, Actor> actors_;  // by the subject's name
  std::vector<Actor*> cast_;             // for each subject
  std::vector<Carrier> shown_;
  std::vector<Carrier> solid_;
  std::vector<Carrier> casting_;  // those whose meshes cast shadows
  std::optional<GpuBody> backdrop_;
  std::optional<GpuBody> ground_;
  Tile tile_{};

  Carrier selected_{Body::kBackdrop};
  std::vector<gpu::FrameUniforms> frames_;  // the backdrop's, the ground's, and then each subject's

  std::vector<ViewBox> boxes_;
  gl::Buffer frame_uniforms_{"frame uniforms", 0};

  gl::Texture ground_occlusion_;
  std::vector<Placement> occluding_;
  glm::vec2 occlusion_scale_{0};  // its reach, and the figures' size
  std::vector<Placement> shadowing_;
  gl::Texture shadow_map_;
  gl::Framebuffer shadow_target_;
  Relighting relighting_;
  ScenePicture model_picture_;
  ScenePicture surroundings_picture_;
};

}  // namespace scumble
