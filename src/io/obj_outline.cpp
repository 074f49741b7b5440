#include "io/obj_outline.h"

#include <algorithm>
#include <charconv>
#include <span>
#include <unordered_map>

#include "core/error.h"
#include "core/text.h"
#include "io/words.h"

namespace scumble {
namespace {

// tinyobjloader refuses the corners "1//" and "1/2/".
void blank_trailing_slashes(std::span<char> line) {
  for (size_t i = line.size(); i-- > 0;) {
    if (line[i] == '/' && (i + 1 == line.size() || is_blank(line[i + 1]))) line[i] = ' ';
  }
}

using NameNumbers = std::unordered_map<std::string, uint32_t>;

// Adds the name if it is new.
uint32_t number_of(std::string_view name, std::vector<std::string>& names, NameNumbers& numbers) {
  const auto [entry, is_new] = numbers.try_emplace(std::string(name), static_cast<uint32_t>(names.size()));
  if (is_new) names.push_back(entry->first);
  return entry->second;
}

class Scanner {
 public:
  explicit Scanner(std::string_view text) : text_end_(text.end()) {}

  ObjOutline outline;

  void scan_line(std::span<char> line, uint32_t number) {
    number_ = number;
    std::string_view rest(line.data(), line.size());
    const std::string_view keyword = take_word(rest);
    if (keyword == "v" || keyword == "vn" || keyword == "vt") {
      std::ranges::replace(line, ',', '.');
      // Exporters write "nan" for the normals and UVs of collapsed faces. Those read as zero, which does no harm.
      if (keyword == "v") add_position(rest);
    } else if (keyword == "f") {
      std::fill(std::ranges::find(line, '#'), line.end(), ' ');  // or tinyobjloader takes a comment for a corner
      blank_trailing_slashes(line);
      add_face(rest);
    } else if (keyword == "l" || keyword == "curv" || keyword == "surf") {
      outline.has_lines = true;
    } else if (keyword == "#MRGB") {
      add_polypaint(trim(rest));
    } else if (keyword == "usemtl") {
      material_ = number_of(trim(rest), outline.materials, material_numbers_);
    } else if (keyword == "o" || (keyword == "g" && !names_objects_)) {
      names_objects_ = keyword == "o";
      if (outline.faces.empty()) {  // so that the first object with faces is the first of all
        outline.objects.clear();
        object_numbers_ = {};
      }
      object_ = number_of(trim(rest), outline.objects, object_numbers_);
    } else if (keyword == "mtllib" && std::ranges::count(outline.libraries, trim(rest)) == 0) {
      outline.libraries.emplace_back(trim(rest));
    }
  }

 private:
  void add_position(std::string_view rest) {
    glm::dvec3& position = outline.positions.emplace_back();
    rest = rest.substr(0, rest.find('#'));
    for (int axis = 0; axis < 3; ++axis) {
      const std::string_view word = take_word(rest);
      if (word.empty()) throw Error("line {}: a coordinate is missing; is the file cut off?", number_);
      const std::optional<double> number = parse_number(word);
      if (!number) throw Error("line {}: \"{:.20}\" is not a finite number", number_, word);
      position[axis] = *number;
    }
  }

  // Eight hex digits a vertex: mask, red, green, blue.
  void add_polypaint(std::string_view digits) {
    for (; digits.size() >= 8; digits.remove_prefix(8)) {
      const uint32_t mrgb = parse_hex(digits.substr(0, 8)).value_or(~0U);
      outline.polypaint.emplace_back(mrgb >> 16U, mrgb >> 8U, mrgb, 255);
    }
  }

  void add_face(std::string_view rest) {
    uint32_t corners = 0;
    Topology topology = outline.topology;
    for (std::string_view word = take_word(rest); !word.empty(); word = take_word(rest), ++corners) {
      int64_t index = 0;
      std::from_chars(word.data(), word.data() + word.size(), index);
      topology.add_corner(index < 0 ? index + std::ssize(outline.positions) : index - 1);
    }
    topology.end_face();
    if (corners >= 3) {
      outline.faces.push_back({corners, material_, object_, number_});
      outline.topology = topology;
    } else {
      outline.has_lines = true;
    }
    if (corners < 3 && rest.end() == text_end_)
      throw Error("line {}: the last face is incomplete; is the file cut off?", number_);
  }

  const char* text_end_;
  uint32_t number_ = 0;
  uint32_t material_ = 0;
  uint32_t object_ = 0;
  bool names_objects_ = false;
  NameNumbers material_numbers_;
  NameNumbers object_numbers_;
};

}  // namespace

ObjOutline scan_obj(std::span<char> text, const std::function<void(size_t)>& note_mended) {
  constexpr uint32_t kLinesToANote = 4096;
  Scanner scanner({text.data(), text.size()});
  uint32_t number = 1;
  auto start = text.begin();
  for (auto at = start; at != text.end(); ++number) {
    const auto end = std::find_if(at, text.end(), [](char letter) { return is_line_end(letter); });
    at = end + (std::string_view(end, text.end()).starts_with("\r\n") ? 2 : static_cast<int>(end != text.end()));
    if (end != start && end[-1] == '\\' && *start != '#' && at != text.end()) {
      std::fill(end - 1, at, ' ');
      continue;
    }
    scanner.scan_line({start, end}, number);
    start = at;
    if (number % kLinesToANote == 0) note_mended(at - text.begin());
  }
  return std::move(scanner.outline);
}

}  // namespace scumble
