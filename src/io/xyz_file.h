#pragma once

#include "io/raw_model.h"

namespace scumble {

// Reads a cloud with one point to a line. An empty file is a cloud of no points, as before an emitter starts.
RawModel read_xyz(const std::filesystem::path& path);

}  // namespace scumble
