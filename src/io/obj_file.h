#pragma once

#include <filesystem>

#include "io/raw_model.h"

namespace scumble {

// Reads a Wavefront OBJ with its materials, textures and vertex colours. One with only vertices is a cloud.
Model read_obj(const std::filesystem::path& path);

RawModel read_raw_obj(const std::filesystem::path& path, Detail detail);

}  // namespace scumble
