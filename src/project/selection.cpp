#include "project/selection.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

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
    return std::tuple(layer.name == Layer{}.name, has_strokes(layer), paints_model(layer));
  };
  return std::ranges::max_element(style.layers, {}, fitness) - style.layers.begin();
}

std::vector<uint32_t> picked_pieces(const Layer& layer, const Model& model) {
  const bool takes_all = layer.only.names().empty();
  std::vector<uint32_t> picked;
  picked.reserve(model.mesh.pieces.size());
  for (const MeshPiece& piece : model.mesh.pieces) {
    const auto is_in = [&](const NameList& list) {
      return list.matches(model.objects[piece.object]) || list.matches(model.materials[piece.material].name);
    };
    picked.push_back((takes_all || is_in(layer.only)) && !is_in(layer.except) ? 1 : 0);
  }
  return picked;
}

std::vector<std::string> piece_names(const Model& model) {
  std::set<std::string> names;
  for (const MeshPiece& piece : model.mesh.pieces) {
    names.insert({model.objects[piece.object], model.materials[piece.material].name});
  }
  names.erase("");
  return {names.begin(), names.end()};
}

std::vector<std::string> warnings_about(const Project& project) {
  const std::vector<std::string> known = piece_names(*project.subject.model);
  std::vector<std::string> warnings = project.subject.model->warnings;
  for (const Layer& layer : project.style.layers) {
    for (const std::string& name : NameList{layer.only.text + "," + layer.except.text}.names()) {
      if (std::ranges::any_of(known, [&](const std::string& piece) { return NameList{name}.matches(piece); })) continue;
      warnings.push_back(fmt::format(R"(the layer "{}" names "{}", which is no object or material)", layer.name, name));
    }
  }
  return warnings;
}

}  // namespace scumble
