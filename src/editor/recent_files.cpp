#include "editor/recent_files.h"

#include <algorithm>
#include <fstream>

#include "io/files.h"
#include "io/numbered_path.h"
#include "io/pending_file.h"
#include "platform/private_folder.h"
#include "platform/user_folders.h"

namespace scumble {
namespace fs = std::filesystem;
namespace {

constexpr size_t kMostShown = 10;
constexpr size_t kMostKept = 30;  // those on a disk that is unplugged come back with it

fs::path list_file() { return state_folder() / "recent"; }

// Each path ends in a zero, the one byte that it cannot hold.
std::vector<fs::path> read_list() {
  std::vector<fs::path> paths;
  std::ifstream list(list_file(), std::ios::binary);
  for (std::string path; paths.size() < kMostKept && std::getline(list, path, '\0');) {
    if (path.starts_with('/')) paths.emplace_back(path);
  }
  return paths;
}

bool is_gone(const fs::path& path) { return !is_there(path) && NumberedPath(path).existing_numbers().empty(); }

}  // namespace

std::vector<fs::path> recent_files() {
  std::vector<fs::path> paths = read_list();
  std::erase_if(paths, is_gone);
  paths.resize(std::min(paths.size(), kMostShown));
  return paths;
}

void remember_file(const fs::path& path) {
  try {
    if (path.empty()) return;
    const fs::path newest = full_path(path);
    std::string list = newest.string() + '\0';
    for (const fs::path& earlier : read_list()) {
      if (earlier != newest) list += earlier.string() + '\0';
    }
    make_private_folder(state_folder());
    write_file(list_file(), list);
  } catch (const std::exception&) {
    return;
  }
}

}  // namespace scumble
