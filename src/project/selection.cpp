#include "project/selection.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "project/relief.h"

namespace scumble {

std::vector<const Layer*> shown_layers(const Style& style) {
  const bool any_solo = std::ranges::any_of(style.layers, &Layer::solo);
  std::vector<const Layer*> shown;
  for (const Layer& layer : style.layers) {
    if (any_solo ? layer.solo : layer.visible) shown.push_back(&layer);
  }
  return shown;
}

size_t main_layer(const Style& style) {
  const auto fitness = [](const Layer& layer) {
    return std::tuple(layer.name == Layer{}.name, has_strokes(layer) && paints_model(layer), is_painted(layer),
                      has_strokes(layer), paints_model(layer), is_hatching(layer));
  };
  return std::ranges::max_element(style.layers, {}, fitness) - style.layers.begin();
}

bool paints_subject(const Layer& layer, const Subject& subject) {
  return subject.proxy == Proxy::kShown || is_painted(layer) || (has_strokes(layer) && subject.keeps_scatter);
}

bool picks_pieces(const Layer& layer, const Project& project) {
  return picks_pieces(layer) || std::ranges::any_of(project.subjects, [&](const Subject& subject) {
           return is_solid(subject) && !paints_subject(layer, subject);
         });
}

std::vector<uint32_t> picked_pieces(const Layer& layer, const Project& project) {
  const bool takes_all = layer.only.names().empty();
  std::vector<uint32_t> picked;
  for (const Subject& subject : project.subjects) {
    const Model& model = *subject.model;
    const bool is_left_out = !has_strokes(layer) && !paints_subject(layer, subject);
    for (const MeshPiece& piece : model.mesh.pieces) {
      const auto is_in = [&](const NameList& list) {
        return list.matches(model.objects[piece.object]) || list.matches(model.materials[piece.material].name) ||
               (project.subjects.size() > 1 && list.matches(subject.name));
      };
      picked.push_back((takes_all || is_in(layer.only)) && !is_in(layer.except) && !is_left_out ? 1 : 0);
    }
  }
  return picked;
}

bool has_stand_in(const Project& project) {
  return std::ranges::any_of(project.subjects, [](const Subject& subject) { return subject.model->is_stand_in; });
}

std::string as_listed(std::string name) {
  std::ranges::replace(name, ',', '?');
  if (name.starts_with(' ')) name.front() = '?';
  if (name.ends_with(' ')) name.back() = '?';
  return name;
}

void fit_style_to_models(Project& project) {
  if (project.style.layers.empty() || project.subjects.empty() || has_stand_in(project)) return;
  const NameList only = project.style.layers[main_layer(project.style)].only;
  if (std::ranges::count(picked_pieces({.only = only}, project), 1) > 0) return;
  for (Layer& layer : project.style.layers) {
    if (layer.only == only) layer.only = {};
  }
}

std::vector<uint32_t> object_ids(const Project& project) {
  std::vector<uint32_t> ids;
  uint32_t first = 1;
  for (const Subject& subject : project.subjects) {
    for (const MeshPiece& piece : subject.model->mesh.pieces) ids.push_back(first + piece.object);
    first += static_cast<uint32_t>(subject.model->objects.size());
  }
  return ids;
}

std::vector<std::string> piece_names(const Project& project) {
  std::set<std::string> names;
  for (const Subject& subject : project.subjects) {
    const Model& model = *subject.model;
    if (project.subjects.size() > 1) names.insert(subject.name);
    for (const MeshPiece& piece : model.mesh.pieces)
      names.insert({model.objects[piece.object], model.materials[piece.material].name});
  }
  names.erase("");
  return {names.begin(), names.end()};
}

std::vector<std::string> warnings_about(const Project& project) {
  std::vector<std::string> warnings;
  const auto warn = [&](const Subject& subject, const std::string& text) {
    warnings.push_back(fmt::format("{}: {}", subject.file.filename().string(), text));
  };
  for (const Subject& subject : project.subjects) {
    for (const std::string& warning : subject.model->warnings) warn(subject, warning);
  }
  const auto has_uv = [](const Vertex& vertex) { return vertex.uv != glm::vec2(0); };
  if (!project.paintings.empty() && !has_relief(project) &&
      std::ranges::none_of(project.subjects.front().model->mesh.vertices, has_uv))
    warn(project.subjects.front(), "it has no UVs, so each control painting gives it one colour");
  const std::vector<std::string> known = piece_names(project);
  for (const Layer& layer : project.style.layers) {
    for (const std::string& name : NameList{layer.only.text + "," + layer.except.text}.names()) {
      if (std::ranges::any_of(known, [&](const std::string& piece) { return NameList{name}.matches(piece); })) continue;
      warn(project.subjects.front(),
           fmt::format(R"(the layer "{}" names "{}", which is no object or material)", layer.name, name));
    }
  }
  return warnings;
}

}  // namespace scumble
