#include "fuzz/readers.h"

#include <fstream>

#include "core/error.h"
#include "core/text.h"
#include "editor/stroke_script.h"
#include "fuzz/seeds.h"
#include "io/brush_file.h"
#include "io/brush_image.h"
#include "io/height_file.h"
#include "io/image_file.h"
#include "io/model_file.h"
#include "io/open_file.h"
#include "io/project_file.h"
#include "io/tiff_file.h"
#include "project/cast.h"
#include "project/shot.h"
#include "project/typed_settings.h"
#include "support/files.h"
#include "support/scenes.h"

namespace scumble::test {
namespace {

const TempFolder& scratch() {
  static const TempFolder folder;
  static const auto skin = folder.write("skin.png", Image({2, 2}, Pixel(200)));
  return folder;
}

// The usual way waits for the disk.
std::filesystem::path saved_as(std::string_view ending, std::string_view input) {
  const std::filesystem::path path = scratch() / fmt::format("input{}", ending);
  std::filesystem::remove(path);
  std::ofstream(path, std::ios::binary) << input;
  return path;
}

void require(bool holds, const char* promise) {
  if (!holds) throw std::logic_error(promise);
}

// As the renderer takes for granted.
void check_model(const Model& model) {
  const Mesh& mesh = model.mesh;
  require(mesh.area > 0 && std::isfinite(mesh.area), "it has an area");
  for (const Vertex& vertex : mesh.vertices) {
    require(glm::length(vertex.position) < 2, "it lies in the unit sphere");
    require(std::abs(glm::length(vertex.normal) - 1) < 0.01F, "its normals are units");
    require(std::isfinite(vertex.uv.x) && std::isfinite(vertex.uv.y), "its UVs are finite");
    require(mesh.pieces.at(vertex.piece).material < model.materials.size(), "it has its materials");
    require(mesh.pieces.at(vertex.piece).object < model.objects.size(), "it has its objects");
  }
  for (const glm::uvec3 triangle : mesh.triangles)
    require(std::max({triangle.x, triangle.y, triangle.z}) < mesh.vertices.size(), "it has its vertices");
  for (uint32_t clip = 0; clip < model.rig.clips.size(); ++clip)
    posed_points(model.rig, pose_at(model.rig, {&clip, 1}, 0.7));
}

void check_project(const Project& project) {
  const int length = clip_length(project);
  require(length >= 1, "its clip has a frame");
  for (const int frame : {0, length / 2}) shot_at({project}, frame);
}

void read_brush_input(std::string_view input) {
  for (const Tip& tip : read_brush(saved_as(input.starts_with('\0') ? ".gbr" : ".gih", input)).tips)
    require(!tip.paint.pixels.empty() && tip.paint.size == tip.height.size, "a tip has paint, and a height for it");
}

void read_fbx_input(std::string_view input) { check_model(read_model(saved_as(".fbx", input))); }
void read_gltf_input(std::string_view input) { check_model(read_model(saved_as(".glb", input))); }

void read_mesh_input(std::string_view input) {
  constexpr std::array kEndings{".obj", ".ply", ".stl", ".xyz"};
  if (!input.empty()) check_model(read_model(saved_as(kEndings[input[0] & 3], input.substr(1))));
}

void read_picture_input(std::string_view input) {
  constexpr int64_t kMostPixels = 1 << 18;  // larger ones take the same paths, and only slow the search
  const glm::ivec2 size = image_size(input, "input");
  if (int64_t{size.x} * size.y > kMostPixels) return;
  const Image picture = decode_image(input, "input");
  likely_role(picture);
  make_tip(picture, picture);
  make_hatch_texture(make_sheet(picture));
  if (!is_tiff(input) || has_one_band(input)) read_heights(saved_as(".png", input));
}

void read_project_input(std::string_view input) {
  static const Subject box = load_subject("proxy:box");
  Project project = read_project(saved_as(".scumble", input));
  for (Subject& subject : project.subjects) subject.model = box.model;
  missing_names(project);
  check_project(project);
}

void read_settings_input(std::string_view input) {
  static const Project start = open_file("proxy:box", in_style({}, "classic"));
  Project project = start;
  for (const std::string_view line : split(input, '\n')) {
    if (input.starts_with(' ')) {
      StrokeScript(project).run(line);
    } else if (line.find('@') != std::string_view::npos) {
      add_typed_key(project, line);
    } else if (!line.empty()) {
      apply_setting(project, line);
    }
  }
  check_project(project);
}

}  // namespace

const std::vector<Reader>& readers() {
  static const std::vector<Reader> all{
      {"brush", brush_seeds, read_brush_input},        {"fbx", fbx_seeds, read_fbx_input},
      {"gltf", gltf_seeds, read_gltf_input},           {"mesh", mesh_seeds, read_mesh_input},
      {"picture", picture_seeds, read_picture_input},  {"project", project_seeds, read_project_input},
      {"settings", setting_seeds, read_settings_input}};
  return all;
}

}  // namespace scumble::test
