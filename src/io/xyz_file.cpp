#include "io/xyz_file.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <array>

#include "core/text.h"
#include "io/files.h"
#include "io/point_table.h"
#include "io/words.h"

namespace scumble {
namespace {

// Commas are decimal only where something else parts three numbers. Returns false if the line has only a comment.
bool split_row(std::string_view line, std::string& buffer, std::vector<std::string_view>& words) {
  buffer = line;
  for (char& letter : buffer) {
    if (letter == ';' || letter == '"' || letter == '#' || letter == '/') letter = ' ';
  }
  const std::string_view start = trim(line);
  const bool is_comment = start.starts_with('#') || start.starts_with("//");
  if (!is_comment) buffer.resize(std::min(line.find('#'), line.size()));
  const auto take_words = [&] {
    words.clear();
    std::string_view rest = buffer;
    for (std::string_view word = take_word(rest); !word.empty(); word = take_word(rest)) words.push_back(word);
  };
  take_words();
  const auto has_loose_comma = [](std::string_view word) { return word.starts_with(',') || word.ends_with(','); };
  if (words.size() < 3 || std::ranges::any_of(words, has_loose_comma)) {
    std::ranges::replace(buffer, ',', ' ');
    take_words();
  }
  return !is_comment && !words.empty();
}

struct Rows {
  std::vector<std::string> header;  // the last line before the numbers that names x, y and z
  size_t width = 0;
  std::vector<double> values;
};

bool starts_the_numbers(std::span<const std::string_view> words) {
  const auto is_numeric = [](std::string_view word) {
    return word.find_first_not_of("+-.,0123456789eE") == std::string_view::npos || to_lower(word) == "nan";
  };
  return words.size() > 1 && is_numeric(words[0]) && is_numeric(words[1]);
}

Rows read_rows(std::string_view text) {
  Rows rows;
  Lines lines{text};
  std::string buffer;
  std::vector<std::string_view> words;
  bool has_prose = false;
  for (std::string_view line = lines.take(); !line.empty(); line = lines.take()) {
    report_progress(text.size() - lines.rest.size(), text.size());
    const bool has_words = split_row(line, buffer, words);
    if (rows.width == 0 && !(has_words && starts_the_numbers(words))) {
      std::vector<std::string> names(words.begin(), words.end());
      if (PointTable(names).has_positions()) {
        rows.header = std::move(names);
      } else {
        has_prose = has_prose || (has_words && words.size() > 1);
      }
      continue;
    }
    if (!has_words) continue;
    if (rows.width == 0) rows.width = std::max<size_t>(words.size(), 3);
    if (words.size() != rows.width)
      throw Error("line {}: it has {} values, where {} are expected", lines.number, words.size(), rows.width);
    for (const std::string_view word : words) rows.values.push_back(number_on_line(word, lines.number));
  }
  if (rows.width == 0 && has_prose) throw Error("no line holds the numbers x y z");
  return rows;
}

// What holds in every row of three columns.
struct Triple {
  bool is_positive = true;  // or zero
  bool is_unit = true;      // likewise
  bool is_bytes = true;
};

Triple triple_at(const Rows& rows, size_t column) {
  Triple triple;
  for (size_t i = column; i < rows.values.size(); i += rows.width) {
    const glm::dvec3 values = glm::make_vec3(&rows.values[i]);
    if (values.x < 0 || values.y < 0 || values.z < 0) triple.is_positive = false;
    if (values != glm::dvec3(0) && std::abs(glm::length(values) - 1) > 0.02) triple.is_unit = false;
    if (!std::isnan(glm::length(values)) && values != glm::clamp(glm::round(values), 0.0, 255.0))
      triple.is_bytes = false;
  }
  return triple;
}

// Of seven or ten columns, one belongs to no triple. It is the one that leaves the most triples plainly colours or
// normals. If that does not tell, it is a scanner's intensity before them, or an alpha after them, which never varies.
size_t lone_column(const Rows& rows) {
  const auto plain_triples = [&](size_t lone) {
    int count = 0;
    for (size_t column = 3; column + 3 <= rows.width; column += 3) {
      const Triple triple = triple_at(rows, column < lone ? column : column + 1);
      if (triple.is_bytes || triple.is_unit) ++count;
    }
    return count;
  };
  const size_t last = rows.width - 1;
  size_t best = last;
  for (size_t i = last; i < rows.values.size(); i += rows.width) {
    if (rows.values[i] != rows.values[last]) best = 3;
  }
  for (size_t lone = 3; lone <= last; lone += 3) {
    if (lone != best && plain_triples(lone) > plain_triples(best)) best = lone;
  }
  return best;
}

std::vector<std::string> guess_names(const Rows& rows) {
  const size_t lone = rows.width % 3 == 1 ? lone_column(rows) : rows.width;
  std::vector<std::string> names{"x", "y", "z"};
  while (names.size() + 3 <= rows.width) {
    if (names.size() == lone) names.emplace_back("scalar");
    const Triple triple = triple_at(rows, names.size());
    for (const char* name :
         triple.is_unit || !triple.is_positive ? std::array{"nx", "ny", "nz"} : std::array{"r", "g", "b"})
      names.emplace_back(name);
  }
  return names;
}

}  // namespace

RawModel read_xyz(const std::filesystem::path& path) {
  std::error_code ignored;
  if (std::filesystem::file_size(path, ignored) == 0) return {};
  check_estimated_size(path, [](std::string_view) { return size_t{1}; }, "points");
  const std::string text = read_text_file(path);
  const Rows rows = naming_file(path, [&] { return read_rows(text); });
  PointTable table(rows.header.size() == rows.width ? rows.header : guess_names(rows));
  for (size_t i = 0; i < rows.values.size(); i += rows.width) table.add(std::span(rows.values).subspan(i, rows.width));
  return {table.take_points()};
}

}  // namespace scumble
