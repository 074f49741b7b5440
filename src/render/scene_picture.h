#pragma once

#include <array>

#include "render/gpu_model.h"
#include "render/shaders.h"

namespace scumble {

// The shaded model, or its surroundings, with facts about each pixel (shaders/scene_outputs.glsl) at several degrees of
// blur. Strokes probe it for borders and detail, and fills show it. The blurred levels have the same size for any
// output, so a preview and a poster get the same strokes.
class ScenePicture {
 public:
  // The frame's uniforms must be set. The model's depth and pieces are left bound.
  void render_model(const GpuModel& model, glm::ivec2 size, float aspect, Shaders& shaders,
                    const gl::Features& features);
  void render_surroundings(float aspect, Shaders& shaders, const gl::Features& features);

  // The level whose texels are nearest to that size, in picture heights. 0 gives the sharpest.
  void bind(float texel) const;

 private:
  struct Level {
    Level() = default;
    Level(glm::ivec2 size, const gl::Texture* pieces, const gl::Texture* depth);
    void bind() const;

    gl::Texture color;
    gl::Texture region;
    gl::Texture facts;
    gl::Framebuffer framebuffer;
  };

  void resize(size_t level, float aspect);
  void shrink(size_t first, float aspect, Shaders& shaders);

  gl::Texture depth_;
  gl::Texture pieces_;
  std::array<Level, 5> levels_;  // of the output's size, and then each half the one before
  size_t sharpest_ = 0;
};

}  // namespace scumble
