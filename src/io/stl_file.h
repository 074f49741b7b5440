#pragma once

#include "io/raw_model.h"

namespace scumble {

// Reads an STL, ASCII or binary. Its normals are flat at best and often zero or wrong, so they are left out.
RawModel read_stl(const std::filesystem::path& path);

}  // namespace scumble
