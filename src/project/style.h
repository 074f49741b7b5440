#pragma once

#include "project/scatter_layer.h"

namespace scumble {

// The surface's colour times a blend from `shadow` to `light`, by how far it faces the key light.
struct Shading {
  Color light{{255, 250, 235}};
  Color shadow{{88, 84, 140}};
  float contrast = 1.3F;
  Color bare{{238, 168, 96}};
  bool operator==(const Shading&) const = default;
};

inline constexpr std::array kShadingParams{
    param<&Shading::light>({.name = "light", .help = "Tints the side that faces the light."}),
    param<&Shading::shadow>({.name = "shadow", .help = "Tints the side that faces away."}),
    param<&Shading::contrast>({.name = "contrast", .max = 4, .help = "How quickly light turns to shadow."}),
    param<&Shading::bare>({.name = "bare", .help = "The colour of a model that brings none of its own."}),
};

struct Canvas {
  Color color{{104, 128, 140}};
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
