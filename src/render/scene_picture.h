#pragma once

#include <array>

#include "render/gpu_model.h"
#include "render/shaders.h"
#include "shaders/shared.h"

namespace scumble {

// Outside these, the model casts no shadow on the ground. The frame must be the model's.
Bounds shadow_bounds(const Mesh& mesh, const gpu::FrameUniforms& frame);

// The shaded model, or its surroundings, with facts about each pixel (shaders/scene_outputs.glsl) at several degrees of
// blur. Strokes probe it for borders and detail, and fills show it. The blurred levels have the same size for any
// output, so a preview and a poster get the same strokes.
class ScenePicture {
 public:
  // The frame's uniforms must be set. The model's depth and pieces are left bound, at the output's size.
  void render_model(const GpuModel& model, glm::ivec2 size, const gpu::FrameUniforms& frame, Shaders& shaders,
                    const gl::Features& features);
  void render_surroundings(float aspect, Shaders& shaders, const gl::Features& features);

  // The level whose texels are nearest to that size, in picture heights.
  void bind(float texel) const;

  // At the output's size. Only a frame with the feature CRISP has it.
  void bind_crisp() const { levels_[0].bind(); }

  // It shows nothing outside these, but for its blur.
  const Bounds& bounds() const { return bounds_; }

 private:
  struct Level {
    void begin(glm::ivec2 size);
    void bind() const;

    gl::Texture color;
    gl::Texture region;
    gl::Texture facts;
    gl::Framebuffer framebuffer;
  };

  // What shaders/scene_model.frag writes.
  struct Surfaces {
    explicit Surfaces(glm::ivec2 size);

    gl::Texture colors;
    gl::Texture normals;
    gl::Texture pieces;
    gl::Texture depth;
    gl::Framebuffer without_pieces;
    gl::Framebuffer with_pieces;
  };

  void draw_surfaces(const GpuModel& model, glm::ivec2 size, Shaders& shaders, const gl::Features& features);
  void shrink(size_t first, float aspect, Shaders& shaders);

  std::unique_ptr<Surfaces> surfaces_;
  std::array<Level, 5> levels_;  // of the output's size; then of 360 rows, and each half the one before
  size_t sharpest_ = 1;
  Bounds bounds_;
};

}  // namespace scumble
