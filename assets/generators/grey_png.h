#pragma once

#include <filesystem>
#include <string_view>

#include "core/image.h"

namespace scumble {

// Keeps the red channel, and the alpha if any pixel needs it. The program's own writer is tuned for speed, and its
// files are over twice the size: these are built into the program.
void write_grey_png(const std::filesystem::path& folder, std::string_view name, const Image& picture);

}  // namespace scumble
