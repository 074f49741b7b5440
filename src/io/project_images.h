#pragma once

#include "project/project.h"

namespace scumble {

std::vector<std::string> built_in_images(ImageRole role);

// Whether the source names a file, as opposed to a built-in picture or nothing.
bool names_a_file(const ImageRef& reference, ImageRole role);

// Reads each picture that the project names and does not hold yet. Paths become absolute.
void load_images(Project& project);

}  // namespace scumble
