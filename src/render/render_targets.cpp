#include "render/render_targets.h"

#include <utility>

#include "render/features.h"
#include "shaders/shared.h"

namespace scumble {

void Target::resize(const char* label, GLenum new_format, glm::ivec2 size) {
  if (texture.size() == size && format == new_format) return;
  gl::Texture fresh(label, new_format, size);
  framebuffer = gl::Framebuffer({&fresh});
  texture = std::move(fresh);
  format = new_format;
}

void DepthTarget::begin(const char* label, glm::ivec2 size) {
  if (framebuffer.size() != size) {
    framebuffer = {};
    color = gl::Texture(label, GL_RGBA8, size);
    depth = gl::Texture(label, GL_DEPTH_COMPONENT32F, size);
    depth.compare_depths();
    framebuffer = gl::Framebuffer({&color}, &depth);
  }
  framebuffer.bind();
  framebuffer.clear(0, glm::vec4(0));
  framebuffer.clear_depth(1);
}

void SampledTarget::draw_into(const Target& picture, int samples, glm::vec4 background,
                              const std::function<void()>& draw) {
  const glm::ivec2 size = picture.framebuffer.size();
  if (colors_.size() != size || format_ != std::pair(picture.format, samples)) {
    gl::Texture colors("samples' colours", picture.format, size, samples);
    depths_ = gl::Texture("samples' depths", GL_DEPTH_COMPONENT32F, size, samples);
    framebuffer_ = gl::Framebuffer({&colors}, &depths_);
    colors_ = std::move(colors);
    format_ = {picture.format, samples};
  }
  framebuffer_.bind();
  framebuffer_.clear(0, background);
  framebuffer_.clear_depth(1);
  draw();
  framebuffer_.copy_into(picture.framebuffer, size);
}

Blending::Blending(const gl::Framebuffer& target, Blend blend) {
  target.bind();
  glEnable(GL_BLEND);
  glBlendFuncSeparate(blend == Blend::kMultiply ? GL_DST_COLOR : GL_ONE,
                      blend == Blend::kScreen ? GL_ONE_MINUS_SRC_COLOR : GL_ONE_MINUS_SRC_ALPHA, GL_ONE,
                      GL_ONE_MINUS_SRC_ALPHA);
}

void RenderTargets::begin(const Shot& shot, glm::ivec2 size, Precision precision) {
  const Project& project = shot.project;
  format_ = precision == Precision::kBytes ? GL_RGBA8 : GL_RGBA16;
  if (precision == Precision::kFloats && shows_data(shot.view)) format_ = GL_RGBA32F;
  // Eight bits would leave the colour of faint paint to rounding, once it is divided by alpha.
  const bool transparent = is_on_clear(shot) && !shows_data(shot.view);
  canvas_.resize("canvas", transparent ? GL_RGBA16 : format_, size);
  background_ = glm::vec4(project.style.canvas.color.unit(), transparent ? 0 : 1);
  canvas().clear(0, background_);
  has_kept_ = false;
}

void RenderTargets::rewind() {
  kept_.resize("kept canvas", canvas_.format, canvas().size());
  if (std::exchange(has_kept_, true)) {
    kept_.framebuffer.copy_into(canvas(), canvas().size());
  } else {
    canvas().copy_into(kept_.framebuffer, canvas().size());
  }
}

const gl::Framebuffer& RenderTargets::begin_apart() {
  wet_.resize("wet paint", format_, canvas().size());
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

const gl::Texture& RenderTargets::finish(Shaders& shaders, const gl::Features& features) {
  if (!features.contains("TRANSPARENT") && !features.contains("PAPER")) return canvas_.texture;
  finished_.resize("picture", format_, canvas().size());
  finished_.framebuffer.bind();
  canvas_.texture.bind(gpu::kColorUnit);
  shaders.draw_fullscreen(shaders.finish.with(features));
  return finished_.texture;
}

}  // namespace scumble
