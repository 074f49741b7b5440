#pragma once

#include <glad/gl.h>

#include <utility>

namespace scumble::gl {

// Owns one OpenGL object. The context that made it must be current when it dies.
class Handle {
 public:
  using Destroy = void (*)(GLuint);

  Handle() = default;
  Handle(GLuint id, Destroy destroy) : id_(id), destroy_(destroy) {}
  Handle(Handle&& other) noexcept : id_(std::exchange(other.id_, 0)), destroy_(other.destroy_) {}
  Handle& operator=(Handle&& other) noexcept {
    std::swap(id_, other.id_);
    std::swap(destroy_, other.destroy_);
    return *this;
  }
  ~Handle() {
    if (id_ != 0) destroy_(id_);
  }

  GLuint id() const { return id_; }

 private:
  GLuint id_ = 0;
  Destroy destroy_ = nullptr;
};

}  // namespace scumble::gl
