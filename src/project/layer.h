#pragma once

#include <algorithm>

#include "project/ink_settings.h"
#include "project/paint_settings.h"
#include "project/stroke_settings.h"

namespace scumble {

// `scatter` is Meier's technique: a stroke for each particle of a set that is spread over the surface.
// `fill` lays down the shaded picture itself. `hatching` draws its tones in lines or dots, and `outline` its edges.
// `painted` holds strokes that were drawn by hand.
enum class LayerKind : uint8_t { kScatter, kFill, kHatching, kOutline, kPainted };
inline constexpr std::array kLayerKindNames{"scatter"sv, "fill"sv, "hatching"sv, "outline"sv, "painted"sv};

// The things that carry paint, from the farthest.
enum class Body : uint8_t { kBackdrop, kGround, kModel };
inline constexpr std::array kBodies{Body::kBackdrop, Body::kGround, Body::kModel};

enum class Bodies : uint8_t { kBackdrop, kGround, kModel, kSurroundings, kEverything };
inline constexpr std::array kBodiesNames{"backdrop"sv, "ground"sv, "model"sv, "surroundings"sv, "everything"sv};

enum class Blend : uint8_t { kNormal, kMultiply, kScreen, kGlaze, kPigment };
inline constexpr std::array kBlendNames{"normal"sv, "multiply"sv, "screen"sv, "glaze"sv, "pigment"sv};

enum class BackFaces : uint8_t { kKeep, kFade };
inline constexpr std::array kBackFacesNames{"keep"sv, "fade"sv};

enum class PaintOrder : uint8_t { kSteady, kDepth };
inline constexpr std::array kPaintOrderNames{"steady"sv, "depth"sv};

struct Layer {
  std::string name = "paint";
  LayerKind kind = LayerKind::kScatter;
  bool visible = true;
  bool solo = false;
  Bodies on = Bodies::kModel;
  NameList only;
  NameList except;
  Blend blend = Blend::kNormal;
  float opacity = 100;
  float blur = 0;

  int count = 0;
  float density = 250;
  float length = 6;
  float width = 1.8F;
  ImageRef brush{"bristle"};
  ImageRef sheet;
  float sheet_cut = 30;
  float perspective = 0;
  BackFaces back_faces = BackFaces::kFade;
  float grow = 0;
  float trail = 0;
  bool shadowed = true;
  PaintOrder order = PaintOrder::kSteady;
  int seed = 1;

