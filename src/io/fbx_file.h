#pragma once

#include <filesystem>

#include "geometry/model.h"

namespace scumble {

// Reads an FBX with its skins, blend shapes, clips, cameras and textures, and stands it with y up.
Model read_fbx(const std::filesystem::path& path);

}  // namespace scumble
