#pragma once

#include <glad/gl.h>

#include <string>

namespace scumble::gl {

// Loads OpenGL 4.5 from the current context, or throws Error.
void load_driver(GLADloadfunc find_function);

// Readies a further context of the same driver for check_errors().
void log_errors();

std::string renderer_name();

size_t limit(GLenum which);

// Throws Error if they do not. `label` is a plural, such as "particles".
void check_fits(const char* label, size_t bytes, size_t most_bytes);

// Throws Error, in the driver's words, if any call has failed since the last check.
void check_errors();

// Makes what compute shaders have written visible to all that follows.
void storage_barrier();

}  // namespace scumble::gl
