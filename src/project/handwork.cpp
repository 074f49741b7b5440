#include "project/handwork.h"

#include <algorithm>

#include "core/error.h"

namespace scumble {

const StrokeList* Handwork::find(const HandKey& key) const {
  const auto found = lists.find(key);
  return found == lists.end() ? nullptr : &found->second;
}

bool Handwork::has(Holds holds, const std::string& layer) const {
  const auto first = lists.lower_bound({holds, layer});
  return first != lists.end() && first->first.holds == holds && first->first.layer == layer;
}

int Handwork::number_of(const ImageRef& brush) {
  auto place = std::ranges::find(brushes, brush.source, &ImageRef::source);
  if (place != brushes.end()) return static_cast<int>(place - brushes.begin());
  place = std::ranges::find(brushes, ImageRef{});
  if (place == brushes.end() && brushes.size() == kMostHandBrushes)
    throw Error("a project's hand strokes may use {} brushes; take one that they use already", kMostHandBrushes);
  if (place == brushes.end()) place = brushes.emplace(place);
  *place = brush;
  return static_cast<int>(place - brushes.begin());
}

void Handwork::copy_layer(const std::string& from, const std::string& to) {
  for (const auto& [key, list] : std::map(lists)) {
    if (key.layer == from) lists.insert_or_assign({key.holds, to, key.model}, list);
  }
}

void Handwork::remove_layer(const std::string& name) {
  if (std::erase_if(lists, [&](const auto& entry) { return entry.first.layer == name; }) > 0) tidy();
}

void Handwork::remove_model(const std::string& name) {
  if (std::erase_if(lists, [&](const auto& entry) { return entry.first.model == name; }) > 0) tidy();
}

void Handwork::tidy() {
  std::erase_if(lists, [](const auto& entry) { return entry.second.size() == 0; });
  std::vector<ImageRef> used(brushes.size());
  for (const auto& [key, list] : lists) {
    for (size_t i = 0; key.holds == Holds::kPaint && i < list.size(); ++i) {
      if (ImageRef& brush = used[list[i]->brush]; brush.source.empty()) brush = brushes[list[i]->brush];
    }
  }
  while (!used.empty() && used.back().source.empty()) used.pop_back();
  brushes = std::move(used);
}

// A style has at least one layer.
Style without_painted_layers(Style style) {
  if (!std::ranges::all_of(style.layers, is_painted)) std::erase_if(style.layers, is_painted);
  return style;
}

Style restyled(const Style& present, const Handwork& handwork, Style style) {
  const auto stays = [&](const Layer& layer) { return is_painted(layer) || handwork.has(Holds::kPaint, layer.name); };
  style = without_painted_layers(std::move(style));
  const auto is_taken = [&](const std::string& name) {
    return std::ranges::any_of(present.layers, [&](const Layer& own) { return stays(own) && own.name == name; });
  };
  std::erase_if(style.layers, [&](const Layer& layer) { return is_painted(layer) && is_taken(layer.name); });
  for (Layer& layer : style.layers) {
    if (!is_taken(layer.name)) continue;
    std::string name = layer.name;
    while (is_taken(name) || std::ranges::count(style.layers, name, &Layer::name) > 0) name += "+";
    layer.name = name;
  }
  std::ranges::copy_if(present.layers, std::back_inserter(style.layers), stays);
  return style;
}

}  // namespace scumble
