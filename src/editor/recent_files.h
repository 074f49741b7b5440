#pragma once

#include <filesystem>
#include <vector>

namespace scumble {

// Newest first, and at most ten. Those that are gone are left out.
std::vector<std::filesystem::path> recent_files();

// Never throws: the list is only a convenience.
void remember_file(const std::filesystem::path& path);

}  // namespace scumble
