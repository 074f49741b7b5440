#include "io/words.h"

#include <limits>

#include "core/error.h"
#include "core/text.h"

namespace scumble {

std::string_view Lines::take() {
  while (!rest.empty()) {
    const std::string_view line(rest.begin(), std::ranges::find_if(rest, [](char c) { return is_line_end(c); }));
    rest.remove_prefix(line.size());
    rest.remove_prefix(rest.starts_with("\r\n") ? 2 : std::min<size_t>(rest.size(), 1));
    ++number;
    if (!std::ranges::all_of(line, [](char c) { return is_blank(c); })) return line;
  }
  return {};
}

double number_on_line(std::string_view word, uint32_t line) {
  if (const std::optional<double> number = parse_number(word)) return *number;
  if (word.empty()) throw Error("line {}: a number is missing; is the file cut off?", line);
  std::string mended = to_lower(word);
  std::ranges::replace(mended, ',', '.');
  if (const std::optional<double> number = parse_number(mended)) return *number;
  if (mended.starts_with('-')) mended.erase(0, 1);
  if (mended == "nan" || mended == "inf") return std::numeric_limits<double>::quiet_NaN();
  throw Error("line {}: \"{}\" is not a number", line, printable(word));
}

std::string printable(std::string_view word) {
  std::string shown(word.substr(0, 20));
  std::ranges::replace_if(shown, [](char letter) { return letter < ' ' || letter > '~'; }, '?');
  return shown;
}

}  // namespace scumble
