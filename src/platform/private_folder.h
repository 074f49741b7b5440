#pragma once

#include <filesystem>

namespace scumble {

// Makes it, if it is not there, for this user alone. Failures are std::system_error.
inline void make_private_folder(const std::filesystem::path& folder) {
  if (std::filesystem::create_directories(folder))
    std::filesystem::permissions(folder, std::filesystem::perms::owner_all);
}

}  // namespace scumble
