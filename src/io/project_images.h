#pragma once

#include "io/faults.h"
#include "project/project.h"

namespace scumble {

std::vector<std::string> built_in_images(ImageRole role);

// Whether the source names a file, as opposed to a built-in picture or nothing.
bool names_a_file(const ImageRef& reference, ImageRole role);

// Paths become absolute.
ImageRef load_image(const std::string& source, ImageRole role, Faults* faults = nullptr);

// The same, for a picture file that has been decoded already.
ImageRef load_image(const std::filesystem::path& file, ImageRole role, Image decoded);

// As the first, for that field. If it is a slot, a failure names it.
ImageRef load_image_for(const Field& field, const std::string& source, Faults* faults = nullptr);

// Reads each picture that the project names and does not hold yet, but for those that are known to be missing.
void load_images(Project& project, Faults* faults = nullptr);

}  // namespace scumble
