#pragma once

#include "render/control_paintings.h"
#include "render/gpu_relief.h"
#include "render/render_targets.h"

namespace scumble {

// What a frame needs for coloured lights, control paintings and a relief.
class Relighting {
 public:
  // Binds it all. The frame's uniforms must be set, and the framebuffer may change.
  void prepare(const Shot& shot, glm::ivec2 size, const gl::Features& features, Shaders& shaders);

 private:
  void cast_depth_shadows(const Project& project, gpu::RelightUniforms uniforms, glm::ivec2 size, Shaders& shaders);

  std::optional<ControlPaintings> paintings_;
  std::optional<GpuRelief> relief_;
  gl::Buffer uniforms_{"relight uniforms", 0};
  gl::Texture open_;
  gl::Texture glow_;
  gl::Framebuffer shadows_;
  Target softened_;
};

}  // namespace scumble
