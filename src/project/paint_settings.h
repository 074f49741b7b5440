#pragma once

#include <array>

#include "param/param.h"

// What a layer's paint is like, and where it goes.

namespace scumble {

struct Paint {
  float relief = 0;
  float gloss = 0;
  float streaks = 30;
  float wetness = 0;
  float dryness = 0;
  bool operator==(const Paint&) const = default;
};

inline constexpr std::array kPaintParams{
    param<&Paint::relief>({.name = "relief",
                           .unit = "%",
                           .max = 200,
                           .help = "Impasto: how thick the paint stands. It is thickest in the lights."}),
    param<&Paint::gloss>({.name = "gloss", .unit = "%", .max = 100, .help = "How much ridges of paint glint."},
                         [](const Paint& paint) { return paint.relief > 0; }),
    param<&Paint::streaks>({.name = "streaks",
                            .unit = "%",
                            .max = 100,
                            .help = "How much of a second colour the bristles drag through each stroke."}),
    param<&Paint::wetness>({.name = "wetness",
                            .unit = "%",
                            .max = 100,
                            .help = "Wet in wet: toward its tail, a stroke melts into the paint under it."}),
};

// A fill has this too.
inline constexpr std::array kDrynessParams{
    param<&Paint::dryness>(
        {.name = "dryness",
         .unit = "%",
         .max = 100,
         .help =
             "Dry paint catches only the peaks of the canvas's paper; without one, strokes catch their own bristles."}),
};

struct Wash {
  float rim = 50;
  float granulation = 40;
  float bleed = 30;
  bool dilute = false;
  bool operator==(const Wash&) const = default;
};

inline constexpr std::array kWashParams{
    param<&Wash::rim>({.name = "rim",
                       .unit = "%",
                       .max = 200,
                       .help = "How much pigment gathers at the edge of a wash as it dries."}),
    param<&Wash::granulation>({.name = "granulation",
                               .unit = "%",
                               .max = 100,
                               .help = "How much pigment settles in the valleys of the canvas's paper."}),
    param<&Wash::bleed>(
        {.name = "bleed", .unit = "%", .max = 100, .help = "How much of the edge runs out softly, as on wet paper."}),
    param<&Wash::dilute>({.name = "dilute",
                          .help = "Masks by light water the strokes down, and do not remove them, so the wash keeps "
                                  "its shape as the light moves."}),
};

struct Recolor {
  Range saturation{0, 100};
  Range value{0, 100};
  int steps = 0;
  Color tint{{60, 60, 140}};
  float tint_amount = 0;
  bool operator==(const Recolor&) const = default;
};

inline constexpr std::array kRecolorParams{
    param<&Recolor::saturation>(
        {.name = "saturation", .unit = "%", .max = 200, .help = "What the dullest and the purest colours become."}),
    param<&Recolor::value>(
        {.name = "value", .unit = "%", .max = 200, .help = "What the darkest and the brightest colours become."}),
    param<&Recolor::steps>(
        {.name = "steps",
         .max = 16,
         .zero = "smooth",
         .help = "Rounds the colour to flat inks, with this many steps from dark to light. 0 leaves it smooth."}),
    param<&Recolor::tint>({.name = "tint", .help = "A pigment that is mixed into the layer's paint."},
                          [](const Recolor& color) { return color.tint_amount > 0; }),
    param<&Recolor::tint_amount>({.name = "tint_amount",
                                  .unit = "%",
                                  .max = 100,
                                  .help = "The tint's share of the mixture. At 100 the layer is of that one colour."}),
};

struct Hand {
  float lit = 100;
  float weight = 100;
  float reveal = 100;
  bool operator==(const Hand&) const = default;
};

inline constexpr std::array kHandParams{
    param<&Hand::lit>(
        {.name = "lit",
         .unit = "%",
         .max = 100,
         .help = "At 0 the strokes keep the very colours that were chosen. At 100 the light shades them."}),
    param<&Hand::weight>({.name = "weight",
                          .unit = "%",
                          .min = 10,
                          .max = 300,
                          .logarithmic = true,
                          .help = "Makes all the layer's strokes wider or thinner."}),
    param<&Hand::reveal>({.name = "reveal",
                          .unit = "%",
                          .max = 100,
                          .help = "How much of the drawing shows, in the order and at the pace that it was drawn. Key "
                                  "it to watch it being painted."}),
};

enum class PaintedMask : uint8_t { kHides, kShows };
inline constexpr std::array kPaintedMaskNames{std::string_view("hides"), std::string_view("shows")};

inline constexpr float kDeepestInside = 25;  // % of height; as the end of a range it means no limit

struct Mask {
  Range tone{0, 100};
  Range value{0, 100};
  Range cast{0, 100};
  Range inside{0, kDeepestInside};
  Range facing{0, 100};
  float softness = 15;
  float detail = 0;
  float shine = 0;
  float focus = 0;
  int every = 1;
  PaintedMask painted = PaintedMask::kHides;
  bool operator==(const Mask&) const = default;
};

inline constexpr std::array kMaskParams{
    param<&Mask::tone>(
        {.name = "tone",
         .unit = "%",
         .max = 100,
         .help = "Paints only this part of the light, from the deepest shadow at 0 to full light at 100."}),
    param<&Mask::value>(
        {.name = "value",
         .unit = "%",
         .max = 100,
         .help = "Paints only where the shaded colour is this bright, from black at 0 to white at 100."}),
    param<&Mask::cast>(
        {.name = "cast",
         .unit = "%",
         .max = 100,
         .help = "Paints only where this much of the key light is blocked: 50,100 gives the cast shadows."}),
    param<&Mask::inside>({.name = "inside",
                          .unit = "% of height",
                          .max = kDeepestInside,
                          .help = "Paints only this far inside the model's outline. 25 means no limit."}),
    param<&Mask::softness>({.name = "softness",
                            .unit = "%",
                            .min = 1,
                            .max = 100,
                            .help = "How gradually the paint thins out at the ends of the other ranges."}),
};

inline constexpr std::array kPaintedMaskParams{
    param<&Mask::painted>({.name = "painted",
                           .choices = kPaintedMaskNames,
                           .help = "On the models, the mask tool hides the layer, or shows it there alone."}),
};

inline constexpr std::array kStrokeMaskParams{
    param<&Mask::facing>(
        {.name = "facing",
         .unit = "%",
         .max = 100,
         .help = "Paints only where the surface faces the camera this much: 0,25 gives the rims of rounded forms."}),
    param<&Mask::detail>(
        {.name = "detail",
         .unit = "%",
         .max = 100,
         .help = "Paints only where colour, light or shape change by this much within a stroke's reach."}),
    param<&Mask::shine>({.name = "shine",
                         .unit = "%",
                         .max = 100,
                         .help = "Paints only where the key light's highlight is this strong."}),
    param<&Mask::focus>(
        {.name = "focus", .unit = "%", .max = 100, .help = "How much the layer thins out away from the focal point."}),
    param<&Mask::every>(
        {.name = "every", .min = 1, .max = 100, .logarithmic = true, .help = "Uses only one particle in this many."}),
};

}  // namespace scumble
