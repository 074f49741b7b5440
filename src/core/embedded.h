#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace scumble {

// A file that the build put into the program, named as "brushes/dab.png".
struct EmbeddedFile {
  std::string_view name;
  std::string_view bytes;
};

std::span<const EmbeddedFile> embedded_files();

std::optional<std::string_view> find_embedded(std::string_view name);

// The names in one folder, without their endings, in alphabetical order.
std::vector<std::string> embedded_stems(std::string_view folder);

}  // namespace scumble
