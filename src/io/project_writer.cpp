// Writes projects and styles, with every value.
#include "core/error.h"
#include "core/text.h"
#include "geometry/proxies.h"
#include "io/files.h"
#include "io/handwork_json.h"
#include "io/json_text.h"
#include "io/pending_file.h"
#include "io/project_file.h"
#include "io/project_images.h"
#include "param/field_text.h"
#include "project/fields.h"
#include "project/keys.h"

namespace scumble {
namespace fs = std::filesystem;
namespace {

std::string relative_to(const fs::path& folder, const fs::path& file) {
  if (names_a_proxy(file)) return file.filename();
  const std::string path = full_path(file).lexically_proximate(folder).generic_string();
  return fs::path(path).has_extension() ? path : "./" + path;  // never mistaken for a built-in name
}

Json json_of(const Field& field, const fs::path& folder) {
  const std::string text = value_text(field);
  return std::visit(Overloaded{
                        [&](auto*) { return Json::parse(text); },
                        [&](Range*) { return Json::parse("[" + text + "]"); },
                        [&](glm::vec3*) { return Json::parse("[" + text + "]"); },
                        [&](Color*) { return Json(text); },
                        [&](Ramp*) { return Json(text); },
                        [&](Polyline*) { return Json(text); },
                        [&](NameList*) { return Json(text); },
                        [&](ChoiceRef) { return Json(text); },
                        [&](ImageRef* image) {
                          return Json(names_a_file(*image, field.info->role) ? relative_to(folder, text) : text);
                        },
                    },
                    field.value);
}

void write_fields(Json& object, const std::vector<FieldGroup>& groups, size_t prefix_length, const fs::path& folder) {
  for (const Field& field : flatten(groups)) {
    Json* place = &object;
    for (const std::string_view key : split(std::string_view(field.path).substr(prefix_length), '.'))
      place = &(*place)[std::string(key)];
    *place = json_of(field, folder);
  }
}

void write_keys(Json& json, Project& project, const fs::path& folder) {
  const std::vector<Field> fields = all_fields(project);
  for (auto& [path, curve] : project.keys) {
    const Field& parameter = find_field(fields, path);
    for (Key& key : curve.keys) {
      json["keys"][path].push_back({{"at", key.seconds},
                                    {"value", json_of(field_of(key, parameter), folder)},
                                    {"ease", kEaseNames[static_cast<size_t>(key.ease)]}});
    }
  }
}

void write_layers_and_look(Json& json, Style& style, const fs::path& folder) {
  write_fields(json, style_groups(style), 0, folder);
  for (Layer& layer : style.layers) {
    Json object{{"name", layer.name}};
    write_fields(object, layer_groups(layer), layer_path(layer).size() + 1, folder);
    json["layers"].push_back(object);
  }
}

Json heading(const Style& style) { return {{"format", kFileFormat}, {"description", style.description}}; }

fs::path folder_of(const fs::path& path) { return full_path(through_link(path)).parent_path(); }

void write_json(const fs::path& path, const Json& json) {
  try {
    write_file(path, readable_text(json));
  } catch (const Json::type_error&) {
    throw Error("cannot write {}: the path of its model or of a picture, or a name in a layer, is not UTF-8; rename it",
                path.string());
  }
}

}  // namespace

void write_project(const fs::path& path, Project project) {
  const fs::path folder = folder_of(path);
  Json json = heading(project.style);
  for (Subject& subject : project.subjects) {
    Json object{{"name", subject.name}, {"file", relative_to(folder, subject.file)}};
    for (const auto& [name, file] : subject.relinked) object["relinked"][name] = relative_to(folder, file);
    write_fields(object, {subject_group(subject)}, subject_path(subject).size() + 1, folder);
    json["models"].push_back(object);
  }
  for (size_t slot = 0; slot < project.paintings.size(); ++slot)
    json["paintings"].push_back(json_of(painting_field(project, slot), folder));
  write_fields(json, relighting_groups(project), 0, folder);
  write_fields(json, scene_groups(project), 0, folder);
  write_layers_and_look(json, project.style, folder);
  write_keys(json, project, folder);
  if (!project.handwork.lists.empty()) {
    json["hand_brushes"] = Json::array();
    for (ImageRef& brush : project.handwork.brushes)
      json["hand_brushes"].push_back(json_of(hand_brush_field(brush), folder));
    json["hand_strokes"] = stroke_lists_json(project.handwork);
  }
  write_json(path, json);
}

void write_style(const fs::path& path, Style style) {
  style = without_painted_layers(std::move(style));
  Json json = heading(style);
  write_layers_and_look(json, style, folder_of(path));
  write_json(path, json);
}

}  // namespace scumble
