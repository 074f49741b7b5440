#include "gl/program.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/embedded.h"
#include "core/error.h"
#include "core/text.h"
#include "gl/driver.h"

namespace scumble::gl {
namespace {

// Pastes in each #include once. A file's place in `included` is its number in the driver's messages.
// NOLINTNEXTLINE(misc-no-recursion): includes nest
void append_source(std::string_view file, std::vector<std::string_view>& included, std::string& source) {
  if (std::ranges::count(included, file) > 0) return;
  const auto text = find_embedded(fmt::format("shaders/{}", file));
  if (!text) throw Error("the shader {} is missing from this build", file);
  const size_t number = included.size();
  included.push_back(file);
  source += fmt::format("#line 1 {}\n", number);
  int next_line = 1;
  for (const std::string_view line : split(*text, '\n')) {
    ++next_line;
    if (line.starts_with("#include \"")) {
      append_source(split(line, '"')[1], included, source);
      source += fmt::format("#line {} {}", next_line, number);
    } else if (!line.starts_with("#version")) {
      source += line;
    }
    source += '\n';
  }
}

GLenum stage_of(std::string_view file) {
  if (file.ends_with(".vert")) return GL_VERTEX_SHADER;
  return file.ends_with(".frag") ? GL_FRAGMENT_SHADER : GL_COMPUTE_SHADER;
}

std::string log_of(GLuint object, PFNGLGETSHADERINFOLOGPROC get_log) {
  std::array<char, 2048> log{};
  get_log(object, log.size(), nullptr, log.data());
  return fmt::format("{}", fmt::join(split(trim(log.data()), '\n'), "; "));
}

Handle compile(std::string_view file, const std::string& defines) {
  std::string source = "#version 450\n" + defines + "\n";
  std::vector<std::string_view> included;
  append_source(file, included, source);
  Handle shader(glCreateShader(stage_of(file)), [](GLuint dead) { glDeleteShader(dead); });
  const char* text = source.c_str();
  glShaderSource(shader.id(), 1, &text, nullptr);
  glCompileShader(shader.id());
  GLint compiled = 0;
  glGetShaderiv(shader.id(), GL_COMPILE_STATUS, &compiled);
  if (compiled == GL_FALSE) {
    throw Error("the graphics driver refused the shader {}: {}", fmt::join(included, " + "),
                log_of(shader.id(), glGetShaderInfoLog));
  }
  return shader;
}

// The words on the lines that start with #if or #elif.
void add_tested_names(std::string_view file, std::set<std::string, std::less<>>& names) {
  std::string source;
  std::vector<std::string_view> included;
  append_source(file, included, source);
  std::ranges::replace_if(source, [](char letter) { return letter == '(' || letter == ')'; }, ' ');
  for (const std::string_view line : split(source, '\n')) {
    if (!line.starts_with("#if") && !line.starts_with("#elif")) continue;
    for (const std::string_view word : split(line, ' ')) names.emplace(word);
  }
}

}  // namespace

Program& Program::with(const Features& features) {
  if (builds_.empty()) {
    for (const std::string_view file : files_) add_tested_names(file, tested_names_);
  }
  std::string defines;
  for (const std::string_view feature : features) {
    if (tested_names_.contains(feature)) defines += fmt::format("#define {}\n", feature);
  }
  std::unique_ptr<Program>& build = builds_[defines];
  if (!build) {
    build = std::make_unique<Program>(files_.front());
    build->files_ = files_;
    build->defines_ = defines;
  }
  return *build;
}

GLuint Program::id() {
  if (handle_.id() != 0) return handle_.id();
  Handle program(glCreateProgram(), [](GLuint dead) { glDeleteProgram(dead); });
  for (const std::string_view file : files_) glAttachShader(program.id(), compile(file, defines_).id());
  glLinkProgram(program.id());
  GLint linked = 0;
  glGetProgramiv(program.id(), GL_LINK_STATUS, &linked);
  if (linked == GL_FALSE) {
    throw Error("the graphics driver refused the shaders {}: {}", fmt::join(files_, " and "),
                log_of(program.id(), glGetProgramInfoLog));
  }
  handle_ = std::move(program);
  return handle_.id();
}

void Program::dispatch(size_t invocations) {
  use();
  std::array<GLint, 3> group{};
  glGetProgramiv(id(), GL_COMPUTE_WORK_GROUP_SIZE, group.data());
  glDispatchCompute(static_cast<GLuint>((invocations + group[0] - 1) / group[0]), 1, 1);
  storage_barrier();
}

void Program::dispatch(const Buffer& commands, size_t offset) {
  use();
  glBindBuffer(GL_DISPATCH_INDIRECT_BUFFER, commands.id());
  glDispatchComputeIndirect(static_cast<GLintptr>(offset));
  storage_barrier();
}

}  // namespace scumble::gl
