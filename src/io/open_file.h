#pragma once

#include <filesystem>

#include "io/faults.h"
#include "project/project.h"

namespace scumble {

// The default style, and no model.
Project blank_project();

// If `current` has that file already, what was relinked for it stays so.
Subject load_subject(const std::filesystem::path& path, const Project& current = {});

// Opens a project with its models; or a model, which takes all else from `current`; or a picture, as a relief.
// Pictures are left to load_images(), so that a caller can first replace one that is missing.
// With `faults`, a project may lack its models; a model that is opened by itself must still be there.
Project open_file(const std::filesystem::path& path, Project current, Faults* faults = nullptr);

}  // namespace scumble
