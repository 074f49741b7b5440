#pragma once

#include <string_view>

namespace scumble {

// Throws Error if the file is not FBX or is cut off, which assimp may not notice.
void check_fbx(std::string_view bytes);

// How many blend shapes the file holds, whether or not assimp reads them.
size_t count_fbx_shapes(std::string_view bytes);

}  // namespace scumble
