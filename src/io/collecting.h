#pragma once

#include <filesystem>

#include "io/faults.h"
#include "project/project.h"

namespace scumble {

// Saves the project as FOLDER/NAME.scumble, with a copy of each file that it needs under FOLDER/NAME_files. It replaces
// no file but the project's. Returns what is missing; the copy names those files where they were.
Faults collect_project(Project project, const std::filesystem::path& project_file);

}  // namespace scumble
