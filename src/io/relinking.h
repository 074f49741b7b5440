#pragma once

#include "io/assets.h"
#include "io/project_needs.h"

namespace scumble {

struct Relinking {
  Asset earlier;
  Asset later;
};

// Reads `found` in the place of the missing file, and any other missing files that have moved with it.
// Throws Error if that one will not do.
std::vector<Relinking> relink_files(const Project& project, const MissingFile& missing,
                                    const std::filesystem::path& found);

}  // namespace scumble
