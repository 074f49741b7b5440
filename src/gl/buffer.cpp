#include "gl/buffer.h"

#include <algorithm>

#include "gl/driver.h"

namespace scumble::gl {

Buffer::Buffer(const char* label, size_t bytes, const void* data) : label_(label), bytes_(bytes) {
  GLuint name = 0;
  glCreateBuffers(1, &name);
  handle_ = Handle(name, [](GLuint dead) { glDeleteBuffers(1, &dead); });
  glObjectLabel(GL_BUFFER, name, -1, label);
  glNamedBufferData(name, static_cast<GLsizeiptr>(bytes), data, GL_STATIC_DRAW);
  check_errors();
}

void Buffer::bind_storage(GLuint binding) const {
  check_fits(label_, bytes_, limit(GL_MAX_SHADER_STORAGE_BLOCK_SIZE));
  glBindBufferBase(GL_SHADER_STORAGE_BUFFER, binding, id());
}

void Buffer::bind_storage(GLuint binding, size_t start, size_t most_bytes) const {
  const size_t bytes = std::min(most_bytes, bytes_ - start);
  check_fits(label_, bytes, limit(GL_MAX_SHADER_STORAGE_BLOCK_SIZE));
  glBindBufferRange(GL_SHADER_STORAGE_BUFFER, binding, id(), static_cast<GLintptr>(start),
                    static_cast<GLsizeiptr>(bytes));
}

void Buffer::copy_from(const Buffer& source, size_t bytes) const {
  if (bytes > 0) glCopyNamedBufferSubData(source.id(), id(), 0, 0, static_cast<GLsizeiptr>(bytes));
}

VertexArray::VertexArray() {
  GLuint name = 0;
  glCreateVertexArrays(1, &name);
  handle_ = Handle(name, [](GLuint dead) { glDeleteVertexArrays(1, &dead); });
}

void VertexArray::bind(const Buffer& indices) const {
  glVertexArrayElementBuffer(handle_.id(), indices.id());
  bind();
}

}  // namespace scumble::gl
