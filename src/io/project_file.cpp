// Reads projects and styles; project_writer.cpp writes them.
#include "io/project_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/embedded.h"
#include "core/error.h"
#include "core/text.h"
#include "io/files.h"
#include "io/handwork_json.h"
#include "io/json_text.h"
#include "io/project_images.h"
#include "param/field_text.h"
#include "project/cast.h"
#include "project/fields.h"
#include "project/keys.h"
#include "project/paintings.h"

namespace scumble {
namespace fs = std::filesystem;
namespace {

// Values pass through the text that `--set` takes, so that both are checked by the same code.
std::string text_of(const Json& value) {
  if (value.is_string()) return value.get<std::string>();
  if (!value.is_array()) return value.dump();
  std::vector<std::string> pieces;
  for (const Json& item : value) pieces.push_back(item.is_string() ? item.get<std::string>() : item.dump());
  return fmt::format("{}", fmt::join(pieces, ","));
}

// Any text would do for a picture or a name, so `null` must not be taken for one.
std::string text_for(const Field& field, const Json& value) {
  const bool is_picture = std::holds_alternative<ImageRef*>(field.value);
  if (value.is_null() || value.is_object() || (is_picture && !value.is_string()))
    throw Error("{} cannot be {:.40}: it takes {}", field.path, value.dump(), accepted_text(field));
  return text_of(value);
}

std::string_view built_in_style_text(const std::string& name) {
  const auto text = find_embedded("styles/" + name + ".json");
  if (!text)
    throw UsageError("there is no style \"{}\"; the built-in ones are: {}", name, fmt::join(built_in_styles(), ", "));
  return *text;
}

bool is_list_of_objects(const Json& list) { return list.is_array() && std::ranges::all_of(list, &Json::is_object); }

// A style is a project without a model. An Error is given the place that was last gone to.
class DocumentReader {
 public:
  DocumentReader(std::string_view text, const fs::path& path)
      : text_(text, path), folder_(through_link(path).parent_path()), at_(text_.root_place()) {}

  Project read() {
    try {
      Node root{text_.root(), at_};
      check_format(root);
      lay_over_its_style(root);
      read_subjects(root);
      read_paintings(take(root, "paintings", Json::array()));
      project_.style.description = take_text(root, "description", "");
      std::vector<Layer> layers = read_layers(take(root, "layers"));
      const Node keys = take(root, "keys", Json::object());
      const Node brushes = take(root, "hand_brushes", Json::array());
      const Node strokes = take(root, "hand_strokes", Json::array());
      read_fields(root, all_fields(project_), "");
      project_.style.layers = std::move(layers);
      read_keys(keys);
      read_handwork(brushes, strokes);
      return std::move(project_);
    } catch (const Error& error) {
      throw Error("{}: {}", text_.place_name(at_), error.what());
    }
  }

 private:
  struct Node {
    Json json;
    size_t place;
  };

  size_t go_to(size_t outer, const std::string& key) { return at_ = text_.place_in(outer, key); }
  Node item(const Node& list, size_t index) { return {list.json[index], go_to(list.place, std::to_string(index))}; }

  // Removes a key that is not a parameter from the object.
  Node take(Node& object, const char* key, const Json& otherwise = nullptr) {
    Node taken{object.json.contains(key) ? std::move(object.json[key]) : Json(otherwise), go_to(object.place, key)};
    if (object.json.is_object()) object.json.erase(key);
    return taken;
  }

  std::string take_text(Node& object, const char* key, const std::string& otherwise) {
    const Json value = take(object, key, otherwise).json;
    if (!value.is_string()) throw Error("\"{}\" must be text in quotes", key);
    return value;
  }

  void check_format(Node& root) {
    const std::optional<double> format = parse_number(text_of(take(root, "format").json));
    if (!format) throw Error("not a Scumble project or style: it has no \"format\" number");
    if (*format > kFileFormat)
      throw Error("it is of format {}, and this Scumble reads format {}; update Scumble", *format, kFileFormat);
    if (*format != kFileFormat) throw Error("there is no format {}; Scumble reads format {}", *format, kFileFormat);
  }

  // A file that names a built-in style says only how it differs from that.
  void lay_over_its_style(Node& root) {
    const std::string name = take_text(root, "style", "");
    if (name.empty()) return;
    Json merged = JsonText(built_in_style_text(name), name).root();
    merged.erase("format");
    merged.update(root.json, true);
    root.json = std::move(merged);
  }

  void find_picture(const Field& field) const {
    ImageRef* const* image = std::get_if<ImageRef*>(&field.value);
    if (image != nullptr && names_a_file(**image, field.info->role)) (*image)->source = folder_ / (*image)->source;
  }

  // Parameters lie at most one object deep.
  void read_fields(const Node& object, const std::vector<Field>& fields, const std::string& prefix) {
    std::set<std::string> given;  // "jitter.hue" may be a key too
    const auto read_field = [&](const std::string& path, const Json& value) {
      const Field& field = find_field(fields, path);
      if (!given.insert(path).second) throw Error("{} is given twice", path);
      set_from_text(field, text_for(field, value));
      find_picture(field);
    };
    for (const auto& [key, value] : object.json.items()) {
      const size_t place = go_to(object.place, key);
      const std::string group = fmt::format("{}{}.", prefix, key);
      const auto is_in_group = [&](const Field& field) { return field.path.starts_with(group); };
      if (!value.is_object() || (value.empty() && std::ranges::none_of(fields, is_in_group))) {
        read_field(prefix + key, value);
        continue;
      }
      for (const auto& [name, inner] : value.items()) {
        go_to(place, name);
        read_field(group + name, inner);
      }
    }
  }

