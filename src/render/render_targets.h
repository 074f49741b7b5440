#pragma once

#include "project/shot.h"
#include "render/precision.h"
#include "render/shaders.h"

namespace scumble {

// A texture that can be drawn on.
struct Target {
  void resize(const char* label, GLenum new_format, glm::ivec2 size);
  GLenum format = GL_NONE;
  gl::Texture texture;
  gl::Framebuffer framebuffer;
};

// A target with a depth buffer that can be compared with.
struct DepthTarget {
  // Binds it, clear.
  void begin(const char* label, glm::ivec2 size);
  gl::Texture color;
  gl::Texture depth;
  gl::Framebuffer framebuffer;
};

// A target with a depth buffer and several samples to a pixel.
class SampledTarget {
 public:
  // Replaces the picture by what `draw` puts on that background.
  void draw_into(const Target& picture, int samples, glm::vec4 background, const std::function<void()>& draw);

 private:
  gl::Texture colors_;
  gl::Texture depths_;
  gl::Framebuffer framebuffer_;
  std::pair<GLenum, int> format_{GL_NONE, 0};
};

// Draws premultiplied paint on a framebuffer for as long as it lives.
class Blending {
 public:
  Blending(const gl::Framebuffer& target, Blend blend);
  Blending(const Blending&) = delete;
  Blending& operator=(const Blending&) = delete;
  ~Blending() { glDisable(GL_BLEND); }
};

// The picture being painted. Paint always lies on the canvas's colour, so that every blend has something to act on.
// In a transparent picture alpha counts the paint alone, and finish() takes the canvas out again.
class RenderTargets {
 public:
  void begin(const Shot& shot, glm::ivec2 size, Precision precision);
  const gl::Framebuffer& canvas() const { return canvas_.framebuffer; }

  // For a layer that is painted apart: a clear sheet to paint on, and then its blending into the picture.
  const gl::Framebuffer& begin_apart();
  void blend_apart(Blend blend, Shaders& shaders, const gl::Features& features) const;

  // Replaces the picture by what `draw` puts on a target that has a depth buffer, and that many samples to a pixel.
  void draw_with_depth(int samples, const std::function<void()>& draw) {
    samples_.draw_into(canvas_, samples, background_, draw);
  }

  // The first call after begin() keeps the canvas as it is, and later ones bring that back.
  void rewind();

  // With straight alpha.
  const gl::Texture& finish(Shaders& shaders, const gl::Features& features);

 private:
  Target canvas_;
  Target wet_;
  Target finished_;
  Target kept_;
  bool has_kept_ = false;
  glm::vec4 background_{0};
  GLenum format_ = GL_RGBA8;  // of the wet paint and the finished picture
  SampledTarget samples_;
};

}  // namespace scumble
