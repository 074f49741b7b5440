#pragma once

#include "project/project.h"
#include "render/gpu_model.h"
#include "render/shaders.h"

namespace scumble {

// The picture being painted. Paint is premultiplied until finish().
class RenderTargets {
 public:
  // Clears to the background, or to nothing if the output is transparent.
  const gl::Framebuffer& begin(const Project& project, glm::ivec2 size);

  // Replaces the picture by the shaded model, with smooth edges.
  void draw_plain(const GpuModel& model, Shaders& shaders);

  // Eight bits, with straight alpha.
  const gl::Texture& finish(Shaders& shaders) const;

 private:
  struct Target {
    void resize(const char* label, GLenum format, glm::ivec2 size);
    gl::Texture texture;
    gl::Framebuffer framebuffer;
  };

  const gl::Framebuffer& canvas() const { return transparent_ ? deep_.framebuffer : picture_.framebuffer; }

  Target picture_;
  Target deep_;  // eight bits would leave the colour of faint paint to rounding, once it is divided by alpha
  bool transparent_ = false;
  glm::vec4 background_{0};

  gl::Texture samples_;
  gl::Texture sample_depths_;
  gl::Framebuffer multisampled_;
  bool samples_are_deep_ = false;
};

}  // namespace scumble