  std::vector<Layer> read_layers(const Node& list) {
    if (!is_list_of_objects(list.json) || list.json.empty())
      throw Error("\"layers\" must list at least one layer, each in braces");
    std::vector<Layer> layers;
    for (size_t i = 0; i < list.json.size(); ++i) {
      Node object = item(list, i);
      Layer layer{.name = take_text(object, "name", "paint")};
      if (layer.name.empty()) throw Error("a layer's name is empty");
      if (std::ranges::count(layers, layer.name, &Layer::name) > 0)
        throw Error("two layers are named \"{}\"", layer.name);
      read_fields(object, flatten(layer_groups(layer)), layer_path(layer) + ".");
      layers.push_back(std::move(layer));
    }
    return layers;
  }

  // "model" is short for a list of one, with nothing but its file.
  void read_subjects(Node& root) {
    if (const std::string file = take_text(root, "model", ""); !file.empty()) add_subject(project_, {folder_ / file});
    const Node list = take(root, "models", Json::array());
    if (!is_list_of_objects(list.json)) throw Error("\"models\" must list the models, each in braces");
    for (size_t i = 0; i < list.json.size(); ++i) {
      Node object = item(list, i);
      const std::string file = take_text(object, "file", "");
      if (file.empty()) throw Error("one of its \"models\" names no \"file\"");
      add_subject(project_, {folder_ / file});
      Subject& subject = project_.subjects.back();
      subject.name = take_text(object, "name", subject.name);
      if (std::ranges::count(project_.subjects, subject.name, &Subject::name) > 1)
        throw Error("two models are named \"{}\"", subject.name);
      const Json relinked = take(object, "relinked", Json::object()).json;
      if (!relinked.is_object() || !std::ranges::all_of(relinked, &Json::is_string))
        throw Error("\"relinked\" must give a path in quotes for each name, in braces");
      for (const auto& [name, path] : relinked.items())
        subject.relinked[name] = full_path(folder_ / path.get<std::string>());
      read_fields(object, subject_group(subject).fields, subject_path(subject) + ".");
    }
  }

  void read_paintings(const Node& list) {
    if (!list.json.is_array() || list.json.size() > kMostPaintings)
      throw Error("\"paintings\" must list at most {} pictures", kMostPaintings);
    project_.paintings.resize(list.json.size());
    for (size_t slot = 0; slot < list.json.size(); ++slot) {
      const Field field = painting_field(project_, slot);
      set_from_text(field, text_for(field, list.json[slot]));
      find_picture(field);
    }
  }

  void read_keys(const Node& curves) {
    at_ = curves.place;
    if (!curves.json.is_object()) throw Error("\"keys\" must give a list for each parameter's path, in braces");
    const std::vector<Field> fields = all_fields(project_);
    for (const auto& [path, keys] : curves.json.items()) {
      const Node list{keys.is_array() ? keys : Json::array({nullptr}), go_to(curves.place, path)};
      const Field& parameter = find_field(fields, path);
      std::set<double> times;
      for (size_t i = 0; i < list.json.size(); ++i) {
        Node key = item(list, i);
        const Ease ease = ease_named(take_text(key, "ease", "smooth"));
        at_ = key.place;
        Json& json = key.json;
        if (!json.is_object() || json.size() != 2 || !json["at"].is_number() || !json.contains("value"))
          throw Error(
              R"(the keys of {} must be a list of {{"at": SECONDS, "value": VALUE}}, each with or without an "ease")",
              path);
        const double seconds = json["at"];
        if (!times.insert(seconds).second) throw Error("{} has two keys at {} seconds", path, seconds);
        find_picture(add_key(project_, parameter, seconds, text_for(parameter, json["value"]), ease));
      }
    }
  }

  void read_handwork(const Node& brushes, const Node& lists) {
    at_ = brushes.place;
    if (!brushes.json.is_array() || brushes.json.size() > kMostHandBrushes)
      throw Error("\"hand_brushes\" must list at most {} brushes", kMostHandBrushes);
    for (const Json& brush : brushes.json) {
      const Field field = hand_brush_field(project_.handwork.brushes.emplace_back());
      if (brush != "") set_from_text(field, text_for(field, brush));
      find_picture(field);
    }
    at_ = lists.place;
    if (!is_list_of_objects(lists.json)) throw Error("\"hand_strokes\" must be a list, with each item in braces");
    for (size_t i = 0; i < lists.json.size(); ++i) {
      go_to(lists.place, std::to_string(i));
      read_stroke_list(lists.json[i], project_);
    }
  }

  JsonText text_;
  fs::path folder_;
  size_t at_;
  Project project_;
};

Project read_document(const fs::path& path) { return DocumentReader(read_text_file(path), path).read(); }

}  // namespace

Project read_project(const fs::path& path) {
  Project project = read_document(path);
  if (project.subjects.empty()) throw Error("{}: it names no \"model\"", path.string());
  return project;
}

Style read_style(const std::string& name) {
  if (std::ranges::count(built_in_styles(), name) == 0) {
    if (std::ranges::count(user_styles(), name) > 0) return read_document(user_style_file(name)).style;
    if (fs::path(name).has_extension() || is_there(name)) return read_document(name).style;
  }
  return DocumentReader(built_in_style_text(name), name).read().style;
}

}  // namespace scumble
