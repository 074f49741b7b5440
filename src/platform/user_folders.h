#pragma once

#include <filesystem>

// Where Scumble keeps things for this user. Its own two folders need not exist yet.

namespace scumble {

std::filesystem::path home_folder();

// What the user would miss: saved styles.
std::filesystem::path data_folder();

// What only carries over from one run to the next: recent files, and work to recover.
std::filesystem::path state_folder();

}  // namespace scumble
