#include "core/text.h"

#include <fmt/core.h>
#include <utf8proc.h>

#include <charconv>
#include <cmath>
#include <cstdlib>
#include <memory>

namespace scumble {
namespace {

template <class Number, class... Base>
std::optional<Number> parse_whole(std::string_view text, Base... base) {
  Number number = 0;
  const auto [end, error] =
      std::from_chars(std::to_address(text.begin()), std::to_address(text.end()), number, base...);
  return error == std::errc() && end == std::to_address(text.end()) ? std::optional(number) : std::nullopt;
}

}  // namespace

std::string_view trim(std::string_view text) {
  constexpr std::string_view kBlanks = " \t\r\n";
  const size_t first = text.find_first_not_of(kBlanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kBlanks) - first + 1);
}

std::string to_lower(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::string folded(std::string_view name) {
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> letters(
      utf8proc_NFKC_Casefold(reinterpret_cast<const utf8proc_uint8_t*>(as_text(name).c_str())), std::free);
  if (!letters) throw std::bad_alloc();
  return reinterpret_cast<const char*>(letters.get());
}

std::string as_text(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    utf8proc_int32_t letter = 0;
    const ptrdiff_t length =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(bytes.data()), std::ssize(bytes), &letter);
    const bool is_shown = length > 0 && utf8proc_category(letter) != UTF8PROC_CATEGORY_CC;
    text += is_shown ? std::string(bytes.substr(0, length)) : fmt::format("%{:02X}", static_cast<uint8_t>(bytes[0]));
    bytes.remove_prefix(is_shown ? length : 1);
  }
  return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    pieces.push_back(trim(text.substr(0, end)));
    text.remove_prefix(end + 1);
  }
  pieces.push_back(trim(text));
  return pieces;
}

std::optional<double> parse_number(std::string_view text) {
  if (text.starts_with('+')) text.remove_prefix(1);
  const std::optional<double> number = parse_whole<double>(text);
  return number && std::isfinite(*number) ? number : std::nullopt;
}

std::optional<uint32_t> parse_hex(std::string_view text) { return parse_whole<uint32_t>(text, 16); }

}  // namespace scumble
