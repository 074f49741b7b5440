#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace scumble {

// Throws Error if it is missing, empty, over the limit, or a folder, a device or the like.
size_t checked_size(const std::filesystem::path& path);

// Throws Error as checked_size() does, or if it cannot be read.
std::string read_file(const std::filesystem::path& path);
std::string read_part(const std::filesystem::path& path, size_t start, size_t most_bytes);

// As read_file(), less a byte-order mark. UTF-16 is refused by name.
std::string read_text_file(const std::filesystem::path& path);

// Absolute, with its folders resolved. A link keeps its own place, since a model's materials lie beside the link.
// A built-in shape has no folder.
std::filesystem::path full_path(const std::filesystem::path& path);

// The file that a link leads to; any other path as it is.
std::filesystem::path through_link(const std::filesystem::path& path);

// In lower case, with its dot.
std::string ending_of(const std::filesystem::path& path);

// Without quotes round it, and with slashes for backslashes.
std::filesystem::path plain_path(std::string written);

bool is_there(const std::filesystem::path& path);

// With those above it. Throws Error.
void make_folder(const std::filesystem::path& folder);

// Throws Error if the file exists.
void refuse_existing(const std::filesystem::path& path);

}  // namespace scumble
