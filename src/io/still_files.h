#pragma once

#include "core/image.h"
#include "io/output_format.h"
#include "io/pending_file.h"

namespace scumble {

// Each writes one picture, of any size, and leaves the commit to its caller.
void write_png(const PendingFile& file, const Picture& picture, const ClipFormat& clip);
void write_jpeg(const PendingFile& file, const Picture& picture, const ClipFormat& clip);

// Colour as halves of linear light, premultiplied. Data as floats, untouched.
void write_exr(const PendingFile& file, const Picture& picture, const ClipFormat& clip);

// What a picture's header says.
struct FrameFacts {
  glm::ivec2 size{0};
  bool has_alpha = false;
  bool is_deep = false;  // over eight bits
};

FrameFacts exr_facts(const std::filesystem::path& path);

// As sRGB with straight alpha. It allocates what the header asks for, so check the facts first.
FloatImage read_exr(const std::filesystem::path& path);

}  // namespace scumble
