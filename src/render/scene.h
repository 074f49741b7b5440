#pragma once

#include <optional>

#include "render/bodies.h"
#include "render/frame_stats.h"
#include "render/scene_picture.h"
#include "shaders/shared.h"

namespace scumble {

// What all the layers of a frame share: the bodies, the light, the model's fields and the scene's pictures.
// It is made for one model, and works each thing out when a frame first needs it.
class Scene {
 public:
  explicit Scene(const std::shared_ptr<const Model>& model) : model_(model) {}

  // `features` are the frame's and all its layers'. Leaves the model selected.
  void prepare(const Project& project, glm::ivec2 size, const gl::Features& features, Shaders& shaders,
               FrameStats* stats);

  // Sets the frame's uniforms for painting on it.
  void select(Body body);
  const gpu::FrameUniforms& frame() const { return frames_[static_cast<size_t>(selected_)]; }
  GpuBody& body();
  const ScenePicture& picture() const { return selected_ == Body::kModel ? model_picture_ : surroundings_picture_; }

  Bounds ground_shadow() const { return shadow_bounds(model().source()->mesh, frames_.back()); }
  const GpuModel& model() const { return model_.model; }

 private:
  void bind_fields(const gl::Features& features);
  void render_shadow_map(Shaders& shaders, const gl::Features& features);

  GpuBody model_;
  std::optional<GpuBody> backdrop_;
  std::optional<GpuBody> ground_;
  Body selected_ = Body::kModel;
  std::array<gpu::FrameUniforms, kBodies.size()> frames_{};
  gl::Buffer frame_uniforms_{"frame uniforms", 0};

  std::optional<Color> measured_bare_;
  glm::vec3 model_color_{0};

  gpu::VolumeUniforms volumes_{};
  gl::Buffer volume_uniforms_{"volume uniforms", 0};
  std::array<gl::Texture, 2> form_;
  gl::Texture occlusion_;
  gl::Texture shadow_map_;
  gl::Framebuffer shadow_target_;
  ScenePicture model_picture_;
  ScenePicture surroundings_picture_;
};

}  // namespace scumble
