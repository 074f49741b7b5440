#pragma once

#include <array>

#include "geometry/box.h"
#include "render/shaders.h"
#include "shaders/shared.h"

namespace scumble {

// A box round a model.
struct ViewBox {
  Box box;
  glm::mat4 view_from_box;
};

// Outside these, nothing in the boxes shows.
Bounds picture_bounds(std::span<const ViewBox> boxes, const gpu::FrameUniforms& frame);

// Outside these, what is in the boxes casts no shadow on the ground.
Bounds shadow_bounds(std::span<const ViewBox> boxes, const gpu::FrameUniforms& frame);

// The same in the shadow map, in which the ground lies behind them.
Bounds shadow_map_bounds(std::span<const ViewBox> boxes, const gpu::FrameUniforms& frame);

// The shaded model, or its surroundings, with facts about each pixel (shaders/scene_outputs.glsl) at several degrees of
// blur. Strokes probe it for borders and detail, and fills show it. The blurred levels have the same size for any
// output, so a preview and a poster get the same strokes.
class ScenePicture {
 public:
  // The frame's uniforms must be set. The models' depth and pieces are left bound, at the tile's size.
  // A draft does without the sharpest level.
  void render_models(const DrawModels& draw, std::span<const ViewBox> boxes, const Tile& tile,
                     const gpu::FrameUniforms& frame, Shaders& shaders, const gl::Features& features, bool is_draft);
  void render_surroundings(float aspect, Shaders& shaders, const gl::Features& features, bool is_draft);

  // The level whose texels are nearest to that size, in picture heights.
  void bind(float texel) const;

  // That level, blurred `enlarged` times as much. It blends two, so that strokes do not jump as they grow.
  void bind_enlarged(float texel, float enlarged, Shaders& shaders);

  // At the tile's size. Only a frame with the feature CRISP has it.
  void bind_crisp() const { levels_[0].bind(); }

  // For a pass that reads shaders/surfaces.glsl. It cannot test against the scene's depth as well.
  void with_surfaces(const std::function<void()>& draw) const { surfaces_.read(draw); }

  // Its alpha is 1 where there is a model, and else 0.
  const gl::Texture& surface_colors() const { return surfaces_.colors; }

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
    void draw(const DrawModels& models, glm::ivec2 size, Shaders& shaders, const gl::Features& features);
    void read(const std::function<void()>& draw) const;
    void light(Level& level, glm::ivec2 size, const Bounds& bounds, Shaders& shaders,
               const gl::Features& features) const;

    gl::Texture colors;
    gl::Texture normals;
    gl::Texture pieces;
    gl::Texture occlusion;
    gl::Texture rests;
    gl::Texture turns;
    gl::Texture paintings;
    gl::Texture depth;
    GLenum normals_format = GL_NONE;
  };

  float level_for(float texel, float enlarged) const;
  void shrink(size_t first, float aspect, Shaders& shaders);

  Surfaces surfaces_;
  Surfaces survey_;              // of the whole picture, when the frame is one tile of it
  std::array<Level, 5> levels_;  // of the output's size; then of 360 rows, and each half the one before
  std::array<Level, 4> blends_;  // of each with the next
  float blended_level_ = 0;      // the last that was made in this frame
  size_t sharpest_ = 1;
  Bounds bounds_;
};

}  // namespace scumble
