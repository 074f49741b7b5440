#pragma once

#include "io/raw_model.h"

namespace scumble {

// Reads a PLY mesh or cloud. Not through assimp, which rounds positions to floats and trusts the header's counts.
RawModel read_ply(const std::filesystem::path& path, Detail detail = Detail::kAll);

}  // namespace scumble
