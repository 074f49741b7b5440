#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

namespace scumble {

inline bool is_blank(char letter) { return letter == ' ' || letter == '\t'; }
inline bool is_line_end(char letter) { return letter == '\n' || letter == '\r'; }

// Takes the first word off `rest`; empty when none is left.
inline std::string_view take_word(std::string_view& rest) {
  const char* start = std::find_if_not(rest.begin(), rest.end(), [](char letter) { return is_blank(letter); });
  const char* end = std::find_if(start, rest.end(), [](char letter) { return is_blank(letter); });
  rest = {end, rest.end()};
  return {start, end};
}

// Text, a line at a time.
struct Lines {
  std::string_view rest;
  uint32_t number = 0;  // of the last that was taken

  // The next that is not blank; empty when none is left.
  std::string_view take();
};

// It may have a decimal comma, and may be "nan" or "inf". Throws Error, which names the line, if it is missing or is
// anything else.
double number_on_line(std::string_view word, uint32_t line);

// The start of a word from a file, fit for a message.
std::string printable(std::string_view word);

}  // namespace scumble
