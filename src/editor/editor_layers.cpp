// The editor's work on the stack of layers.
#include <fmt/format.h>

#include <algorithm>

#include "core/error.h"
#include "core/text.h"
#include "editor/editor.h"
#include "io/project_images.h"
#include "project/fields.h"
#include "project/keys.h"
#include "project/new_layer.h"
#include "project/selection.h"

namespace scumble {
namespace {

void copy_belongings(Project& project, const Layer& from, const Layer& to) {
  Keys& keys = project.keys;
  project.handwork.copy_layer(from.name, to.name);
  const std::string prefix = layer_path(from) + ".";
  for (const auto& [path, curve] : Keys(keys)) {
    if (path.starts_with(prefix)) keys[layer_path(to) + "." + path.substr(prefix.size())] = curve;
  }
}

void insert_layer(Project& project, size_t index, Layer layer) {
  project.style.layers.insert(project.style.layers.begin() + static_cast<ptrdiff_t>(index), std::move(layer));
  drop_stray_keys(project);
}

}  // namespace

void Editor::add_layer(LayerKind kind) {
  Project& project = document_.project;
  // Hand strokes go over all the automatic paint, or they would seem not to work.
  selected_layer_ = kind == LayerKind::kPainted ? project.style.layers.size() : selected_layer() + 1;
  insert_layer(project, selected_layer_, new_layer(project, kind));
  attempt([&] { load_images(project); });
}

void Editor::duplicate_layer() {
  Project& project = document_.project;
  const Layer& original = project.style.layers[selected_layer()];
  Layer copy = original;
  copy.name = unused_name(project, copy.name);
  copy.seed = unused_seed(project, copy.seed);
  copy_belongings(project, original, copy);
  selected_layer_ = selected_layer() + 1;
  insert_layer(project, selected_layer_, std::move(copy));
}

void Editor::split_layer(const std::string& object) {
  Project& project = document_.project;
  Layer& original = project.style.layers[selected_layer()];
  const std::string listed = as_listed(object);
  Layer copy = original;
  copy.name = unused_name(project, without_separators(original.name + " " + object));
  copy.on = Bodies::kModel;
  copy.only = {listed};
  copy.except = {};
  original.except.text += (original.except.text.empty() ? "" : ",") + listed;
  tell(fmt::format("{} is now painted by a layer of its own, {}", object, copy.name));
  copy_belongings(project, original, copy);
  selected_layer_ = selected_layer() + 1;
  insert_layer(project, selected_layer_, std::move(copy));
}

void Editor::remove_layer() {
  std::vector<Layer>& layers = document_.project.style.layers;
  if (layers.size() < 2) return;
  document_.project.handwork.remove_layer(layers[selected_layer()].name);
  layers.erase(layers.begin() + static_cast<ptrdiff_t>(selected_layer()));
  drop_stray_keys(document_.project);
}

void Editor::move_layer(size_t from, size_t to) {
  std::vector<Layer>& layers = document_.project.style.layers;
  if (std::max(from, to) >= layers.size()) return;
  Layer layer = std::move(layers[from]);
  layers.erase(layers.begin() + static_cast<ptrdiff_t>(from));
  insert_layer(document_.project, to, std::move(layer));
  selected_layer_ = to;
}

void Editor::rename_layer(size_t index, const std::string& name) {
  stop_take();  // which knows the layer by its old name
  attempt([&] {
    Project& project = document_.project;
    Layer& layer = project.style.layers.at(index);
    const Layer renamed{.name = std::string(trim(name))};
    if (renamed.name == layer.name) return;
    check_layer_name(project, renamed.name);
    copy_belongings(project, layer, renamed);
    project.handwork.remove_layer(layer.name);
    layer.name = renamed.name;
    drop_stray_keys(project);
  });
}

}  // namespace scumble