  StrokeSize size;
  Orientation orientation;
  Jitter jitter;
  Paint paint;
  Wash wash;
  Recolor color;
  Mask mask;
  References reference;
  Ink ink;
  Hatch hatch;
  Outline outline;
  Hand hand;
  bool operator==(const Layer&) const = default;
};

constexpr bool has_strokes(const Layer& layer) { return layer.kind == LayerKind::kScatter; }
constexpr bool is_fill(const Layer& layer) { return layer.kind == LayerKind::kFill; }
constexpr bool is_hatching(const Layer& layer) { return layer.kind == LayerKind::kHatching; }
constexpr bool is_outline(const Layer& layer) { return layer.kind == LayerKind::kOutline; }
constexpr bool is_painted(const Layer& layer) { return layer.kind == LayerKind::kPainted; }
constexpr bool is_drawing(const Layer& layer) { return is_hatching(layer) || is_outline(layer); }

// Whether an outline takes the marks of its brush.
constexpr bool is_brushed_outline(const Layer& layer) {
  return is_outline(layer) && has_envelope(layer.outline) && layer.outline.broken > 0;
}

constexpr bool uses_brush(const Layer& layer) { return has_strokes(layer) || is_brushed_outline(layer); }

constexpr bool paints(const Layer& layer, Body body) {
  if (is_outline(layer) || is_painted(layer)) return body == Body::kModel;
  return layer.on == static_cast<Bodies>(body) || layer.on == Bodies::kEverything ||
         (layer.on == Bodies::kSurroundings && body != Body::kModel);
}

constexpr bool paints_model(const Layer& layer) { return paints(layer, Body::kModel); }
constexpr bool can_pick_pieces(const Layer& layer) { return paints_model(layer) && !is_painted(layer); }

// The length and width of its largest strokes when the model is framed, in % of height.
inline glm::vec2 largest_extent(const Layer& layer) {
  const auto most = [](SizeDriver driver, Range range) {
    return driver == SizeDriver::kNone ? 1 : std::max(range.from, range.to) / 100;
  };
  const StrokeSize& size = layer.size;
  return (1 + std::max(layer.jitter.size.from, layer.jitter.size.to) / 100) *
         glm::vec2(layer.length * most(size.length_by, size.length_range),
                   layer.width * most(size.width_by, size.width_range));
}

// A layer's particles must fit in one storage block, and OpenGL promises only 128 MB.
inline constexpr int kMostStrokes = 10'000'000;
inline constexpr int kLastSeed = 9999;

inline constexpr std::array kLayerParams{
    param<&Layer::kind>(
        {.name = "kind",
         .choices = kLayerKindNames,
         .help = "Strokes scattered over the surface, a fill with the plain shaded picture, hatching, an outline, or "
                 "strokes that are painted by hand."}),
    param<&Layer::visible>({.name = "visible", .help = "Whether the layer is painted."}),
    param<&Layer::solo>({.name = "solo", .help = "While any layer is solo, only those are painted."}),
    param<&Layer::on>({.name = "on",
                       .choices = kBodiesNames,
                       .help = "What the layer paints. The surroundings are the backdrop and the ground."},
                      [](const Layer& layer) { return !is_outline(layer) && !is_painted(layer); }),
    param<&Layer::only>({.name = "only", .help = "The model's objects and materials that it paints. Empty means all."},
                        can_pick_pieces),
    param<&Layer::except>({.name = "except", .help = "Objects and materials that it leaves to other layers."},
                          can_pick_pieces),
    param<&Layer::blend>({.name = "blend",
                          .choices = kBlendNames,
                          .help = "The paint covers, darkens or lightens what is below; runs together into a "
                                  "watercolour glaze; or mixes with it as wet pigment."}),
    param<&Layer::opacity>({.name = "opacity", .unit = "%", .max = 100, .help = "How strong the paint is."}),
    param<&Layer::blur>(
        {.name = "blur", .unit = "% of height", .max = 3, .help = "Softens the fill. At 0 it is a plain render."},
        is_fill),
};

// Hatching and outlines have some of these too.
inline constexpr std::array kMarkParams{
    param<&Layer::brush>({.name = "brush",
                          .role = ImageRole::kBrush,
                          .help = "The mark: a built-in brush, a picture of a stroke that runs from left to right, a "
                                  ".gbr or .gih, or a folder of these."},
                         uses_brush),
    param<&Layer::length>({.name = "length",
                           .unit = "% of height",
                           .min = 0.05F,
                           .max = 50,
                           .logarithmic = true,
                           .help = "How long each stroke is."},
                          [](const Layer& layer) {
                            return is_hatching(layer) ? is_ruled(layer.hatch) : !is_fill(layer) && !is_painted(layer);
                          }),
};

inline constexpr std::array kStrokeParams{
    param<&Layer::width>({.name = "width",
                          .unit = "% of height",
                          .min = 0.05F,
                          .max = 50,
                          .logarithmic = true,
                          .help = "How wide each stroke is."}),
    param<&Layer::density>(
        {.name = "density",
         .unit = "%",
         .min = 1,
         .max = 2000,
         .logarithmic = true,
         .help =
             "The strokes' area as a share of what they lie on, at any zoom. Raising it adds strokes, and moves none."},
        [](const Layer& layer) { return layer.count == 0 || layer.on != Bodies::kModel; }),
    param<&Layer::count>(
        {.name = "count",
         .max = kMostStrokes,
         .logarithmic = true,
         .zero = "by density",
         .help = "A fixed number of strokes on each model, in place of a density. 0 goes by the density."},
        paints_model),
    param<&Layer::sheet>({.name = "sheet",
                          .role = ImageRole::kSheet,
                          .help = "A sheet of texture. The brush cuts each stroke from another place in it."}),
    param<&Layer::sheet_cut>({.name = "sheet_cut",
                              .unit = "%",
                              .min = 1,
                              .max = 100,
                              .help = "How much of the sheet's width one stroke's length takes."},
                             [](const Layer& layer) { return !layer.sheet.source.empty(); }),
    param<&Layer::perspective>(
        {.name = "perspective",
         .unit = "%",
         .max = 100,
         .help = "At 0 strokes keep their size on screen. At 100 they grow with the model as you come closer."}),
    param<&Layer::back_faces>(
        {.name = "back_faces",
         .choices = kBackFacesNames,
         .help = "Strokes on the far side, or behind something, are kept and show through gaps, or fade out."}),
    param<&Layer::grow>(
        {.name = "grow",
         .unit = "%",
         .max = 100,
         .help = "Strokes that come and go get fainter at 0, and thinner at 100, which suits solid ink."}),
    param<&Layer::trail>({.name = "trail",
                          .unit = "ms",
                          .max = 250,
                          .help = "Strokes are dragged out behind a moving surface, as far as it came in this time."},
                         paints_model),
    param<&Layer::shadowed>({.name = "shadowed",
                             .help =
                                 "Its strokes darken in cast shadows and folds. Without that, a broad wash "
                                 "holds still as a shadow passes over it, and a layer above can paint the shadow."}),
    param<&Layer::order>(
        {.name = "order",
         .choices = kPaintOrderNames,
         .help =
             "Each stroke keeps its place in the paint, or they lie in true depth order and swap as the model turns."}),
};

inline constexpr std::array kSeedParams{
    param<&Layer::seed>({.name = "seed", .max = kLastSeed, .help = "Picks another set of particles, or of lines."},
                        [](const Layer& layer) { return !is_fill(layer) && !is_painted(layer); }),
};

}  // namespace scumble
