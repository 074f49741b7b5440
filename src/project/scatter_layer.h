#pragma once

#include <array>

#include "param/param.h"

namespace scumble {

using namespace std::string_view_literals;

enum class AttributeSource : uint8_t { kPicture, kParticle };
inline constexpr std::array kAttributeSourceNames{"picture"sv, "particle"sv};

enum class SizeDriver : uint8_t { kNone, kFacing, kLight, kTexture };
inline constexpr std::array kSizeDriverNames{"none"sv, "facing"sv, "light"sv, "texture"sv};

struct StrokeSize {
  SizeDriver length_by = SizeDriver::kNone;
  Range length_range{40, 130};
  SizeDriver width_by = SizeDriver::kNone;
  Range width_range{40, 130};
  ImageRef map;
  bool operator==(const StrokeSize&) const = default;
};

inline constexpr std::array kStrokeSizeParams{
    param<&StrokeSize::length_by>(
        {.name = "length_by",
         .choices = kSizeDriverNames,
         .help = "What makes strokes longer: facing the camera, facing the light, or a texture."}),
    param<&StrokeSize::length_range>(
        {.name = "length_range",
         .unit = "%",
         .max = 400,
         .help = "The share of the length where the size picture is darkest and brightest."},
        [](const StrokeSize& size) { return size.length_by != SizeDriver::kNone; }),
    param<&StrokeSize::width_by>(
        {.name = "width_by",
         .choices = kSizeDriverNames,
         .help = "What makes strokes wider: facing the camera, facing the light, or a texture."}),
    param<&StrokeSize::width_range>({.name = "width_range",
                                     .unit = "%",
                                     .max = 400,
                                     .help = "The share of the width where the size picture is darkest and brightest."},
                                    [](const StrokeSize& size) { return size.width_by != SizeDriver::kNone; }),
    param<&StrokeSize::map>({.name = "map",
                             .help = "The texture, in UV space: red for length, green for width. Without one, the "
                                     "brightness of the model's own colour."},
                            [](const StrokeSize& size) {
                              return size.length_by == SizeDriver::kTexture || size.width_by == SizeDriver::kTexture;
                            }),
};

enum class OrientationMode : uint8_t { kNormal, kAxis, kU, kV, kMap, kEdges, kFixed };
inline constexpr std::array kOrientationModeNames{"normal"sv, "axis"sv, "u"sv, "v"sv, "map"sv, "edges"sv, "fixed"sv};

struct Orientation {
  OrientationMode mode = OrientationMode::kNormal;
  glm::vec3 axis{0, 1, 0};
  ImageRef map;
  float threshold = 2;
  float angle = 0;
  bool operator==(const Orientation&) const = default;
};

inline constexpr std::array kOrientationParams{
    param<&Orientation::mode>(
        {.name = "mode",
         .choices = kOrientationModeNames,
         .help = "Strokes run across the normal as projected along the view (normal) or along a vector (axis), along "
                 "u, v or a direction map, along the colour picture's edges, or all one way."}),
    param<&Orientation::axis>(
        {.name = "axis", .min = -1, .max = 1, .help = "The vector, in the file's axes. Strokes circle it."},
        [](const Orientation& o) { return o.mode == OrientationMode::kAxis; }),
    param<&Orientation::map>(
        {.name = "map",
         .help = "Directions in UV space: red along u, green along v, with mid-grey for zero. Without one, along u."},
        [](const Orientation& o) { return o.mode == OrientationMode::kMap; }),
    param<&Orientation::threshold>({.name = "threshold",
                                    .unit = "%",
                                    .max = 50,
                                    .logarithmic = true,
                                    .help = "The least change of brightness, over 1% of the picture's height, that "
                                            "counts as an edge. Elsewhere strokes run across the normal."},
                                   [](const Orientation& o) { return o.mode == OrientationMode::kEdges; }),
    param<&Orientation::angle>(
        {.name = "angle", .unit = "°", .min = -180, .max = 180, .help = "Turns every stroke anticlockwise."}),
};

struct Jitter {
  Range angle{-14, 14};
  Range size;
  Range position;
  Range hue;
  Range saturation;
  Range value{-15, 15};
  bool mirror = true;
  int boil = 0;
  bool operator==(const Jitter&) const = default;
};

inline constexpr std::array kJitterParams{
    param<&Jitter::angle>({.name = "angle",
                           .unit = "°",
                           .min = -180,
                           .max = 180,
                           .either_way = true,
                           .help = "Each stroke turns by an amount in this range."}),
    param<&Jitter::size>({.name = "size",
                          .unit = "%",
                          .min = -100,
                          .max = 200,
                          .either_way = true,
                          .help = "Each stroke shrinks or grows."}),
    param<&Jitter::position>({.name = "position",
                              .unit = "% of height",
                              .min = -10,
                              .max = 10,
                              .either_way = true,
                              .help = "Each stroke moves right, and by another amount up."}),
    param<&Jitter::hue>({.name = "hue",
                         .unit = "°",
                         .min = -180,
                         .max = 180,
                         .either_way = true,
                         .help = "Each stroke's colour moves round the colour wheel."}),
    param<&Jitter::saturation>({.name = "saturation",
                                .unit = "%",
                                .min = -100,
                                .max = 100,
                                .either_way = true,
                                .help = "Each stroke gets duller or purer."}),
    param<&Jitter::value>({.name = "value",
                           .unit = "%",
                           .min = -100,
                           .max = 100,
                           .either_way = true,
                           .help = "Each stroke gets darker or brighter."}),
    param<&Jitter::mirror>(
        {.name = "mirror", .help = "Flips the brush at random, so that one picture gives four marks."}),
    param<&Jitter::boil>(
        {.name = "boil",
         .unit = "frames",
         .max = 48,
         .help = "Draws new jitter this often, as if each frame were painted afresh. 0 holds it still."}),
};

struct References {
  AttributeSource color = AttributeSource::kPicture;
  AttributeSource size = AttributeSource::kPicture;
  AttributeSource orientation = AttributeSource::kPicture;
  float blur = 0.2F;
  bool operator==(const References&) const = default;
};

inline constexpr std::array kReferencesParams{
    param<&References::color>(
        {.name = "color",
         .choices = kAttributeSourceNames,
         .help = "Colour comes from the blurred reference picture, or exactly from the stroke's own particle."}),
    param<&References::size>(
        {.name = "size", .choices = kAttributeSourceNames, .help = "Where length and width come from."}),
    param<&References::orientation>({.name = "orientation",
                                     .choices = kAttributeSourceNames,
                                     .help = "Where the direction comes from. Edges always come from the picture."}),
    param<&References::blur>(
        {.name = "blur",
         .unit = "% of height",
         .max = 5,
         .logarithmic = true,
         .help = "Softens the three reference pictures, and grows them further past the silhouette."}),
};

enum class BackFaces : uint8_t { kKeep, kFade };
inline constexpr std::array kBackFacesNames{"keep"sv, "fade"sv};

// Meier's technique: one stroke for each particle of a set that is spread over the surface.
struct ScatterLayer {
  std::string name = "paint";
  bool visible = true;
  int count = 40000;
  float length = 3.6F;
  float width = 1.4F;
  ImageRef brush{"bristle"};
  ImageRef sheet;
  float sheet_cut = 30;
  float opacity = 100;
  float perspective = 0;
  BackFaces back_faces = BackFaces::kKeep;
  int seed = 1;
  StrokeSize size;
  Orientation orientation;
  Jitter jitter;
  References reference;
  bool operator==(const ScatterLayer&) const = default;
};

// A layer's particles must fit in one storage block, and OpenGL promises only 128 MB.
inline constexpr int kMostStrokes = 2'500'000;
inline constexpr int kLastSeed = 9999;

inline constexpr std::array kScatterLayerParams{
    param<&ScatterLayer::visible>({.name = "visible", .help = "Whether the layer is painted."}),
    param<&ScatterLayer::count>({.name = "count",
                                 .min = 1,
                                 .max = kMostStrokes,
                                 .logarithmic = true,
                                 .help = "Strokes on the whole surface. Raising it adds strokes, and moves none."}),
    param<&ScatterLayer::length>({.name = "length",
                                  .unit = "% of height",
                                  .min = 0.05F,
                                  .max = 50,
                                  .logarithmic = true,
                                  .help = "How long each stroke is."}),
    param<&ScatterLayer::width>({.name = "width",
                                 .unit = "% of height",
                                 .min = 0.05F,
                                 .max = 50,
                                 .logarithmic = true,
                                 .help = "How wide each stroke is."}),
    param<&ScatterLayer::brush>(
        {.name = "brush",
         .role = ImageRole::kBrush,
         .help = "The mark: a built-in brush, or any picture of a stroke that runs from left to right."}),
    param<&ScatterLayer::sheet>({.name = "sheet",
                                 .role = ImageRole::kSheet,
                                 .help = "A sheet of texture. The brush cuts each stroke from another place in it."}),
    param<&ScatterLayer::sheet_cut>({.name = "sheet_cut",
                                     .unit = "%",
                                     .min = 1,
                                     .max = 100,
                                     .help = "How much of the sheet's width one stroke's length takes."},
                                    [](const ScatterLayer& layer) { return !layer.sheet.source.empty(); }),
    param<&ScatterLayer::opacity>(
        {.name = "opacity", .unit = "%", .max = 100, .help = "How much each stroke hides what lies under it."}),
    param<&ScatterLayer::perspective>(
        {.name = "perspective",
         .unit = "%",
         .max = 100,
         .help = "At 0 strokes keep their size on screen. At 100 they grow with the model as you come closer."}),
    param<&ScatterLayer::back_faces>(
        {.name = "back_faces",
         .choices = kBackFacesNames,
         .help = "Strokes on the far side, or behind something, are kept and show through gaps, or fade out."}),
    param<&ScatterLayer::seed>({.name = "seed", .max = kLastSeed, .help = "Picks another set of particles."}),
};

}  // namespace scumble
