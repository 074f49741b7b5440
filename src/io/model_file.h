#pragma once

#include <array>
#include <filesystem>
#include <string_view>

#include "geometry/model.h"

namespace scumble {

inline constexpr std::array<std::string_view, 7> kModelEndings{".glb", ".gltf", ".fbx", ".obj", ".ply", ".stl", ".xyz"};

bool has_model_ending(const std::filesystem::path& path);

// By its ending; a name with %04d or the like is a sequence. Throws Error, which names the file.
Model read_model(const std::filesystem::path& path);

}  // namespace scumble
