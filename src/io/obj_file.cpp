#include "io/obj_file.h"

#include <tiny_obj_loader.h>
#include <glm/common.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <istream>

#include "core/error.h"
#include "core/text.h"
#include "geometry/normals.h"
#include "io/files.h"
#include "io/mtl_file.h"
#include "io/point_table.h"
#include "io/words.h"

namespace scumble {
namespace {

struct ParsedObj {
  tinyobj::attrib_t data;
  std::vector<tinyobj::index_t> corners;  // of all the faces, in the file's order
};

// Hands out a text piece by piece, and reports each as progress.
class ReportingBuffer : public std::streambuf {
 public:
  explicit ReportingBuffer(std::string text) : text_(std::move(text)) {}

 private:
  int_type underflow() override {
    constexpr size_t kPiece = size_t{1} << 18U;
    if (given_ == text_.size()) return traits_type::eof();
    report_progress(given_, text_.size());
    char* start = &text_[given_];
    given_ = std::min(given_ + kPiece, text_.size());
    setg(start, start, text_.data() + given_);
    return traits_type::to_int_type(*start);
  }

  std::string text_;
  size_t given_ = 0;
};

ParsedObj parse(std::string text) {
  ParsedObj parsed;
  std::vector<tinyobj::shape_t> shapes;
  std::vector<tinyobj::material_t> no_materials;
  std::string error;
  ReportingBuffer buffer(std::move(text));
  std::istream stream(&buffer);
  stream.exceptions(std::ios::badbit);  // or it would swallow a stop
  // Its own triangulation breaks concave faces, and drops those with a bad index in silence.
  if (!tinyobj::LoadObj(&parsed.data, &shapes, &no_materials, nullptr, &error, &stream, nullptr, false)) {
    const std::string_view line = std::string_view(error).substr(std::min(error.rfind("line "), error.size()));
    throw Error("{}: an index is zero or not a number", line.substr(0, line.find('.')));
  }
  for (const tinyobj::shape_t& shape : shapes) {
    parsed.corners.insert(parsed.corners.end(), shape.mesh.indices.begin(), shape.mesh.indices.end());
  }
  return parsed;
}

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

std::vector<SoupTriangle> make_triangles(const ParsedObj& parsed, const ObjOutline& outline) {
  std::vector<SoupTriangle> triangles;
  triangles.reserve(outline.faces.size());
  std::vector<SoupCorner> corners;
  size_t next = 0;
  for (const ObjOutline::Face& face : outline.faces) {
    if (next + face.corners > parsed.corners.size()) throw Error("line {}: the face cannot be read", face.line);
    report_progress(next, parsed.corners.size());
    corners.clear();
    for (uint32_t k = 0; k < face.corners; ++k)
      corners.push_back(make_corner(parsed.data, parsed.corners[next++], face.line));
    add_polygon(triangles, outline.positions, corners, face.material, face.object);
  }
  if (next != parsed.corners.size()) throw Error("its faces cannot be read");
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
  ObjOutline outline = as_part(0, 0.3, [&] { return scan_obj(text); });
  RawModel raw{.topology = outline.topology};
  if (raw.is_cloud() && outline.has_lines)
    throw Error("it has lines or curves but no faces, so there is no surface to paint; convert them to a mesh");
  if (detail == Detail::kAll || raw.is_cloud()) {
    const ParsedObj parsed = as_part(0.3, 0.9, [&] { return parse(std::move(text)); });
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
      raw.triangles = as_part(0.9, 1, [&] { return make_triangles(parsed, outline); });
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
