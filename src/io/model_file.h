#pragma once

#include <array>
#include <filesystem>
#include <string_view>

#include "geometry/model.h"

namespace scumble {

inline constexpr std::array<std::string_view, 1> kModelEndings{".obj"};

// By its ending. Throws Error, which names the file.
Model read_model(const std::filesystem::path& path);

}  // namespace scumble
