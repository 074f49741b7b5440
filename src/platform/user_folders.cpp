#include "platform/user_folders.h"

#include <cstdlib>

namespace scumble {
namespace {

// By the XDG Base Directory Specification, which has a relative path ignored.
std::filesystem::path xdg_folder(const char* variable, const char* under_home) {
  const char* chosen = std::getenv(variable);
  if (chosen != nullptr && *chosen == '/') return std::filesystem::path(chosen) / "scumble";
  return home_folder() / under_home / "scumble";
}

}  // namespace

std::filesystem::path home_folder() {
  const char* home = std::getenv("HOME");
  return home != nullptr ? home : ".";
}

std::filesystem::path data_folder() { return xdg_folder("XDG_DATA_HOME", ".local/share"); }
std::filesystem::path state_folder() { return xdg_folder("XDG_STATE_HOME", ".local/state"); }

}  // namespace scumble
