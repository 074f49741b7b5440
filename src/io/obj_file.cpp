#include "io/obj_file.h"

#include <tiny_obj_loader.h>
#include <glm/common.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <sstream>

#include "core/error.h"
#include "core/text.h"
#include "geometry/mesh_builder.h"
#include "geometry/normals.h"
#include "geometry/polygon.h"
#include "io/files.h"
#include "io/mtl_file.h"

namespace scumble {
namespace {

struct ParsedObj {
  tinyobj::attrib_t data;
  std::vector<tinyobj::index_t> corners;  // of all the faces, in the file's order
};

ParsedObj parse(std::string text) {
  ParsedObj parsed;
  std::vector<tinyobj::shape_t> shapes;
  std::vector<tinyobj::material_t> no_materials;
  std::string error;
  std::istringstream stream(std::move(text));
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
  const double scale = std::ranges::max(values) > 2 ? 1 : 255;  // some programs count to 255
  std::vector<glm::u8vec4> colors;
  for (size_t i = 0; i < values.size(); i += 3) {
    colors.emplace_back(glm::round(glm::clamp(scale * glm::make_vec3(&values[i]), 0.0, 255.0)), 255);
  }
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
    corner.uv = glm::make_vec2(&data.texcoords[size_t{2} * index.texcoord_index]);
  }
  return corner;
}

Soup make_soup(const ParsedObj& parsed, const ObjOutline& outline) {
  Soup soup;
  const bool polypainted = 3 * outline.polypaint.size() == parsed.data.vertices.size();
  soup.colors = polypainted ? outline.polypaint : vertex_colors(parsed.data.colors);
  for (size_t i = 0; i < parsed.data.vertices.size(); i += 3)
    soup.positions.push_back(glm::make_vec3(&parsed.data.vertices[i]));

  soup.triangles.reserve(outline.faces.size());
  std::vector<SoupCorner> corners;
  std::vector<glm::dvec3> polygon;
  size_t next = 0;
  for (const ObjOutline::Face& face : outline.faces) {
    if (next + face.corners > parsed.corners.size()) throw Error("line {}: the face cannot be read", face.line);
    corners.clear();
    polygon.clear();
    for (uint32_t k = 0; k < face.corners; ++k) {
      corners.push_back(make_corner(parsed.data, parsed.corners[next++], face.line));
      polygon.push_back(soup.positions[corners.back().position]);
    }
    if (face.corners == 3) {
      soup.triangles.push_back({{corners[0], corners[1], corners[2]}, face.material, face.object});
      continue;
    }
    for (const glm::uvec3 cut : triangulate(polygon)) {
      soup.triangles.push_back({{corners[cut.x], corners[cut.y], corners[cut.z]}, face.material, face.object});
    }
  }
  if (next != parsed.corners.size()) throw Error("its faces cannot be read");
  return soup;
}

// Scanning programs write a grey material beside the real colours.
void let_vertex_colors_show(const Soup& soup, std::vector<Material>& materials) {
  if (soup.colors.empty()) return;
  for (const auto& [corners, material, object] : soup.triangles) {
    for (const SoupCorner& corner : corners) {
      if (soup.colors[corner.position] != glm::u8vec4(255)) materials[material].color = glm::vec3(1);
    }
  }
}

}  // namespace

Model read_obj(const std::filesystem::path& path) {
  std::string text = read_text_file(path);
  try {
    text.erase(text.find_last_not_of(std::string_view("\0 \t\r\n", 5)) + 1);  // ZBrush ends its files with a zero byte
    if (text.find('\0') != std::string::npos) throw Error("it holds binary data, so it is not a Wavefront OBJ");
    const ObjOutline outline = scan_obj(text);
    Soup soup = make_soup(parse(std::move(text)), outline);
    Model model;
    model.materials = read_materials(path, outline, model.warnings);
    model.objects = outline.objects;
    let_vertex_colors_show(soup, model.materials);
    model.mesh = build_mesh(std::move(soup));
    return model;
  } catch (const Error& error) {
    throw Error("{}: {}", path.string(), error.what());
  }
}

}  // namespace scumble
