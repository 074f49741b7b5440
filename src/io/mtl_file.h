#pragma once

#include <filesystem>

#include "geometry/model.h"
#include "io/obj_outline.h"

namespace scumble {

// One material for each that the outline names. Whatever cannot be found or read adds a warning, and is left plain.
std::vector<Material> read_materials(const std::filesystem::path& obj, const ObjOutline& outline,
                                     std::vector<std::string>& warnings);

}  // namespace scumble
