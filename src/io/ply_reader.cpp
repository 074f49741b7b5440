#include "io/ply_reader.h"

#include <array>
#include <bit>
#include <cmath>

#include "core/error.h"
#include "core/progress.h"
#include "core/text.h"

namespace scumble {

PlyReader::PlyReader(std::string_view bytes) : lines_{bytes}, size_(bytes.size()) {
  if (!to_lower(trim(lines_.take())).ends_with("ply")) throw Error("it is not a PLY file in binary or UTF-8");
  const bool ends_lines_in_pairs = bytes.substr(0, bytes.size() - lines_.rest.size()).ends_with("\r\n");
  for (;;) {
    std::string_view line = lines_.take();
    if (line.empty()) throw Error("its header has no end; is the file cut off?");
    const std::string keyword = to_lower(take_word(line));
    if (keyword != "end_header") {
      read_header_line(keyword, line);
      continue;
    }
    // Binary data may begin with the byte of a line feed.
    if (!ends_lines_in_pairs && line.end() != bytes.end()) lines_.rest = {line.end() + 1, bytes.end()};
    break;
  }
  is_ascii_ = format_ == "ascii";
  is_big_endian_ = format_ == "binary_big_endian";
  if (!is_ascii_ && !is_big_endian_ && format_ != "binary_little_endian")
    throw Error("its format, \"{}\", is not one of PLY's", printable(format_));
  std::erase_if(elements_, [](const PlyElement& element) { return element.properties.empty(); });
}

void PlyReader::read_header_line(const std::string& keyword, std::string_view line) {
  const std::string word = to_lower(take_word(line));
  if (keyword == "format") {
    format_ = word;
  } else if (keyword == "comment" && word == "texturefile") {
    textures_.emplace_back(trim(line));
  } else if (keyword == "element") {
    const double count = number_on_line(take_word(line), lines_.number);
    if (count < 0 || count >= 0x1p32 || count != std::floor(count))
      throw Error("line {}: {} cannot be a count", lines_.number, count);
    elements_.push_back({word, static_cast<size_t>(count)});
  } else if (keyword == "property") {
    if (elements_.empty()) throw Error("line {}: a property comes before any element", lines_.number);
    PlyProperty& property = elements_.back().properties.emplace_back();
    if (word == "list") property.length_type = type_named(take_word(line));
    property.type = type_named(word == "list" ? take_word(line) : word);
    property.name = to_lower(take_word(line));
  } else if (keyword.find("element") != std::string::npos || keyword.find("property") != std::string::npos) {
    // Other stray lines do no harm, and old exporters wrote them.
    throw Error("line {}: \"{}\" is not a word of PLY's", lines_.number, printable(keyword));
  }
}

PlyType PlyReader::type_named(std::string_view name) const {
  struct Named {
    std::string_view old_name;
    std::string_view name;
    PlyType type;
  };
  constexpr std::array<Named, 10> kTypes{{{"char", "int8", {1, true}},
                                          {"uchar", "uint8", {1}},
                                          {"short", "int16", {2, true}},
                                          {"ushort", "uint16", {2}},
                                          {"int", "int32", {4, true}},
                                          {"uint", "uint32", {4}},
                                          {"int64", "int64", {8, true}},
                                          {"uint64", "uint64", {8}},
                                          {"float", "float32", {4, true, true}},
                                          {"double", "float64", {8, true, true}}}};
  for (const Named& known : kTypes) {
    if (to_lower(name) == known.old_name || to_lower(name) == known.name) return known.type;
  }
  throw Error("line {}: \"{}\" is not one of PLY's types", lines_.number, printable(name));
}

double PlyReader::read_value(PlyType type) {
  if (is_ascii_) return number_on_line(take_word(line_), lines_.number);
  uint64_t bits = 0;
  for (size_t i = 0; i < type.bytes; ++i)
    bits = bits << 8U | static_cast<uint8_t>(lines_.rest[is_big_endian_ ? i : type.bytes - 1 - i]);
  lines_.rest.remove_prefix(type.bytes);
  if (type.is_real)
    return type.bytes == 4 ? std::bit_cast<float>(static_cast<uint32_t>(bits)) : std::bit_cast<double>(bits);
  const int spare = 64 - 8 * type.bytes;
  return type.is_signed ? static_cast<double>(static_cast<int64_t>(bits << spare) >> spare) : static_cast<double>(bits);
}

const PlyRow& PlyReader::read_row(const PlyElement& element, size_t number) {
  const auto next = [&](PlyType type) {
    if (is_ascii_ ? line_.empty() && lines_.rest.empty() : lines_.rest.size() < type.bytes)
      throw Error("it ends at {} {} of {}; is the file cut off?", printable(element.name), number + 1, element.count);
    return read_value(type);
  };
  report_progress(size_ - lines_.rest.size(), size_);
  if (is_ascii_) line_ = lines_.take();
  row_.values.resize(element.properties.size());
  row_.lists.resize(element.properties.size());
  for (size_t i = 0; i < element.properties.size(); ++i) {
    const PlyProperty& property = element.properties[i];
    const bool is_list = property.length_type.bytes > 0;
    row_.values[i] = next(is_list ? property.length_type : property.type);
    row_.lists[i].clear();
    while (is_list && static_cast<double>(row_.lists[i].size()) < row_.values[i])
      row_.lists[i].push_back(next(property.type));
  }
  if (!take_word(line_).empty()) throw Error("line {}: it has more values than the header names", lines_.number);
  return row_;
}

bool PlyReader::is_at_end() const {
  return lines_.rest.find_first_not_of(std::string_view("\0 \t\r\n", 5)) == std::string_view::npos;
}

}  // namespace scumble
