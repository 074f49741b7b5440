// The editor's work on the stack of layers.
#include <fmt/format.h>

#include <algorithm>

#include "core/error.h"
#include "core/text.h"
#include "editor/editor.h"
#include "io/project_images.h"
#include "project/fields.h"
#include "project/keys.h"
#include "project/selection.h"

namespace scumble {
namespace {

bool has_layer(const Project& project, const std::string& name) {
  return std::ranges::count(project.style.layers, name, &Layer::name) > 0;
}

std::string unused_name(const Project& project, std::string name) {
  const std::string stem = name.substr(0, name.find_last_not_of("0123456789") + 1);
  for (int number = 2; has_layer(project, name); ++number) name = stem + std::to_string(number);
  return name;
}

// Or a new layer would only cover the strokes of another again.
int unused_seed(const Project& project, int seed) {
  for (int tried = 0; tried < kLastSeed && std::ranges::count(project.style.layers, seed, &Layer::seed) > 0; ++tried)
    seed = (seed + 1) % (kLastSeed + 1);
  return seed;
}

void copy_keys(Keys& keys, const Layer& from, const Layer& to) {
  const std::string prefix = layer_path(from) + ".";
  for (const auto& [path, curve] : Keys(keys)) {
    if (path.starts_with(prefix)) keys[layer_path(to) + "." + path.substr(prefix.size())] = curve;
  }
}

void insert_layer(Project& project, size_t index, Layer layer) {
  project.style.layers.insert(project.style.layers.begin() + static_cast<ptrdiff_t>(index), std::move(layer));
  drop_stray_keys(project);
}

// These would end a name in a parameter's path, or in `--set`.
std::string without_separators(std::string name) {
  std::ranges::replace_if(name, [](char letter) { return letter == '.' || letter == '=' || letter == '@'; }, '_');
  return name;
}

}  // namespace

void Editor::add_layer(LayerKind kind) {
  Project& project = document_.project;
  const std::string_view name = kind == LayerKind::kScatter ? "strokes" : kLayerKindNames.at(static_cast<size_t>(kind));
  Layer layer{.name = unused_name(project, std::string(name)), .kind = kind};
  if (is_outline(layer)) layer.brush = {"sumi"};
  layer.seed = unused_seed(project, layer.seed);
  layer.solo = std::ranges::any_of(project.style.layers, &Layer::solo);  // or it would not show
  selected_layer_ = selected_layer() + 1;
  insert_layer(project, selected_layer_, std::move(layer));
  attempt([&] { load_images(project); });
}

void Editor::duplicate_layer() {
  Project& project = document_.project;
  const Layer& original = project.style.layers[selected_layer()];
  Layer copy = original;
  copy.name = unused_name(project, copy.name);
  copy.seed = unused_seed(project, copy.seed);
  copy_keys(project.keys, original, copy);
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
  copy_keys(project.keys, original, copy);
  selected_layer_ = selected_layer() + 1;
  insert_layer(project, selected_layer_, std::move(copy));
}

void Editor::remove_layer() {
  std::vector<Layer>& layers = document_.project.style.layers;
  if (layers.size() > 1) layers.erase(layers.begin() + static_cast<ptrdiff_t>(selected_layer()));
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
    if (renamed.name.empty()) throw Error("a layer needs a name");
    if (renamed.name != without_separators(renamed.name)) throw Error("a layer's name cannot have . = or @ in it");
    if (has_layer(project, renamed.name)) throw Error("another layer is named {}", renamed.name);
    copy_keys(project.keys, layer, renamed);
    layer.name = renamed.name;
    drop_stray_keys(project);
  });
}

}  // namespace scumble
