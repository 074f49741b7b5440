#pragma once

#include <glm/vec4.hpp>

#include <string>
#include <string_view>
#include <vector>

#include "gl/handle.h"

namespace scumble::gl {

// Shaders from shaders/, whose endings give their stages. They are built at first use, so that start-up pays only for
// what the picture needs.
class Program {
 public:
  explicit Program(std::string_view compute) : files_{compute} {}

  // `defines` is GLSL that goes before both shaders.
  Program(std::string_view vertex, std::string_view fragment, std::string defines = "")
      : files_{vertex, fragment}, defines_(std::move(defines)) {}

  GLuint id();
  void use() { glUseProgram(id()); }

  void set(const char* name, GLuint value) { glProgramUniform1ui(id(), location(name), value); }
  void set(const char* name, float value) { glProgramUniform1f(id(), location(name), value); }
  void set(const char* name, glm::vec4 value) { glProgramUniform4fv(id(), location(name), 1, &value.x); }

  // Runs at least that many invocations of a compute shader, and a barrier after them.
  void dispatch(size_t invocations);

 private:
  GLint location(const char* name) { return glGetUniformLocation(id(), name); }

  std::vector<std::string_view> files_;
  std::string defines_;
  Handle handle_;
};

}  // namespace scumble::gl
