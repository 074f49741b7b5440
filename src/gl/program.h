#pragma once

#include <glm/vec4.hpp>

#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "gl/buffer.h"

namespace scumble::gl {

// Names that a shader tests with #ifdef. A software driver runs both sides of a branch, so work is left out this way.
using Features = std::set<std::string_view>;

// Shaders from shaders/, whose endings give their stages. They are built at first use, so that start-up pays only for
// what the picture needs.
class Program {
 public:
  explicit Program(std::string_view compute) : files_{compute} {}

  Program(std::string_view vertex, std::string_view fragment) : files_{vertex, fragment} {}

  // The build that defines those of the features which its source names. It lasts as long as this program.
  Program& with(const Features& features);

  GLuint id();
  void use() { glUseProgram(id()); }

  void set(const char* name, GLuint value) { glProgramUniform1ui(id(), location(name), value); }
  void set(const char* name, float value) { glProgramUniform1f(id(), location(name), value); }
  void set(const char* name, glm::vec4 value) { glProgramUniform4fv(id(), location(name), 1, &value.x); }
  void set(const char* name, std::span<const glm::vec4> values) {
    glProgramUniform4fv(id(), location(name), static_cast<GLsizei>(values.size()), &values.front().x);
  }

  // Runs at least that many invocations of a compute shader, and a barrier after them.
  void dispatch(size_t invocations);

  // The same, for as many groups as the buffer says at that offset.
  void dispatch(const Buffer& commands, size_t offset);

 private:
  GLint location(const char* name) { return glGetUniformLocation(id(), name); }

  std::vector<std::string_view> files_;
  std::string defines_;
  Handle handle_;
  std::set<std::string, std::less<>> tested_names_;
  std::map<std::string, std::unique_ptr<Program>> builds_;  // by their defines
};

}  // namespace scumble::gl
