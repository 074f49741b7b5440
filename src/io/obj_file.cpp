#include "io/obj_file.h"

#include <glm/common.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>

#include "core/limits.h"
#include "core/text.h"
#include "geometry/normals.h"
#include "geometry/parallel_runs.h"
#include "io/files.h"
#include "io/mtl_file.h"
#include "io/obj_text.h"
#include "io/point_table.h"
#include "io/words.h"

namespace scumble {
namespace {

// tinyobjloader gives white to vertices that have no colour.
std::vector<glm::u8vec4> vertex_colors(const std::vector<double>& values) {
  if (std::ranges::all_of(values, [](double value) { return value == 1; })) return {};
  std::vector<glm::vec3> written;
  for (size_t i = 0; i < values.size(); i += 3) written.emplace_back(glm::make_vec3(&values[i]));
  const float scale = guess_full_color(written) == 1 ? 255 : 1;
  std::vector<glm::u8vec4> colors;
  colors.reserve(written.size());
  for (const glm::vec3 color : written) colors.emplace_back(glm::round(glm::clamp(scale * color, 0.0F, 255.0F)), 255);
  return colors;
}

// A missing normal or UV is made up, but there is no guessing a position.
SoupCorner make_corner(const tinyobj::attrib_t& data, const tinyobj::index_t& index, uint32_t line) {
  const auto within = [](int number, size_t count) { return number >= 0 && static_cast<size_t>(number) < count; };
  if (!within(index.vertex_index, data.vertices.size() / 3)) {
    throw Error("line {}: the face uses a vertex that is not among the file's {}", line, data.vertices.size() / 3);
  }
  SoupCorner corner{static_cast<uint32_t>(index.vertex_index)};
  if (within(index.normal_index, data.normals.size() / 3)) {
    corner.normal = unit_or_zero(glm::make_vec3(&data.normals[size_t{3} * index.normal_index]));
  }
  if (within(index.texcoord_index, data.texcoords.size() / 2)) {
    const glm::vec2 uv = glm::make_vec2(&data.texcoords[size_t{2} * index.texcoord_index]);
    if (std::isfinite(uv.x + uv.y)) corner.uv = uv;
  }
  return corner;
}

std::vector<SoupTriangle> make_triangles(const ParsedObj& parsed) {
  const std::vector<ObjOutline::Face>& faces = parsed.outline.faces;
  std::vector<size_t> starts{0};
  for (const ObjOutline::Face& face : faces) {
    starts.push_back(starts.back() + face.corners);
    if (starts.back() > parsed.corners.size()) throw Error("line {}: the face cannot be read", face.line);
  }
  if (starts.back() != parsed.corners.size()) throw Error("its faces cannot be read");
  const auto first_triangle = [&](size_t face) { return starts[face] - 2 * face; };
  check_model_size(first_triangle(faces.size()), "triangles");
  std::vector<SoupTriangle> triangles(first_triangle(faces.size()));
  for_each_run_in_parallel(faces.size(), [&](size_t first, size_t end) {
    report_progress(first, faces.size());
    std::vector<SoupCorner> corners;
    std::vector<SoupTriangle> own;
    for (size_t face = first; face < end; ++face) {
      corners.clear();
      for (size_t k = starts[face]; k < starts[face + 1]; ++k)
        corners.push_back(make_corner(parsed.data, parsed.corners[k], faces[face].line));
      own.clear();
      add_polygon(own, parsed.outline.positions, corners, faces[face].material, faces[face].object);
      std::ranges::copy(own, &triangles[first_triangle(face)]);
    }
  });
  return triangles;
}

size_t triangles_in_line(std::string_view line) {
  if (take_word(line) != "f") return 0;
  size_t corners = 0;
  for (line = line.substr(0, line.find('#')); !take_word(line).empty();) ++corners;
  return std::max<size_t>(corners, 2) - 2;
}

RawModel make_raw(const std::filesystem::path& path, std::string text, Detail detail) {
  text.erase(text.find_last_not_of(std::string_view("\0 \t\r\n", 5)) + 1);  // ZBrush ends its files with a zero byte
  if (text.find('\0') != std::string::npos) throw Error("it holds binary data, so it is not a Wavefront OBJ");
  ParsedObj parsed;
  if (detail == Detail::kShape)
    parsed.outline = scan_obj(text, [&](size_t done) { report_progress(done, text.size()); });
  const bool is_whole = parsed.outline.faces.empty();
  if (is_whole) parsed = as_part(0, 0.9, [&] { return parse_obj(text); });
  std::string().swap(text);
  ObjOutline& outline = parsed.outline;
  RawModel raw{.topology = outline.topology};
  if (raw.is_cloud() && outline.has_lines)
    throw Error("it has lines or curves but no faces, so there is no surface to paint; convert them to a mesh");
  if (is_whole) {
    const tinyobj::attrib_t& data = parsed.data;
    if (data.vertices.size() != 3 * outline.positions.size()) throw Error("its vertices cannot be read");
    const bool polypainted = outline.polypaint.size() == outline.positions.size();
    raw.points.colors = polypainted ? outline.polypaint : vertex_colors(data.colors);
    if (raw.is_cloud()) {
      for (size_t i = 0; data.normals.size() == data.vertices.size() && i < data.normals.size(); i += 3)
        raw.points.normals.emplace_back(glm::make_vec3(&data.normals[i]));
      if (!data.texcoords.empty() || !outline.libraries.empty())
        raw.model.warnings.emplace_back("the OBJ has no faces, so it is painted as a cloud; is the file cut off?");
    } else {
      raw.triangles = as_part(0.9, 1, [&] { return make_triangles(parsed); });
      raw.model.materials = read_materials(path, outline, raw.model.warnings);
      raw.model.objects = outline.objects;
    }
  }
  raw.points.positions = std::move(outline.positions);
  return raw;
}

}  // namespace

RawModel read_raw_obj(const std::filesystem::path& path, Detail detail) {
  check_estimated_size(path, triangles_in_line, "triangles");
  std::string text = read_text_file(path);
  return naming_file(path, [&] { return make_raw(path, std::move(text), detail); });
}

Model read_obj(const std::filesystem::path& path) {
  return read_and_build(path, [&] { return read_raw_obj(path, Detail::kAll); });
}

}  // namespace scumble
