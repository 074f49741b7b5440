#include "gl/texture.h"

#include <algorithm>
#include <bit>
#include <climits>
#include <vector>

#include "core/error.h"
#include "gl/driver.h"

namespace scumble::gl {
namespace {

GLsizei mipmap_count(glm::ivec2 size) {
  return static_cast<GLsizei>(std::bit_width(static_cast<unsigned>(std::max(size.x, size.y))));
}

}  // namespace

void Texture::create(const char* label, GLenum target, glm::ivec2 size) {
  GLuint name = 0;
  glCreateTextures(target, 1, &name);
  handle_ = Handle(name, [](GLuint dead) { glDeleteTextures(1, &dead); });
  glObjectLabel(GL_TEXTURE, name, -1, label);
  size_ = size;
}

Texture::Texture(const char* label, GLenum format, glm::ivec2 size, int samples) {
  create(label, samples > 1 ? GL_TEXTURE_2D_MULTISAMPLE : GL_TEXTURE_2D, size);
  if (samples > 1) {
    glTextureStorage2DMultisample(id(), samples, format, size.x, size.y, GL_TRUE);
  } else {
    glTextureStorage2D(id(), 1, format, size.x, size.y);
    glTextureParameteri(id(), GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    set_wrap(GL_CLAMP_TO_EDGE, GL_CLAMP_TO_EDGE);
  }
  check_errors();
}

void Texture::create_picture(const char* label, glm::ivec2 size, GLenum format, GLenum channels, GLenum type,
                             const void* pixels) {
  create(label, GL_TEXTURE_2D, size);
  glTextureStorage2D(id(), mipmap_count(size), format, size.x, size.y);
  check_errors();
  glPixelStorei(GL_UNPACK_ALIGNMENT, 2);  // a row of words may end halfway through four bytes
  glTextureSubImage2D(id(), 0, 0, 0, size.x, size.y, channels, type, pixels);
  glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
  if (format != GL_RGBA8) set_wrap(GL_CLAMP_TO_EDGE, GL_CLAMP_TO_EDGE);
  make_mipmaps();
}

Texture::Texture(const char* label, const Image& image) {
  create_picture(label, image.size, GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
}

Texture::Texture(const char* label, const Raster<glm::u16vec4>& picture) {
  create_picture(label, picture.size, GL_RGBA16, GL_RGBA, GL_UNSIGNED_SHORT, picture.pixels.data());
}

Texture::Texture(const char* label, const Raster<uint16_t>& reds) {
  create_picture(label, reds.size, GL_R16, GL_RED, GL_UNSIGNED_SHORT, reds.pixels.data());
}

Texture::Texture(const char* label, const FloatImage& picture) {
  create_picture(label, picture.size, GL_RGBA16F, GL_RGBA, GL_FLOAT, picture.pixels.data());
}

Texture Texture::layered(const char* label, glm::ivec2 size, int layers, bool has_mipmaps) {
  Texture texture;
  texture.create(label, GL_TEXTURE_2D_ARRAY, size);
  glTextureStorage3D(texture.id(), has_mipmaps ? mipmap_count(size) : 1, GL_RGBA8, size.x, size.y, layers);
  check_errors();
  return texture;
}

void Texture::copy_into_layer(const Texture& picture, int layer) const {
  glCopyImageSubData(picture.id(), GL_TEXTURE_2D, 0, 0, 0, 0, id(), GL_TEXTURE_2D_ARRAY, 0, 0, 0, layer, size_.x,
                     size_.y, 1);
}

void Texture::make_mipmaps() const {
  glGenerateTextureMipmap(id());
  glTextureParameteri(id(), GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
  check_errors();
}

void Texture::create_volume(const char* label, GLenum format, glm::ivec3 size) {
  create(label, GL_TEXTURE_3D, size);
  glTextureStorage3D(id(), 1, format, size.x, size.y, size.z);
  set_filter(GL_LINEAR);
  for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R})
    glTextureParameteri(id(), axis, GL_CLAMP_TO_EDGE);
  check_errors();
}

Texture::Texture(const char* label, glm::ivec3 size, std::span<const glm::vec4> values) {
  create_volume(label, GL_RGBA16F, size);
  glTextureSubImage3D(id(), 0, 0, 0, 0, size.x, size.y, size.z, GL_RGBA, GL_FLOAT, values.data());
}

Texture::Texture(const char* label, glm::ivec3 size) { create_volume(label, GL_RGBA8_SNORM, size); }

void Texture::write(int first_slice, std::span<const glm::i8vec4> slices) const {
  glTextureSubImage3D(id(), 0, 0, 0, first_slice, size_.x, size_.y, static_cast<int>(slices.size()) / size_.x / size_.y,
                      GL_RGBA, GL_BYTE, slices.data());
}

Texture::Texture(const char* label, const Buffer& buffer, GLenum format, size_t texel_bytes) {
  check_fits(label, buffer.bytes(), texel_bytes * limit(GL_MAX_TEXTURE_BUFFER_SIZE));
  create(label, GL_TEXTURE_BUFFER, {buffer.bytes() / texel_bytes, 1});
  glTextureBuffer(id(), format, buffer.id());
}

void Texture::set_filter(GLint filter, int level) const {
  glTextureParameteri(id(), GL_TEXTURE_MIN_FILTER, filter);
  glTextureParameteri(id(), GL_TEXTURE_MAG_FILTER, filter);
  glTextureParameteri(id(), GL_TEXTURE_BASE_LEVEL, level);
}

void Texture::set_wrap(GLint along_s, GLint along_t) const {
  glTextureParameteri(id(), GL_TEXTURE_WRAP_S, along_s);
  glTextureParameteri(id(), GL_TEXTURE_WRAP_T, along_t);
}

void Texture::compare_depths(bool compare) const {
  glTextureParameteri(id(), GL_TEXTURE_COMPARE_MODE, compare ? GL_COMPARE_REF_TO_TEXTURE : GL_NONE);
}

void Texture::write(const Image& image) const {
  glTextureSubImage2D(id(), 0, 0, 0, image.size.x, image.size.y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
}

void Texture::write(std::span<const float> reds) const {
  glTextureSubImage2D(id(), 0, 0, 0, size_.x, size_.y, GL_RED, GL_FLOAT, reds.data());
}

Image Texture::read() const {
  Image image(size_);
  read_into(image, {0, 0}, {0, 0}, size_);
  return image;
}

// OpenGL counts the bytes of one call in an int, and a few rows of a poster can exceed that.
void Texture::read_part(glm::ivec2 corner, glm::ivec2 size, GLenum type, int row_length, void* start) const {
  const ptrdiff_t row_bytes = ptrdiff_t{row_length} * (type == GL_FLOAT ? 16 : 4);
  const auto most_rows = static_cast<int>(INT_MAX / row_bytes);
  glPixelStorei(GL_PACK_ROW_LENGTH, row_length);
  for (int row = 0; row < size.y; row += most_rows) {
    glGetTextureSubImage(id(), 0, corner.x, corner.y + row, 0, size.x, std::min(size.y - row, most_rows), 1, GL_RGBA,
                         type, INT_MAX, static_cast<char*>(start) + row * row_bytes);
  }
  glPixelStorei(GL_PACK_ROW_LENGTH, 0);
  check_errors();
}

Framebuffer::Framebuffer(std::initializer_list<const Texture*> colors, const Texture* depth)
    : size_((depth != nullptr ? depth : std::data(colors)[colors.size() - 1])->size()) {
  GLuint name = 0;
  glCreateFramebuffers(1, &name);
  handle_ = Handle(name, [](GLuint dead) { glDeleteFramebuffers(1, &dead); });
  std::vector<GLenum> attachments;
  for (const Texture* color : colors) {
    attachments.push_back(color != nullptr ? GL_COLOR_ATTACHMENT0 + static_cast<GLenum>(attachments.size()) : GL_NONE);
    if (color != nullptr) glNamedFramebufferTexture(name, attachments.back(), color->id(), 0);
  }
  glNamedFramebufferDrawBuffers(name, static_cast<GLsizei>(attachments.size()), attachments.data());
  glNamedFramebufferReadBuffer(name, attachments.front());
  if (depth != nullptr) glNamedFramebufferTexture(name, GL_DEPTH_ATTACHMENT, depth->id(), 0);
  if (glCheckNamedFramebufferStatus(name, GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
    check_errors();
    throw Error("the graphics driver cannot draw a picture of {}x{}", size_.x, size_.y);
  }
}

void Framebuffer::bind() const {
  glBindFramebuffer(GL_FRAMEBUFFER, handle_.id());
  glViewport(0, 0, size_.x, size_.y);
}

void Framebuffer::clear(int attachment, glm::vec4 value) const {
  glClearNamedFramebufferfv(handle_.id(), GL_COLOR, attachment, &value.x);
}

void Framebuffer::clear_depth(float value) const { glClearNamedFramebufferfv(handle_.id(), GL_DEPTH, 0, &value); }

void Framebuffer::copy_into(const Framebuffer& target, glm::ivec2 corner) const {
  glBlitNamedFramebuffer(handle_.id(), target.handle_.id(), 0, 0, corner.x, corner.y, 0, 0, target.size_.x,
                         target.size_.y, GL_COLOR_BUFFER_BIT, GL_LINEAR);
}

}  // namespace scumble::gl
