#pragma once

#include <glm/ext/vector_int4_sized.hpp>
#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include <initializer_list>

#include "core/image.h"
#include "gl/buffer.h"

namespace scumble::gl {

class Texture {
 public:
  Texture() = default;

  // Blank, with one level. It is read with a linear filter, clamped at its edges.
  Texture(const char* label, GLenum format, glm::ivec2 size, int samples = 1);

  // A picture that repeats, with mipmaps. Row 0 is at t = 0.
  Texture(const char* label, const Image& image);

  // The same, of words or of half floats, but clamped at its edges.
  Texture(const char* label, const Raster<glm::u16vec4>& picture);
  Texture(const char* label, const Raster<uint16_t>& reds);
  Texture(const char* label, const FloatImage& picture);

  // That many pictures, blank.
  static Texture layered(const char* label, glm::ivec2 size, int layers, bool has_mipmaps);

  // A volume of half floats, x first. It is read with a linear filter, clamped at its sides.
  Texture(const char* label, glm::ivec3 size, std::span<const glm::vec4> values);

  // The same, of signed bytes, and blank.
  Texture(const char* label, glm::ivec3 size);

  // A buffer, as a row of texels. Throws Error if the driver allows no row so long.
  Texture(const char* label, const Buffer& buffer, GLenum format, size_t texel_bytes);

  GLuint id() const { return handle_.id(); }
  glm::ivec2 size() const { return size_; }
  void bind(GLuint unit) const { glBindTextureUnit(unit, id()); }

  // For both shrinking and enlarging. It reads that one level of its mipmaps.
  void set_filter(GLint filter, int level = 0) const;

  void set_wrap(GLint along_s, GLint along_t) const;

  // Makes a depth texture give the share of texels that are no nearer than a reference.
  void compare_depths(bool compare = true) const;

  void write(const Image& image) const;
  void write(std::span<const float> reds) const;
  void write(int first_slice, std::span<const glm::i8vec4> slices) const;

  // The picture must have this one's size and format. make_mipmaps() follows the last.
  void copy_into_layer(const Texture& picture, int layer) const;
  void make_mipmaps() const;

  // In place of a blend of two, which takes a software driver twice as long.
  void use_nearest_mipmap() const { glTextureParameteri(id(), GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST); }

  // Waits for the GPU.
  Image read() const;

  // The same, for a part of it, into that place of a picture.
  template <class Value>
  void read_into(Raster<Value>& picture, glm::ivec2 place, glm::ivec2 corner, glm::ivec2 size) const {
    read_part(corner, size, std::is_same_v<Value, Pixel> ? GL_UNSIGNED_BYTE : GL_FLOAT, picture.size.x,
              &picture.at(place.x, place.y));
  }

 private:
  void create(const char* label, GLenum target, glm::ivec2 size);
  void create_picture(const char* label, glm::ivec2 size, GLenum format, GLenum channels, GLenum type,
                      const void* pixels);
  void create_volume(const char* label, GLenum format, glm::ivec3 size);
  void read_part(glm::ivec2 corner, glm::ivec2 size, GLenum type, int row_length, void* start) const;

  Handle handle_;
  glm::ivec2 size_{0};
};

// Its textures must outlive it.
class Framebuffer {
 public:
  Framebuffer() = default;

  // A null colour leaves that output of the shader unused. Without a depth, the last may not be null.
  explicit Framebuffer(std::initializer_list<const Texture*> colors, const Texture* depth = nullptr);

  glm::ivec2 size() const { return size_; }

  // Also sets the viewport.
  void bind() const;
  void clear(int attachment, glm::vec4 value) const;
  void clear_depth(float value) const;

  // Stretches its corner of that size over the target, with a linear filter; or averages the samples of a multisampled
  // picture of the same size.
  void copy_into(const Framebuffer& target, glm::ivec2 corner) const;

 private:
  Handle handle_;
  glm::ivec2 size_{0};
};

}  // namespace scumble::gl
