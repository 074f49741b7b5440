#pragma once

#include <filesystem>

#include "geometry/model.h"

namespace scumble {

// A .gltf or .glb, of version 2. Throws Error, which names the file.
Model read_gltf(const std::filesystem::path& path);

}  // namespace scumble
