#pragma once

#include "project/layer.h"

namespace scumble {

// The few controls that act on every layer at once. At 100 each leaves the layers as they are.
struct Overall {
  float stroke_size = 100;
  float detail = 100;
  float variation = 100;
  float thickness = 100;
  bool operator==(const Overall&) const = default;
};

inline constexpr std::array kOverallParams{
    param<&Overall::stroke_size>({.name = "stroke_size",
                                  .unit = "%",
                                  .min = 25,
                                  .max = 300,
                                  .logarithmic = true,
                                  .help = "Makes the strokes of every layer larger or smaller."}),
    param<&Overall::detail>({.name = "detail",
                             .unit = "%",
                             .max = 200,
                             .help = "From a broad block-in to a finished painting with many small strokes."}),
    param<&Overall::variation>(
        {.name = "variation",
         .unit = "%",
         .max = 300,
         .help = "How much one stroke differs from the next: in colour, or for ink in size and slant."}),
    param<&Overall::thickness>({.name = "thickness",
                                .unit = "%",
                                .max = 300,
                                .help = "From thin paint to heavy impasto. Washes carry more colour, chalk presses "
                                        "harder, and ink lines are bolder."}),
};

struct Edges {
  float looseness = 30;
  float lost = 22;
  bool operator==(const Edges&) const = default;
};

inline constexpr std::array kEdgesParams{
    param<&Edges::looseness>(
        {.name = "looseness",
         .unit = "%",
         .max = 100,
         .help = "At 0 strokes hug the form and keep inside its borders. At 100 they run freely over them."}),
    param<&Edges::lost>({.name = "lost", .unit = "%", .max = 100, .help = "How much looser edges are in shadow."}),
};

inline constexpr size_t kMostPaletteColors = 12;

// The surface's colour times the ramp's, at its tone: how much light reaches it.
struct Shading {
  Ramp ramp{{{0, {{68, 40, 64}}},
             {15, {{104, 100, 148}}},
             {32, {{152, 142, 176}}},
             {50, {{200, 156, 132}}},
             {72, {{236, 214, 182}}},
             {100, {{255, 250, 232}}}}};
  float contrast = 2.4F;
  float lift = 44;
  float mellow = 55;
  float ambient = 40;
  float shadows = 100;
  float shadow_softness = 2;
  float occlusion = 80;
  float reflection = 45;
  float highlight = 42;
  float highlight_size = 30;
  Color bare{{240, 168, 112}};
  ImageRef palette;
  float palette_strength = 85;
  bool operator==(const Shading&) const = default;
};

inline constexpr std::array kShadingParams{
    param<&Shading::ramp>({.name = "ramp", .help = "Tints the surface, from the deepest shadow to full light."}),
    param<&Shading::contrast>({.name = "contrast", .max = 8, .help = "How quickly light turns to shadow."}),
    param<&Shading::lift>({.name = "lift",
                           .unit = "%",
                           .max = 100,
                           .help = "Lightens the surface's dark colours, so that their form shows."}),
    param<&Shading::mellow>({.name = "mellow",
                             .unit = "%",
                             .max = 100,
                             .help = "Tames the surface's purest colours, which no pigment has."}),
    param<&Shading::ambient>(
        {.name = "ambient",
         .unit = "%",
         .max = 100,
         .help = "The share of the light that comes from the sky and the ground, and shows form in the shadows."}),
    param<&Shading::shadows>(
        {.name = "shadows",
         .unit = "%",
         .max = 100,
         .help = "How dark cast shadows are in the colour. A layer's mask can paint them even at 0."}),
    param<&Shading::shadow_softness>(
        {.name = "shadow_softness", .unit = "% of radius", .min = 0.5F, .max = 6, .help = "How wide their edge is."}),
    param<&Shading::occlusion>(
        {.name = "occlusion", .unit = "%", .max = 100, .help = "How dark it is in folds, and where things meet."}),
    param<&Shading::reflection>(
        {.name = "reflection",
         .unit = "%",
         .max = 100,
         .help = "How much the colours of the sky and the ground show in the shadows and at the rim."}),
    param<&Shading::highlight>(
        {.name = "highlight", .unit = "%", .max = 100, .help = "How bright the key light's reflection is."}),
    param<&Shading::highlight_size>(
        {.name = "highlight_size", .unit = "°", .min = 5, .max = 90, .help = "How wide that reflection is."}),
    param<&Shading::bare>({.name = "bare", .help = "The colour of a model that brings none of its own."}),
    param<&Shading::palette>({.name = "palette",
                              .role = ImageRole::kPalette,
                              .help = "Any picture. The painting is mixed from its main colours."}),
    param<&Shading::palette_strength>(
        {.name = "palette_strength", .unit = "%", .max = 100, .help = "How closely it keeps to them."},
        [](const Shading& shading) { return !shading.palette.source.empty(); }),
};

// A sky, infinitely far away.
struct Backdrop {
  Ramp sky{{{20, {{104, 128, 132}}}, {50, {{70, 96, 112}}}, {100, {{96, 124, 150}}}}};
  Color cloud{{160, 160, 140}};
  float clouds = 45;
  float hills = 0;
  Color hill{{92, 96, 150}};
  float harmony = 85;
  float vignette = 30;
  bool operator==(const Backdrop&) const = default;
};

inline constexpr std::array kBackdropParams{
    param<&Backdrop::sky>({.name = "sky", .help = "Its colours, from 30° below the horizon to 30° above it."}),
    param<&Backdrop::cloud>({.name = "cloud", .help = "The colour of the soft patches that vary it, and the ground."}),
    param<&Backdrop::clouds>({.name = "clouds", .unit = "%", .max = 100, .help = "How strong those patches are."}),
    param<&Backdrop::hills>(
        {.name = "hills", .unit = "°", .max = 20, .help = "How high a line of hills stands on the horizon."}),
    param<&Backdrop::hill>({.name = "hill", .help = "Their colour."},
                           [](const Backdrop& backdrop) { return backdrop.hills > 0; }),
    param<&Backdrop::harmony>(
        {.name = "harmony",
         .unit = "%",
         .max = 100,
         .help = "How far backdrop and ground move away from the model's own colour, to set it off."}),
    param<&Backdrop::vignette>({.name = "vignette",
                                .unit = "%",
                                .min = -100,
                                .max = 100,
                                .help = "Darkens them toward the corners. Below 0 they fade into the bare canvas."}),
};

// A level plane under the model's lowest point.
struct Ground {
  bool visible = true;
  Color color{{208, 184, 146}};
  float reach = 2.3F;
  float fade = 60;
  bool operator==(const Ground&) const = default;
};

inline constexpr float kWidestGround = 200;  // radii

inline constexpr std::array kGroundParams{
    param<&Ground::visible>({.name = "visible", .help = "Whether the model stands on a ground."}),
    param<&Ground::color>({.name = "color", .help = "Its colour."},
                          [](const Ground& ground) { return ground.visible; }),
    param<&Ground::reach>(
        {.name = "reach",
         .unit = "radii",
         .min = 0.5F,
         .max = kWidestGround,
         .logarithmic = true,
         .help = "How far behind the model it ends. It reaches farther when the model is small in the picture."},
        [](const Ground& ground) { return ground.visible; }),
    param<&Ground::fade>(
        {.name = "fade",
         .unit = "%",
         .min = 5,
         .max = 100,
         .help = "The share of that over which it fades into the backdrop. A little gives the edge of a table."},
        [](const Ground& ground) { return ground.visible; }),
};

struct Canvas {
  Color color{{196, 170, 138}};
  ImageRef paper;
  float paper_size = 50;
  float relief = 20;
  bool operator==(const Canvas&) const = default;
};

inline constexpr std::array kCanvasParams{
    param<&Canvas::color>({.name = "color", .help = "What shows where there is no paint."}),
    param<&Canvas::paper>(
        {.name = "paper",
         .role = ImageRole::kSheet,
         .help = "Its weave or tooth: a built-in one, or a scan in which light is high. It moves with the scene."}),
    param<&Canvas::paper_size>({.name = "paper_size",
                                .unit = "% of height",
                                .min = 15,
                                .max = 200,
                                .logarithmic = true,
                                .help = "How wide that picture is."},
                               [](const Canvas& canvas) { return !canvas.paper.source.empty(); }),
    param<&Canvas::relief>({.name = "relief", .unit = "%", .max = 100, .help = "How much the light shows its texture."},
                           [](const Canvas& canvas) { return !canvas.paper.source.empty(); }),
};

// A way of painting that fits any model.
struct Style {
  std::string description;
  Overall overall;
  Edges edges;
  Shading shading;
  Backdrop backdrop;
  Ground ground;
  Canvas canvas;
  std::vector<Layer> layers;  // from the bottom up
  bool operator==(const Style&) const = default;
};

}  // namespace scumble
