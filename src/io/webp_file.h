#pragma once

#include <string_view>

#include "core/image.h"

namespace scumble {

bool is_webp(std::string_view bytes);
glm::ivec2 webp_size(std::string_view bytes);

// Of an animation, the first frame.
Image decode_webp(std::string_view bytes);

}  // namespace scumble
