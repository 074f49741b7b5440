#pragma once

#include <vector>

#include "core/image.h"

namespace scumble {

// At most `count` colours that stand for the picture, from dark to light. Clear pixels do not count.
std::vector<Pixel> main_colors(const Image& picture, size_t count);

}  // namespace scumble
