#include "io/project_file.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "core/embedded.h"
#include "core/error.h"
#include "core/text.h"
#include "io/files.h"
#include "io/pending_file.h"
#include "io/project_images.h"
#include "param/field_text.h"
#include "project/cast.h"
#include "project/fields.h"
#include "project/keys.h"

namespace scumble {
namespace fs = std::filesystem;
namespace {

using Json = nlohmann::ordered_json;

constexpr int kFormat = 1;

// Values pass through the text that `--set` takes, so that both are checked by the same code.
std::string text_of(const Json& value) {
  if (value.is_string()) return value.get<std::string>();
  if (!value.is_array()) return value.dump();
  std::vector<std::string> pieces;
  for (const Json& item : value) pieces.push_back(item.is_string() ? item.get<std::string>() : item.dump());
  return fmt::format("{}", fmt::join(pieces, ","));
}

std::string relative_to(const fs::path& folder, const fs::path& file) {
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

void find_picture(const Field& field, const fs::path& folder) {
  ImageRef* const* image = std::get_if<ImageRef*>(&field.value);
  if (image != nullptr && names_a_file(**image, field.info->role)) (*image)->source = folder / (*image)->source;
}

void read_field(const Field& field, const Json& value, const fs::path& folder) {
  set_from_text(field, text_of(value));
  find_picture(field, folder);
}

// Parameters lie at most one object deep.
void read_fields(const Json& object, const std::vector<Field>& fields, const std::string& prefix,
                 const fs::path& folder) {
  for (const auto& [key, value] : object.items()) {
    if (!value.is_object()) {
      read_field(find_field(fields, prefix + key), value, folder);
      continue;
    }
    for (const auto& [name, inner] : value.items())
      read_field(find_field(fields, fmt::format("{}{}.{}", prefix, key, name)), inner, folder);
  }
}

// Removes a key that is not a parameter from the object.
std::string take_text(Json& object, const char* key, const char* otherwise) {
  const Json value = object.value(key, Json(otherwise));
  if (!value.is_string()) throw Error("\"{}\" must be text in quotes", key);
  object.erase(key);
  return value;
}

std::vector<Layer> read_layers(Json list, const fs::path& folder) {
  if (!list.is_array() || list.empty() || !std::ranges::all_of(list, &Json::is_object)) {
    throw Error("\"layers\" must list at least one layer, each in braces");
  }
  std::vector<Layer> layers;
  for (Json& object : list) {
    Layer layer{.name = take_text(object, "name", "paint")};
    if (layer.name.empty()) throw Error("a layer's name is empty");
    if (std::ranges::count(layers, layer.name, &Layer::name) > 0)
      throw Error("two layers are named \"{}\"", layer.name);
    read_fields(object, flatten(layer_groups(layer)), layer_path(layer) + ".", folder);
    layers.push_back(std::move(layer));
  }
  return layers;
}

// "model" is short for a list of one, with nothing but its file.
void read_subjects(Json& json, Project& project, const fs::path& folder) {
  Json list = json.value("models", Json::array());
  json.erase("models");
  if (!list.is_array() || !std::ranges::all_of(list, &Json::is_object))
    throw Error("\"models\" must list the models, each in braces");
  if (const std::string file = take_text(json, "model", ""); !file.empty())
    list.insert(list.begin(), Json{{"file", file}});
  for (Json& object : list) {
    const std::string file = take_text(object, "file", "");
    if (file.empty()) throw Error("one of its \"models\" names no \"file\"");
    add_subject(project, {folder / file});
    Subject& subject = project.subjects.back();
    subject.name = take_text(object, "name", subject.name.c_str());
    if (std::ranges::count(project.subjects, subject.name, &Subject::name) > 1)
      throw Error("two models are named \"{}\"", subject.name);
    read_fields(object, subject_group(subject).fields, subject_path(subject) + ".", folder);
  }
}

void read_keys(const Json& curves, Project& project, const fs::path& folder) {
  if (!curves.is_object()) throw Error("\"keys\" must give a list for each parameter's path, in braces");
  const std::vector<Field> fields = all_fields(project);
  for (const auto& [path, keys] : curves.items()) {
    const Field& parameter = find_field(fields, path);
    for (Json key : keys.is_array() ? keys : Json::array({nullptr})) {
      const std::string ease = key.is_object() ? take_text(key, "ease", "smooth") : "";
      if (!key.is_object() || key.size() != 2 || !key["at"].is_number() || !key.contains("value"))
        throw Error(
            R"(the keys of {} must be a list of {{"at": SECONDS, "value": VALUE}}, each with or without an "ease")",
            path);
      find_picture(add_key(project, parameter, key["at"], text_of(key["value"]), ease_named(ease)), folder);
    }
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

Json parse_json(std::string_view text) {
  const auto limit_depth = [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
    constexpr int kDeepest = 16;  // copying and printing JSON both recurse
    if (depth > kDeepest) throw Error("its brackets nest too deeply");
    return true;
  };
  try {
    return Json::parse(text, limit_depth, true, true);
  } catch (const Json::exception& error) {
    const std::string_view message = error.what();
    throw Error("{}", message.substr(message.find("] ") + 2));
  }
}

std::string_view built_in_style_text(const std::string& name) {
  const auto text = find_embedded("styles/" + name + ".json");
  if (!text)
    throw UsageError("there is no style \"{}\"; the built-in ones are: {}", name, fmt::join(built_in_styles(), ", "));
  return *text;
}

// A file that names a built-in style says only how it differs from that.
Json over_its_style(Json json) {
  const std::string name = take_text(json, "style", "");
  if (name.empty()) return json;
  Json merged = parse_json(built_in_style_text(name));
  merged.merge_patch(json);
  return merged;
}

// A style is a project without a model.
Project parse_document(std::string_view text, const fs::path& path) {
  try {
    const fs::path folder = through_link(path).parent_path();
    Json json = parse_json(text);
    const std::optional<double> format = json.is_object() ? parse_number(text_of(json["format"])) : std::nullopt;
    if (!format) throw Error("not a Scumble project or style: it has no \"format\" number");
    if (*format != kFormat) throw Error("it is of format {}, and this Scumble reads format {}", *format, kFormat);
    json = over_its_style(std::move(json));
    Project project;
    read_subjects(json, project, folder);
    project.style.description = take_text(json, "description", "");
    std::vector<Layer> layers = read_layers(json["layers"], folder);
    const Json keys = json.value("keys", Json::object());
    for (const char* name : {"format", "layers", "keys"}) json.erase(name);
    read_fields(json, all_fields(project), "", folder);
    project.style.layers = std::move(layers);
    read_keys(keys, project, folder);
    return project;
  } catch (const Error& error) {
    throw Error("{}: {}", path.string(), error.what());
  }
}

}  // namespace

Project read_project(const fs::path& path) {
  Project project = parse_document(read_text_file(path), path);
  if (project.subjects.empty()) throw Error("{}: it names no \"model\"", path.string());
  return project;
}

void write_project(const fs::path& path, Project project) {
  const fs::path folder = full_path(through_link(path)).parent_path();
  Json json{{"format", kFormat}, {"description", project.style.description}};
  for (Subject& subject : project.subjects) {
    Json object{{"name", subject.name}, {"file", relative_to(folder, subject.file)}};
    write_fields(object, {subject_group(subject)}, subject_path(subject).size() + 1, folder);
    json["models"].push_back(object);
  }
  write_fields(json, scene_groups(project), 0, folder);
  write_fields(json, style_groups(project.style), 0, folder);
  for (Layer& layer : project.style.layers) {
    Json object{{"name", layer.name}};
    write_fields(object, layer_groups(layer), layer_path(layer).size() + 1, folder);
    json["layers"].push_back(object);
  }
  write_keys(json, project, folder);
  try {
    write_file(path, json.dump(2) + "\n");
  } catch (const Json::type_error&) {
    throw Error("cannot write {}: the path of its model or of a picture, or a name in a layer, is not UTF-8; rename it",
                path.string());
  }
}

std::vector<std::string> built_in_styles() { return embedded_stems("styles"); }

Style read_style(const std::string& name) {
  const bool is_file =
      std::ranges::count(built_in_styles(), name) == 0 && (fs::path(name).has_extension() || fs::exists(name));
  if (!is_file) return parse_document(built_in_style_text(name), name).style;
  return parse_document(read_text_file(name), name).style;
}

}  // namespace scumble
