#include "core/embedded.h"

#include <algorithm>
#include <filesystem>

namespace scumble {

std::optional<std::string_view> find_embedded(std::string_view name) {
  for (const EmbeddedFile& file : embedded_files()) {
    if (file.name == name) return file.bytes;
  }
  return std::nullopt;
}

std::vector<std::string> embedded_stems(std::string_view folder) {
  std::vector<std::string> stems;
  for (const EmbeddedFile& file : embedded_files()) {
    const std::filesystem::path path = file.name;
    if (path.parent_path() == folder) stems.push_back(path.stem());
  }
  std::ranges::sort(stems);
  return stems;
}

}  // namespace scumble
