#include "project/new_layer.h"

#include <algorithm>

#include "core/error.h"
#include "project/selection.h"

namespace scumble {

bool has_layer(const Project& project, const std::string& name) {
  return std::ranges::count(project.style.layers, name, &Layer::name) > 0;
}

std::string unused_name(const Project& project, std::string name) {
  const std::string stem = name.substr(0, name.find_last_not_of("0123456789") + 1);
  for (int number = 2; has_layer(project, name) || project.handwork.has(Holds::kMask, name); ++number)
    name = stem + std::to_string(number);
  return name;
}

int unused_seed(const Project& project, int seed) {
  for (int tried = 0; tried < kLastSeed && std::ranges::count(project.style.layers, seed, &Layer::seed) > 0; ++tried)
    seed = (seed + 1) % (kLastSeed + 1);
  return seed;
}

std::string without_separators(std::string name) {
  std::ranges::replace_if(name, [](char letter) { return letter == '.' || letter == '=' || letter == '@'; }, '_');
  return name;
}

void check_layer_name(const Project& project, const std::string& name) {
  if (name.empty()) throw UsageError("a layer needs a name");
  if (name != without_separators(name)) throw UsageError("a layer's name cannot have . = or @ in it");
  if (has_layer(project, name)) throw UsageError("another layer is named {}", name);
}

Layer new_layer(const Project& project, LayerKind kind) {
  Layer layer{.name = std::string(kLayerKindNames.at(static_cast<size_t>(kind))), .kind = kind};
  if (has_strokes(layer)) layer.name = "strokes";
  if (is_outline(layer)) layer.brush = {"sumi"};
  if (is_painted(layer)) {
    layer.name = "hand";
    // It is of the same paint as the style, but never melts into that.
    const Layer& main = project.style.layers[main_layer(project.style)];
    layer.paint = has_strokes(main) || is_painted(main) ? main.paint : Paint{.streaks = 0};
    layer.paint.wetness = 0;
  }
  layer.name = unused_name(project, layer.name);
  layer.seed = unused_seed(project, layer.seed);
  layer.solo = std::ranges::any_of(project.style.layers, &Layer::solo);  // or it would not show
  return layer;
}

}  // namespace scumble
