#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace scumble {

std::string_view trim(std::string_view text);

// ASCII letters only, whatever the locale.
std::string to_lower(std::string_view text);

// The same for all the spellings of a file's name that Windows or macOS would take for it.
std::string folded(std::string_view name);

// UTF-8 that is safe to show and to save: control characters, and bytes that are no letter, are written as %1B.
std::string as_text(std::string_view bytes);

// The trimmed pieces between separators.
std::vector<std::string_view> split(std::string_view text, char separator);

// Nothing unless the whole text is one finite number.
std::optional<double> parse_number(std::string_view text);
std::optional<uint32_t> parse_hex(std::string_view text);

}  // namespace scumble
