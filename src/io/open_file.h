#pragma once

#include <filesystem>

#include "project/project.h"

namespace scumble {

inline constexpr std::array<std::string_view, 2> kOpenableEndings{".obj", ".scumble"};

// The default style, and no model.
Project blank_project();

// Opens a project with its model; or a model, which takes all else from `current`.
// Pictures are left to load_images(), so that a caller can first replace one that is missing.
Project open_file(const std::filesystem::path& path, Project current);

}  // namespace scumble
