#pragma once

#include <array>

#include "param/param.h"

// How a scatter layer sizes, turns and varies its strokes.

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

enum class OrientationMode : uint8_t { kNormal, kAxis, kU, kV, kMap, kEdges, kFixed, kForm };
inline constexpr std::array kOrientationModeNames{"normal"sv, "axis"sv,  "u"sv,     "v"sv,
                                                  "map"sv,    "edges"sv, "fixed"sv, "form"sv};

struct Orientation {
  OrientationMode mode = OrientationMode::kForm;
  glm::vec3 axis{0, 1, 0};
  ImageRef map;
  float threshold = 2;
  float angle = 0;
  float curve = 100;
  float swirl = 10;
  float swirl_size = 50;
  float follow = 70;
  float stop = 100;
  bool operator==(const Orientation&) const = default;
};

constexpr bool follows_form(const Orientation& orientation) { return orientation.mode == OrientationMode::kForm; }

inline constexpr std::array kOrientationParams{
    param<&Orientation::mode>(
        {.name = "mode",
         .choices = kOrientationModeNames,
         .help = "Strokes lie on the surface and curve with its form. Or they are straight, and run across the normal "
                 "as projected along the view (normal) or along a vector (axis), along u, v or a direction map, along "
                 "the colour picture's edges, or all one way."}),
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
    param<&Orientation::curve>({.name = "curve",
                                .unit = "%",
                                .max = 100,
                                .help = "How closely strokes bend with the form. At 0 they are straight."},
                               follows_form),
    param<&Orientation::swirl>({.name = "swirl",
                                .unit = "%",
                                .max = 100,
                                .help = "Stirs eddies into the directions, first where the form leaves them open."},
                               follows_form),
    param<&Orientation::swirl_size>({.name = "swirl_size",
                                     .unit = "% of height",
                                     .min = 5,
                                     .max = 200,
                                     .logarithmic = true,
                                     .help = "How large the eddies are when the model is framed."},
                                    follows_form),
    param<&Orientation::follow>(
        {.name = "follow",
         .unit = "%",
         .max = 100,
         .help = "How far strokes turn to run along an outline, crease or border of colour that is near."},
        follows_form),
    param<&Orientation::stop>({.name = "stop",
                               .unit = "%",
                               .max = 100,
                               .help = "How firmly strokes stop at outlines, creases and borders of colour."},
                              follows_form),
};

struct Jitter {
  Range angle{-14, 14};
  Range size{-25, 25};
  Range position;
  Range hue;
  Range saturation;
  Range value{-5, 5};
  float broken = 15;
  float facets = 0;
  float shared = 40;
  float push = 0;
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
    param<&Jitter::broken>(
        {.name = "broken",
         .unit = "%",
         .max = 100,
         .help = "Broken colour: each stroke leans to another hue, and keeps its lightness. Greys take colour too."}),
    param<&Jitter::facets>(
        {.name = "facets",
         .unit = "°",
         .max = 60,
         .help =
             "Each stroke is lit as if its plane were tipped, so that light and shadow interlock and do not blend."}),
    param<&Jitter::shared>(
        {.name = "shared",
         .unit = "%",
         .max = 100,
         .help = "How much of their angle and colour neighbours share, so that strokes come in bundles."}),
    param<&Jitter::push>({.name = "push",
                          .unit = "% of height",
                          .max = 10,
                          .help = "Smooth noise pushes strokes off their particles, which roughens the shape."}),
    param<&Jitter::mirror>(
        {.name = "mirror", .help = "Flips the brush at random, so that one picture gives four marks."}),
    param<&Jitter::boil>(
        {.name = "boil",
         .unit = "frames",
         .max = 48,
         .zero = "off",
         .help = "Draws new jitter this often, as if each frame were painted afresh. 0 holds it still."}),
};

struct References {
  AttributeSource color = AttributeSource::kParticle;
  AttributeSource size = AttributeSource::kParticle;
  AttributeSource orientation = AttributeSource::kParticle;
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

}  // namespace scumble
