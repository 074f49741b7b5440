#include "render/render_targets.h"

#include "shaders/shared.h"

namespace scumble {

void Target::resize(const char* label, GLenum new_format, glm::ivec2 size) {
  if (texture.size() == size && format == new_format) return;
  gl::Texture fresh(label, new_format, size);
  framebuffer = gl::Framebuffer({&fresh});
  texture = std::move(fresh);
  format = new_format;
}

Blending::Blending(const gl::Framebuffer& target, Blend blend) {
  target.bind();
  glEnable(GL_BLEND);
  glBlendFuncSeparate(blend == Blend::kMultiply ? GL_DST_COLOR : GL_ONE,
                      blend == Blend::kScreen ? GL_ONE_MINUS_SRC_COLOR : GL_ONE_MINUS_SRC_ALPHA, GL_ONE,
                      GL_ONE_MINUS_SRC_ALPHA);
}

void RenderTargets::begin(const Project& project, glm::ivec2 size) {
  // Eight bits would leave the colour of faint paint to rounding, once it is divided by alpha.
  const bool transparent = project.output.transparent;
  canvas_.resize("canvas", transparent ? GL_RGBA16 : GL_RGBA8, size);
  background_ = glm::vec4(project.style.canvas.color.unit(), transparent ? 0 : 1);
  canvas().clear(0, background_);
}

const gl::Framebuffer& RenderTargets::begin_apart() {
  wet_.resize("wet paint", GL_RGBA8, canvas().size());
  wet_.framebuffer.clear(0, glm::vec4(0));
  return wet_.framebuffer;
}

void RenderTargets::blend_apart(Blend blend, Shaders& shaders, const gl::Features& features) const {
  wet_.texture.bind(gpu::kWetUnit);
  if (blend == Blend::kGlaze) {
    const Blending blending(canvas(), Blend::kMultiply);
    shaders.draw_fullscreen(shaders.glaze.with(features));
    return;
  }
  canvas().bind();
  canvas_.texture.bind(gpu::kColorUnit);
  glTextureBarrier();
  shaders.draw_fullscreen(shaders.pigment);
  glTextureBarrier();
}

void RenderTargets::draw_plain(const GpuModel& model, gl::Program& program) {
  constexpr int kSamples = 4;
  const glm::ivec2 size = canvas().size();
  if (samples_.size() != size || sample_format_ != canvas_.format) {
    gl::Texture samples("plain samples", canvas_.format, size, kSamples);
    sample_depths_ = gl::Texture("plain depths", GL_DEPTH_COMPONENT32F, size, kSamples);
    multisampled_ = gl::Framebuffer({&samples}, &sample_depths_);
    samples_ = std::move(samples);
    sample_format_ = canvas_.format;
  }
  multisampled_.bind();
  multisampled_.clear(0, background_);
  multisampled_.clear_depth(1);
  model.draw(program);
  multisampled_.copy_into(canvas(), size);
}

const gl::Texture& RenderTargets::finish(Shaders& shaders, const gl::Features& features) {
  if (!features.contains("TRANSPARENT") && !features.contains("PAPER")) return canvas_.texture;
  finished_.resize("picture", GL_RGBA8, canvas().size());
  finished_.framebuffer.bind();
  canvas_.texture.bind(gpu::kColorUnit);
  shaders.draw_fullscreen(shaders.finish.with(features));
  return finished_.texture;
}

}  // namespace scumble
