#pragma once

#include <span>

#include "gl/handle.h"

namespace scumble::gl {

class Buffer {
 public:
  Buffer() = default;
  Buffer(const char* label, size_t bytes, const void* data = nullptr);
  template <class T>
  Buffer(const char* label, std::span<const T> items) : Buffer(label, items.size_bytes(), items.data()) {}

  GLuint id() const { return handle_.id(); }
  size_t bytes() const { return bytes_; }

  // Throws Error if the driver's storage blocks are too small for it.
  void bind_storage(GLuint binding) const;
  void bind_storage(GLuint binding, size_t start, size_t most_bytes) const;

  void copy_from(const Buffer& source, size_t bytes) const;

  // Replaces the contents, without waiting for draws that still read the old ones.
  template <class Block>
  void set_uniforms(GLuint binding, const Block& block) const {
    glNamedBufferData(id(), sizeof block, &block, GL_STREAM_DRAW);
    glBindBufferBase(GL_UNIFORM_BUFFER, binding, id());
  }

  // The same for a storage block, which must not be empty. It goes by the target and not by name, or llvmpipe would not
  // know that fragments are still to read the old contents.
  template <class T>
  void set_storage(GLuint binding, std::span<const T> items) const {
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, binding, id());
    glBufferData(GL_SHADER_STORAGE_BUFFER, static_cast<GLsizeiptr>(items.size_bytes()), items.data(), GL_STREAM_DRAW);
  }

  template <class T>
  void write(size_t offset, std::span<const T> items) const {
    glNamedBufferSubData(id(), static_cast<GLintptr>(offset), static_cast<GLsizeiptr>(items.size_bytes()),
                         items.data());
  }

  // Waits for the GPU.
  template <class T>
  void read(size_t offset, std::span<T> items) const {
    glGetNamedBufferSubData(id(), static_cast<GLintptr>(offset), static_cast<GLsizeiptr>(items.size_bytes()),
                            items.data());
  }

 private:
  Handle handle_;
  const char* label_ = "";
  size_t bytes_ = 0;
};

// OpenGL takes an offset into a bound buffer as a pointer.
inline const void* byte_offset(size_t bytes) {
  return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr)
}

// Shaders fetch their own vertices, so all that a vertex array holds is the indices.
class VertexArray {
 public:
  VertexArray();
  void bind() const { glBindVertexArray(handle_.id()); }
  void bind(const Buffer& indices) const;

 private:
  Handle handle_;
};

}  // namespace scumble::gl
