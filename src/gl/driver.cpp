#include "gl/driver.h"

#include "core/error.h"
#include "core/text.h"

namespace scumble::gl {

void load_driver(GLADloadfunc find_function) {
  if (gladLoadGL(find_function) < GLAD_MAKE_VERSION(4, 5)) throw Error("the graphics driver does not offer OpenGL 4.5");
  log_errors();
}

void log_errors() {
  // With no callback, the driver keeps its error messages in a log for check_errors().
  glEnable(GL_DEBUG_OUTPUT);
  glDebugMessageControl(GL_DONT_CARE, GL_DONT_CARE, GL_DONT_CARE, 0, nullptr, GL_FALSE);
  glDebugMessageControl(GL_DEBUG_SOURCE_API, GL_DEBUG_TYPE_ERROR, GL_DONT_CARE, 0, nullptr, GL_TRUE);
}

std::string renderer_name() { return reinterpret_cast<const char*>(glGetString(GL_RENDERER)); }

size_t limit(GLenum which) {
  GLint64 value = 0;
  glGetInteger64v(which, &value);
  return value;
}

void check_fits(const char* label, size_t bytes, size_t most_bytes) {
  if (bytes > most_bytes)
    throw Error("the {} need {} MB, and this graphics driver allows {} MB", label, bytes >> 20U, most_bytes >> 20U);
}

void check_errors() {
  const GLenum error = glGetError();
  if (error == GL_NO_ERROR) return;
  constexpr GLsizei kLongestMessage = 4096;
  std::string first(kLongestMessage, '\0');
  glGetDebugMessageLog(1, kLongestMessage, nullptr, nullptr, nullptr, nullptr, nullptr, first.data());
  first.resize(first.find('\0'));
  glGetDebugMessageLog(~0U, 0, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr);
  // A driver may hold several errors, in any order. A context that is lost gives that one for ever.
  bool is_out_of_memory = error == GL_OUT_OF_MEMORY;
  for (GLenum next = error; next != GL_NO_ERROR; next = glGetError()) {
    if (next == GL_CONTEXT_LOST) throw Error("the graphics driver was reset; save, and start Scumble again");
    is_out_of_memory = is_out_of_memory || next == GL_OUT_OF_MEMORY;
  }
  if (is_out_of_memory)
    throw Error("the graphics driver ran out of memory; try a smaller size, smaller textures or fewer strokes");
  throw Error("OpenGL error 0x{:x}: {}", error, trim(first));
}

void storage_barrier() {
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_COMMAND_BARRIER_BIT | GL_BUFFER_UPDATE_BARRIER_BIT |
                  GL_TEXTURE_FETCH_BARRIER_BIT);
}

}  // namespace scumble::gl
