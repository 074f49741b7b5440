#include "io/ply_file.h"

#include <cmath>

#include "core/limits.h"
#include "io/files.h"
#include "io/ply_reader.h"
#include "io/point_table.h"
#include "io/texture_files.h"

namespace scumble {
namespace {

// Faces may come before their vertices, so they are kept until all is read.
struct Faces {
  struct Face {
    size_t end;  // of its corners
    double texture;
  };
  std::vector<Face> faces;
  std::vector<double> corners;
  std::vector<glm::vec2> uvs;       // one for each corner, or none
  std::vector<glm::u8vec4> colors;  // one for each face, or none
};

std::optional<size_t> column_of(const PlyElement& element, std::string_view name) {
  const auto found = std::ranges::find(element.properties, name, &PlyProperty::name);
  return found == element.properties.end() ? std::nullopt : std::optional<size_t>(found - element.properties.begin());
}

PointTable table_for(const PlyElement& element) {
  std::vector<std::string> names;
  std::optional<double> full_color;
  for (const auto& [name, type, length_type] : element.properties) {
    names.push_back(name);
    if ((name.ends_with("red") || name == "r") && type.bytes == 1) full_color = 255;
  }
  return PointTable(names, full_color);
}

// An index of -1 starts a new strip.
void add_strips(Faces& found, std::span<const double> indices) {
  size_t length = 0;
  for (size_t i = 0; i < indices.size(); ++i) {
    length = indices[i] == -1 ? 0 : length + 1;
    if (length < 3) continue;
    found.corners.insert(found.corners.end(), {indices[i - 1 - length % 2], indices[i - 2 + length % 2], indices[i]});
    found.faces.push_back({found.corners.size(), 0});
  }
}

Faces read_faces(PlyReader& reader, const PlyElement& element) {
  std::optional<size_t> indices = column_of(element, "vertex_indices");
  if (!indices) indices = column_of(element, "vertex_index");
  if (!indices) throw Error("its faces have no list called vertex_indices");
  const std::optional<size_t> uvs = column_of(element, "texcoord");
  const std::optional<size_t> texture = column_of(element, "texnumber");
  PointTable table = table_for(element);
  Faces found;
  for (size_t number = 0; number < element.count; ++number) {
    const PlyRow& row = reader.read_row(element, number);
    const std::vector<double>& corners = row.lists[*indices];
    if (element.name == "tristrips") {
      add_strips(found, corners);
      continue;
    }
    table.add(row.values);
    found.corners.insert(found.corners.end(), corners.begin(), corners.end());
    found.faces.push_back({found.corners.size(), texture ? row.values[*texture] : 0});
    for (size_t k = 0; uvs && k < corners.size(); ++k) {
      const std::vector<double>& list = row.lists[*uvs];
      const glm::vec2 uv = 2 * k + 1 < list.size() ? glm::vec2(list[2 * k], list[2 * k + 1]) : glm::vec2(0);
      found.uvs.push_back(std::isfinite(uv.x + uv.y) ? uv : glm::vec2(0));
    }
  }
  found.colors = table.take_points().colors;
  return found;
}

void check_faces(const Faces& found, RawModel& raw) {
  const std::vector<glm::dvec3>& positions = raw.points.positions;
  size_t next = 0;
  for (const Faces::Face& face : found.faces) {
    for (; next < face.end; ++next) {
      const double point = found.corners[next];
      if (std::isnan(point) || point < 0 || point >= static_cast<double>(positions.size())) {
        throw Error("face {} uses vertex {}, which is not among the file's {}", raw.topology.faces + 1, point,
                    positions.size());
      }
      raw.topology.add_corner(static_cast<int64_t>(point));
    }
    raw.topology.end_face();
  }
  if (const auto bad = std::ranges::find_if_not(positions, is_finite); bad != positions.end() && !raw.is_cloud())
    throw Error("vertex {} is not finite", bad - positions.begin());
}

void add_faces(const Faces& found, std::span<const glm::vec2> point_uvs, RawModel& raw) {
  Cloud& points = raw.points;
  std::vector<SoupCorner> corners;
  size_t next = 0;
  raw.triangles.reserve(found.faces.size());
  const bool colors_faces = points.colors.empty() && !found.colors.empty();
  if (colors_faces) points.colors.resize(points.positions.size());
  for (size_t number = 0; number < found.faces.size(); ++number) {
    check_for_stop();
    const auto [end, texture] = found.faces[number];
    for (corners.clear(); next < end; ++next) {
      SoupCorner& corner = corners.emplace_back(SoupCorner{static_cast<uint32_t>(found.corners[next])});
      if (!points.normals.empty()) corner.normal = points.normals[corner.position];
      if (!point_uvs.empty()) corner.uv = point_uvs[corner.position];
      if (!found.uvs.empty()) corner.uv = found.uvs[next];
    }
    const size_t first = raw.triangles.size();
    const bool is_known = texture >= 0 && texture < static_cast<double>(raw.model.materials.size());
    add_polygon(raw.triangles, points.positions, corners, is_known ? static_cast<uint32_t>(texture) : 0);
    for (size_t k = 3 * first; colors_faces && k < 3 * raw.triangles.size(); ++k) {
      uint32_t& point = raw.triangles[k / 3].corners[k % 3].position;
      raw.copied.push_back(std::exchange(point, static_cast<uint32_t>(points.colors.size())));
      points.colors.push_back(found.colors[number]);
    }
  }
}

void add_textures(const std::filesystem::path& folder, std::span<const std::string> names, Model& model) {
  TextureFiles files(folder, model.warnings);
  model.materials.resize(std::max<size_t>(names.size(), 1));
  for (size_t i = 0; i < names.size(); ++i) {
    model.materials[i] = {.texture = files.read(names[i]), .name = names[i]};
    if (model.materials[i].texture) model.materials[i].color = glm::vec3(1);
  }
}

void check_counts(const PlyReader& reader) {
  for (const PlyElement& element : reader.elements()) {
    if (element.name == "vertex") check_model_size(element.count, "vertices");
    if (element.name == "face") check_model_size(element.count, "faces");
  }
}

RawModel parse(std::string_view bytes, const std::filesystem::path& folder, Detail detail) {
  PlyReader reader(bytes);
  RawModel raw;
  std::vector<glm::vec2> uvs;
  Faces faces;
  for (const PlyElement& element : reader.elements()) {
    if (element.count == 0) continue;
    if (element.name == "face" || element.name == "tristrips") {
      faces = read_faces(reader, element);
      continue;
    }
    PointTable table = table_for(element);
    for (size_t number = 0; number < element.count; ++number) table.add(reader.read_row(element, number).values);
    if (element.name != "vertex") continue;
    if (!table.has_positions()) throw Error("its vertices have no x, y and z");
    raw.points = table.take_points();
    uvs = table.take_uvs();
  }
  if (!reader.is_at_end())
    raw.model.warnings.emplace_back("the PLY holds more than its header counts; that is ignored");
  check_faces(faces, raw);
  if (detail == Detail::kShape || raw.is_cloud()) return raw;
  if (!uvs.empty() || !faces.uvs.empty()) add_textures(folder, reader.textures(), raw.model);
  add_faces(faces, uvs, raw);
  return raw;
}

}  // namespace

RawModel read_ply(const std::filesystem::path& path, Detail detail) {
  constexpr size_t kUsualHeader = 1U << 16U;
  const std::string start = read_part(path, 0, kUsualHeader);
  // A file that is too small for what it promises is told to be cut off instead.
  if (checked_size(path) > kMostTriangles && start.find("end_header") != std::string::npos)
    naming_file(path, [&] { check_counts(PlyReader(start)); });
  const std::string bytes = read_file(path);
  return naming_file(path, [&] { return parse(bytes, path.parent_path(), detail); });
}

}  // namespace scumble
