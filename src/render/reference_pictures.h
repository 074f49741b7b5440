#pragma once

#include "project/layer.h"

#include "render/shaders.h"

namespace scumble {

// Their size follows the strokes and not the output, so a preview and a poster get the same strokes.
glm::ivec2 reference_size(const Layer& layer, glm::ivec2 output_size);

// A layer's colour, size and orientation pictures, with the depth that tells whose they are.
class ReferencePictures {
 public:
  // Renders, grows and blurs them, and leaves them bound. The frame's and the layer's uniforms must be set.
  void render(const DrawModels& draw, const Layer& layer, glm::ivec2 size, Shaders& shaders,
              const gl::Features& features);

 private:
  struct Set {
    Set() = default;
    Set(glm::ivec2 extent, const gl::Texture* depth_buffer);
    void begin_drawing() const;
    void bind_textures() const;

    gl::Texture color;
    gl::Texture size;
    gl::Texture orientation;
    gl::Texture depths;
    gl::Framebuffer all;
    gl::Framebuffer orientation_only;
  };

  gl::Texture depth_buffer_;
  std::array<Set, 2> sets_;  // each round of blur reads one and writes the other
};

}  // namespace scumble
