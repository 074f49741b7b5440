#include "io/stl_file.h"

#include <array>
#include <cstring>

#include "core/limits.h"
#include "core/text.h"
#include "geometry/normals.h"
#include "io/files.h"
#include "io/words.h"

namespace scumble {
namespace {

constexpr size_t kHeader = 84;  // bytes
constexpr size_t kFacet = 50;

// Its corners are the last positions that were read.
void add_facet(RawModel& raw, size_t corner_count) {
  std::vector<SoupCorner> corners;
  for (size_t i = raw.points.positions.size() - corner_count; i < raw.points.positions.size(); ++i) {
    if (!is_finite(raw.points.positions[i])) throw Error("facet {}: a corner is not finite", raw.topology.faces + 1);
    corners.push_back({static_cast<uint32_t>(i)});
  }
  add_polygon(raw.triangles, raw.points.positions, corners, 0, static_cast<uint32_t>(raw.model.objects.size() - 1));
  raw.topology.end_face();
}

uint32_t stated_count(std::string_view bytes) {
  if (bytes.size() < kHeader) return 0;
  uint32_t count = 0;
  std::memcpy(&count, &bytes[kHeader - sizeof count], sizeof count);
  return count;
}

size_t facets_in_line(std::string_view line) { return to_lower(take_word(line)) == "endfacet" ? 1 : 0; }

RawModel read_binary(std::string_view bytes) {
  if (bytes.size() < kHeader) throw Error("it is not an STL file");
  uint32_t count = stated_count(bytes);
  const size_t held = (bytes.size() - kHeader) / kFacet;
  if (count > held) throw Error("it should hold {} facets, but has room for {}; is the file cut off?", count, held);
  RawModel raw;
  if (count == 0) count = static_cast<uint32_t>(held);  // a program that writes to a pipe cannot go back to the count
  if (count < held) raw.model.warnings.push_back(fmt::format("what follows the STL's {} facets is ignored", count));
  for (size_t facet = 0; facet < count; ++facet) {
    report_progress(facet, count);
    std::array<glm::vec3, 4> normal_and_corners{};
    std::memcpy(normal_and_corners.data(), &bytes[kHeader + facet * kFacet], sizeof normal_and_corners);
    for (size_t k = 1; k < 4; ++k) raw.points.positions.emplace_back(normal_and_corners[k]);
    add_facet(raw, 3);
  }
  return raw;
}

void start_object(RawModel& raw, std::string_view name) {
  if (raw.triangles.empty()) raw.model.objects.clear();  // of the blank one that a model starts with
  raw.model.objects.emplace_back(name);
}

RawModel read_ascii(std::string_view text) {
  RawModel raw;
  Lines lines{text};
  size_t corners = 0;
  bool is_closed = false;
  for (std::string_view line = lines.take(); !line.empty(); line = lines.take()) {
    report_progress(text.size() - lines.rest.size(), text.size());
    for (std::string word = to_lower(take_word(line)); !word.empty(); word = to_lower(take_word(line))) {
      if (word == "vertex") {
        glm::dvec3& position = raw.points.positions.emplace_back();
        for (int axis = 0; axis < 3; ++axis) position[axis] = number_on_line(take_word(line), lines.number);
        ++corners;
      } else if (word == "endfacet") {
        if (corners < 3) throw Error("line {}: the facet has {} corners", lines.number, corners);
        add_facet(raw, std::exchange(corners, 0));
      } else if (word == "solid" || word == "endsolid" || word == "end") {
        is_closed = word != "solid";
        if (!is_closed) start_object(raw, trim(line));
        break;
      }
    }
  }
  if (!is_closed || corners > 0) throw Error("line {}: \"endsolid\" is missing; is the file cut off?", lines.number);
  return raw;
}

// Each facet repeats its corners.
void share_corners(RawModel& raw) {
  std::vector<glm::vec3> places;
  places.reserve(raw.points.positions.size());
  for (const glm::dvec3 position : raw.points.positions) places.emplace_back(position - raw.points.positions[0]);
  const std::vector<uint32_t> welded = weld(places);
  for (SoupTriangle& triangle : raw.triangles) {
    for (SoupCorner& corner : triangle.corners) corner.position = welded[corner.position];
  }
}

}  // namespace

RawModel read_stl(const std::filesystem::path& path) {
  // Many binary files start with "solid" too, but their size, or a zero byte, gives them away.
  const size_t size = checked_size(path);
  const std::string header = read_part(path, 0, kHeader);
  const std::string start = to_lower(header);
  const bool is_ascii = size != kHeader + kFacet * stated_count(header) &&
                        (start.find('\0') == std::string::npos || start.starts_with("\xff\xfe"));
  if (is_ascii) check_estimated_size(path, facets_in_line, "triangles");
  if (!is_ascii) naming_file(path, [&] { check_model_size(size / kFacet - (size < kFacet ? 0 : 1), "triangles"); });
  const std::string bytes = read_file(path);
  return naming_file(path, [&] {
    if (is_ascii && start.find("solid") == std::string::npos) throw Error("it is not an STL file in binary or UTF-8");
    RawModel raw = as_part(0, 0.5, [&] {
      return is_ascii ? read_ascii(std::string_view(bytes).substr(std::min(start.find("solid"), bytes.size())))
                      : read_binary(bytes);
    });
    share_corners(raw);
    return raw;
  });
}

}  // namespace scumble
