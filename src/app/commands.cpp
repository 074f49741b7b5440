#include "app/commands.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

#include "app/terminal_job.h"
#include "core/error.h"
#include "core/text.h"
#include "geometry/box.h"
#include "io/collecting.h"
#include "io/files.h"
#include "io/open_file.h"
#include "io/project_file.h"
#include "io/project_images.h"
#include "param/field_text.h"
#include "project/cast.h"
#include "project/fields.h"
#include "project/relief.h"
#include "project/selection.h"

namespace scumble {
namespace {

using Json = nlohmann::ordered_json;

Json relief_facts(Project project) {
  load_images(project);
  Json facts{{"size", {relief_size(project).x, relief_size(project).y}},
             {"is_map", is_map(project.relief)},
             {"paintings", Json::array()}};
  for (const ImageRef& painting : project.paintings) facts["paintings"].push_back(painting.source);
  for (const Field& slot : relief_slots(project.relief).fields) facts[std::string(slot.info->name)] = value_text(slot);
  return facts;
}

}  // namespace

void check_project(const Project& project) {
  check_names(project);
  print_notes(warnings_about(project));
}

void run_new(const Options& options) {
  const bool is_style = ending_of(options.output) == kStyleEnding;
  if (!is_style && ending_of(options.output) != kProjectEnding)
    throw UsageError("{}: the name must end in {} for a project, or {} for a style", options.output, kProjectEnding,
                     kStyleEnding);
  const Project project = open_with_options(options).project;
  check_project(project);
  if (!options.overwrite) refuse_existing(options.output);
  if (is_style) {
    write_style(options.output, keyed_at(project, 0).style);
  } else {
    write_project(options.output, project);
  }
}

void run_collect(const Options& options) {
  const Project project = open_with_options(options).project;
  check_names(project);
  if (!options.overwrite) refuse_existing(options.output);
  print_notes(collect_project(project, options.output));
}

void run_info(const Options& options) {
  const Project project = open_file(options.file, {});
  const Model& model = *project.subjects.front().model;
  const Mesh& mesh = model.mesh;
  std::set<const Image*> textures;
  for (const Material& material : model.materials) textures.insert(material.texture.get());
  textures.erase(nullptr);
  const auto list = [](glm::dvec3 point) { return Json::array({point.x, point.y, point.z}); };
  // A cloud's surfels reach past its points.
  Box points;
  for (size_t i = 0; mesh.is_cloud && i < mesh.triangles.size(); ++i)
    points.add(mesh.blend(i, glm::vec2(1.0F / 3), &Vertex::position));
  const auto in_file = [&](glm::dvec3 point) { return list(mesh.file_center() + mesh.file_radius * point); };
  const Json bounds = mesh.is_cloud ? Json::array({in_file(points.low), in_file(points.high)})
                                    : Json::array({list(mesh.file_min), list(mesh.file_max)});
  Json clips = Json::array();
  for (const Clip& clip : model.rig.clips) clips.push_back({{"name", clip.name}, {"seconds", clip.seconds}});
  size_t hand_strokes = 0;
  for (const auto& [key, strokes] : project.handwork.lists) hand_strokes += strokes.size();
  Json facts{{"triangles", mesh.is_cloud ? 0 : mesh.triangles.size()},
             {"points", mesh.is_cloud ? mesh.triangles.size() : 0},
             {"area", mesh.is_cloud ? 0 : mesh.area * mesh.file_radius * mesh.file_radius},
             {"bounds", bounds},
             {"up", kUpAxisNames.at(static_cast<size_t>(project.camera.up))},
             {"textures", textures.size()},
             {"names", piece_names(project)},
             {"clips", clips},
             {"cameras", offered_names(project, NameRole::kCameras)},
             {"hand_strokes", hand_strokes},
             {"warnings", model.warnings}};
  if (has_relief(project)) facts["relief"] = relief_facts(project);
  fmt::print("{}\n", facts.dump(2, ' ', false, Json::error_handler_t::replace));
}

void run_styles() {
  std::vector<std::string> names = built_in_styles();
  std::ranges::move(user_styles(), std::back_inserter(names));
  for (const std::string& name : names) {
    try {
      std::string description = read_style(name).description;
      std::ranges::replace(description, '\n', ' ');
      fmt::print("{:<14} {}\n", as_text(name), as_text(description));
    } catch (const Error& error) {
      print_notes({error.what()});
    }
  }
}

void run_params(const Options& options) {
  Project project = open_with_options(options).project;
  for (const Field& field : all_fields(project)) {
    fmt::print("{:<50} [{}] {}\n", as_text(field.path + "=" + value_text(field)), accepted_text(field),
               field.info->help);
  }
}

}  // namespace scumble
