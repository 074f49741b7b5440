#include "io/xyz_file.h"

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

// Whether three columns have a negative value, as no colour does, or are all of unit length.
bool are_normals(const Rows& rows, size_t column) {
  bool are_unit = true;
  for (size_t i = column; i < rows.values.size(); i += rows.width) {
    const glm::dvec3 values = glm::make_vec3(&rows.values[i]);
    if (values.x < 0 || values.y < 0 || values.z < 0) return true;
    if (values != glm::dvec3(0) && std::abs(glm::length(values) - 1) > 0.02) are_unit = false;
  }
  return are_unit;
}

// Of seven or ten columns, one is a scanner's intensity before the colour or an alpha after it, which never varies.
std::vector<std::string> guess_names(const Rows& rows) {
  std::vector<std::string> names{"x", "y", "z"};
  if (rows.width % 3 == 1) {
    bool last_varies = false;
    for (size_t i = rows.width - 1; i < rows.values.size(); i += rows.width)
      last_varies = last_varies || rows.values[i] != rows.values[rows.width - 1];
    if (last_varies) names.emplace_back("intensity");
  }
  while (names.size() + 3 <= rows.width) {
    for (const char* name : are_normals(rows, names.size()) ? std::array{"nx", "ny", "nz"} : std::array{"r", "g", "b"})
      names.emplace_back(name);
  }
  return names;
}

}  // namespace

RawModel read_xyz(const std::filesystem::path& path) {
  std::error_code ignored;
  if (std::filesystem::file_size(path, ignored) == 0) return {};
  const std::string text = read_text_file(path);
  const Rows rows = naming_file(path, [&] { return read_rows(text); });
  PointTable table(rows.header.size() == rows.width ? rows.header : guess_names(rows));
  for (size_t i = 0; i < rows.values.size(); i += rows.width) table.add(std::span(rows.values).subspan(i, rows.width));
  return {table.take_points()};
}

}  // namespace scumble
