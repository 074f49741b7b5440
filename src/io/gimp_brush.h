#pragma once

#include <string_view>
#include <vector>

#include "core/image.h"

namespace scumble {

// The brushes of GIMP and Krita. A grey one comes back white, with its paint as alpha. `name` is for messages.

Image decode_gbr(std::string_view bytes, std::string_view name);

// All the cells, in the file's order.
std::vector<Image> decode_gih(std::string_view bytes, std::string_view name);

}  // namespace scumble
