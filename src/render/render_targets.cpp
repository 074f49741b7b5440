#include "render/render_targets.h"

#include "shaders/shared.h"

namespace scumble {

void RenderTargets::Target::resize(const char* label, GLenum format, glm::ivec2 size) {
  if (texture.size() == size) return;
  gl::Texture fresh(label, format, size);
  framebuffer = gl::Framebuffer({&fresh});
  texture = std::move(fresh);
}

const gl::Framebuffer& RenderTargets::begin(const Project& project, glm::ivec2 size) {
  transparent_ = project.output.transparent;
  background_ = transparent_ ? glm::vec4(0) : glm::vec4(project.style.canvas.color.unit(), 1);
  picture_.resize("picture", GL_RGBA8, size);
  if (transparent_) deep_.resize("transparent paint", GL_RGBA16, size);
  canvas().clear(0, background_);
  return canvas();
}

void RenderTargets::draw_plain(const GpuModel& model, Shaders& shaders) {
  constexpr int kSamples = 4;
  const glm::ivec2 size = picture_.texture.size();
  if (samples_.size() != size || samples_are_deep_ != transparent_) {
    gl::Texture samples("plain samples", transparent_ ? GL_RGBA16 : GL_RGBA8, size, kSamples);
    sample_depths_ = gl::Texture("plain depths", GL_DEPTH_COMPONENT32F, size, kSamples);
    multisampled_ = gl::Framebuffer({&samples}, &sample_depths_);
    samples_ = std::move(samples);
    samples_are_deep_ = transparent_;
  }
  multisampled_.bind();
  multisampled_.clear(0, background_);
  multisampled_.clear_depth(1);
  model.draw(shaders.plain);
  multisampled_.copy_into(canvas());
}

const gl::Texture& RenderTargets::finish(Shaders& shaders) const {
  if (transparent_) {
    picture_.framebuffer.bind();
    deep_.texture.bind(gpu::kColorUnit);
    shaders.draw_fullscreen(shaders.straighten);
  }
  return picture_.texture;
}

}  // namespace scumble
