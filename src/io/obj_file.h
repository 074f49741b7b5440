#pragma once

#include <filesystem>

#include "geometry/model.h"

namespace scumble {

// Reads a Wavefront OBJ with its materials, textures and vertex colours.
Model read_obj(const std::filesystem::path& path);

}  // namespace scumble
