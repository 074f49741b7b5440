#pragma once

#include <map>

#include "project/stroke_list.h"
#include "project/style.h"

namespace scumble {

// Paint belongs to a painted layer, and a mask to any layer. Guides direct all the automatic layers at once.
enum class Holds : uint8_t { kPaint, kMask, kGuides };
inline constexpr std::array kHoldsNames{"paint"sv, "mask"sv, "guides"sv};

constexpr Holds holds_of(const Touch& touch) {
  if (touch.tool == Tool::kMask) return Holds::kMask;
  return directs(touch) ? Holds::kGuides : Holds::kPaint;
}

struct HandKey {
  Holds holds = Holds::kPaint;
  std::string layer;  // empty for guides
  std::string model;
  auto operator<=>(const HandKey&) const = default;
};

// They share one atlas, so that all strokes can be sorted together.
inline constexpr size_t kMostHandBrushes = 30;

// All that has been drawn by hand. It is no part of the style, so no style can take it away: the mask of a layer that
// has gone with its style waits for another of that name.
struct Handwork {
  std::map<HandKey, StrokeList> lists;  // none is empty
  std::vector<ImageRef> brushes;        // a place that no stroke uses may be blank
  bool operator==(const Handwork&) const = default;

  const StrokeList* find(const HandKey& key) const;
  bool has(Holds holds, const std::string& layer) const;

  // Its number, in a new place if need be. Throws Error if there is none left.
  int number_of(const ImageRef& brush);

  void copy_layer(const std::string& from, const std::string& to);
  void remove_layer(const std::string& name);
  void remove_model(const std::string& name);

  // Drops empty lists, and blanks the brushes that no stroke uses.
  void tidy();
};

Style without_painted_layers(Style style);

// That style, under those of the present one's layers that are painted or hold paint.
Style restyled(const Style& present, const Handwork& handwork, Style style);

}  // namespace scumble
