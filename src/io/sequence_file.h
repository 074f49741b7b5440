#pragma once

#include <optional>

#include "geometry/model.h"
#include "io/numbered_path.h"

namespace scumble {

// Reads numbered OBJ, PLY or XYZ files as one clip. Throws Error, which names the file at fault.
Model read_sequence(const NumberedPath& pattern);

// The pattern that names it, if the file before or after this one is there.
std::optional<std::filesystem::path> sequence_of(const std::filesystem::path& one_file);

}  // namespace scumble
