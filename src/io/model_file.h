#pragma once

#include <array>
#include <filesystem>
#include <string_view>

#include "geometry/model.h"
#include "io/named_files.h"

namespace scumble {

inline constexpr std::array<std::string_view, 7> kModelEndings{".glb", ".gltf", ".fbx", ".obj", ".ply", ".stl", ".xyz"};

bool has_model_ending(const std::filesystem::path& path);

// By its ending; a name with %04d or the like is a sequence. Throws Error, which names the file.
Model read_model(const std::filesystem::path& path);

// Also notes the files that it names, even if it then fails.
Model read_model(const std::filesystem::path& path, NamedFiles& named);

// Those of a sequence that are there, or else just that one.
std::vector<std::filesystem::path> model_files(const std::filesystem::path& path);

}  // namespace scumble
