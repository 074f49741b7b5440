#pragma once

#include "project/scatter_layer.h"

namespace scumble {

// The surface's colour times a blend from `shadow` to `light`, by how far it faces the key light.
struct Shading {
  Color light{{255, 252, 238}};
  Color shadow{{98, 88, 146}};
  float contrast = 1.4F;
  Color bare{{255, 190, 110}};
  bool operator==(const Shading&) const = default;
};

inline constexpr std::array kShadingParams{
    param<&Shading::light>({.name = "light", .help = "Tints the side that faces the light."}),
    param<&Shading::shadow>({.name = "shadow", .help = "Tints the side that faces away."}),
    param<&Shading::contrast>({.name = "contrast", .max = 4, .help = "How quickly light turns to shadow."}),
    param<&Shading::bare>({.name = "bare", .help = "The colour of a model that brings none of its own."}),
};

struct Canvas {
  Color color{{66, 94, 104}};
  bool operator==(const Canvas&) const = default;
};

inline constexpr std::array kCanvasParams{
    param<&Canvas::color>({.name = "color", .help = "The background."}),
};

// A way of painting that fits any model.
struct Style {
  std::string description;
  Shading shading;
  Canvas canvas;
  std::vector<ScatterLayer> layers;  // from the bottom up
  bool operator==(const Style&) const = default;
};

}  // namespace scumble
