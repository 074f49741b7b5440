#include "render/exposure.h"

#include "shaders/shared.h"

namespace scumble {

void Exposure::begin(glm::ivec2 size) {
  sum_.resize("exposure", GL_RGBA32F, size);
  sum_.framebuffer.clear(0, glm::vec4(0));
}

void Exposure::add(const gl::Texture& picture, int supersample, float weight) {
  gather_.set("supersample", static_cast<GLuint>(supersample));
  gather_.set("weight", weight);
  picture.bind(gpu::kColorUnit);
  const Blending blending(sum_.framebuffer, Blend::kNormal);
  glBlendFunc(GL_ONE, GL_ONE);
  draw_fullscreen(gather_, no_vertices_);
}

const gl::Texture& Exposure::finish() {
  sum_.framebuffer.bind();
  sum_.texture.bind(gpu::kColorUnit);
  glTextureBarrier();
  draw_fullscreen(straighten_, no_vertices_);
  return sum_.texture;
}

}  // namespace scumble
