#pragma once

#include <array>

#include "param/param.h"

// What hatching and outline layers draw, and with what.

namespace scumble {

using namespace std::string_view_literals;

struct Ink {
  Color color{{26, 22, 28}};
  float local = 0;
  float width = 0.2F;
  float pressure = 35;
  float softness = 0;
  float fade = 0;
  bool operator==(const Ink&) const = default;
};

inline constexpr std::array kInkParams{
    param<&Ink::color>({.name = "color", .help = "The colour of the lines."}),
    param<&Ink::local>(
        {.name = "local",
         .unit = "%",
         .max = 100,
         .help = "How much of the subject's shaded colour they take instead, as coloured pencils would."}),
    param<&Ink::width>({.name = "width",
                        .unit = "% of height",
                        .min = 0.03F,
                        .max = 4,
                        .logarithmic = true,
                        .help = "How wide a line or a dot is. An outline's lines are at most 1.2, and its envelope has "
                                "a width of its own."}),
    param<&Ink::pressure>(
        {.name = "pressure", .unit = "%", .max = 100, .help = "How much the weight varies from place to place."}),
    param<&Ink::softness>({.name = "softness",
                           .unit = "%",
                           .max = 100,
                           .help = "From the hard edge of a pen to the smudge of charcoal."}),
    param<&Ink::fade>({.name = "fade",
                       .unit = "%",
                       .max = 100,
                       .help = "A light touch is thinner at 0, as with a pen, and paler at 100, as with a pencil."}),
};

enum class HatchPattern : uint8_t { kLines, kStipple, kHalftone };
inline constexpr std::array kHatchPatternNames{"lines"sv, "stipple"sv, "halftone"sv};

enum class HatchMode : uint8_t { kSurface, kScreen, kContour };
inline constexpr std::array kHatchModeNames{"surface"sv, "screen"sv, "contour"sv};

struct Hatch {
  HatchPattern pattern = HatchPattern::kLines;
  HatchMode mode = HatchMode::kSurface;
  ImageRef texture;
  float texture_size = 45;
  float spacing = 0.7F;
  float angle = 60;
  float follow = 70;
  int directions = 3;
  float cross = 55;
  Range tones{10, 82};
  float own_color = 50;
  float swell = 30;
  float wobble = 40;
  bool operator==(const Hatch&) const = default;
};

constexpr bool has_lines(const Hatch& hatch) { return hatch.pattern == HatchPattern::kLines; }
constexpr bool is_textured(const Hatch& hatch) { return has_lines(hatch) && !hatch.texture.source.empty(); }
constexpr bool is_ruled(const Hatch& hatch) { return has_lines(hatch) && !is_textured(hatch); }
constexpr bool is_on_surface(const Hatch& hatch) { return hatch.mode == HatchMode::kSurface; }

inline constexpr std::array kHatchParams{
    param<&Hatch::pattern>({.name = "pattern",
                            .choices = kHatchPatternNames,
                            .help = "Tone is built of lines, of scattered dots, or of a printer's screen."}),
    param<&Hatch::mode>({.name = "mode",
                         .choices = kHatchModeNames,
                         .help =
                             "The marks are fixed to the surface and follow its form; or stay put on the screen; "
                             "or run across the projected normal, like a contour map. Only the first never slides."}),
    param<&Hatch::texture>({.name = "texture",
                            .role = ImageRole::kHatch,
                            .help = "Takes the lines from a picture of strokes that run from left to right. The "
                                    "strongest come first, and the rest join as the tone darkens."},
                           has_lines),
    param<&Hatch::texture_size>({.name = "texture_size",
                                 .unit = "% of height",
                                 .min = 5,
                                 .max = 400,
                                 .logarithmic = true,
                                 .help = "How wide that picture is. It repeats."},
                                is_textured),
    param<&Hatch::spacing>({.name = "spacing",
                            .unit = "% of height",
                            .min = 0.2F,
                            .max = 6,
                            .logarithmic = true,
                            .help = "How far apart the marks are, at any zoom."},
                           [](const Hatch& hatch) { return !is_textured(hatch); }),
    param<&Hatch::angle>(
        {.name = "angle",
         .unit = "°",
         .min = -90,
         .max = 90,
         .help = "Turns the marks anticlockwise. On the surface, 0 runs along a limb and 90 round it."},
        [](const Hatch& hatch) { return hatch.pattern != HatchPattern::kStipple; }),
    param<&Hatch::follow>({.name = "follow",
                           .unit = "%",
                           .max = 100,
                           .help = "How closely lines turn with the form. At 0 they keep one slant to the ground."},
                          [](const Hatch& hatch) { return has_lines(hatch) && is_on_surface(hatch); }),
    param<&Hatch::directions>(
        {.name = "directions", .min = 1, .max = 4, .help = "How many sets of lines cross in the darkest tones."},
        has_lines),
    param<&Hatch::cross>(
        {.name = "cross", .unit = "°", .min = -90, .max = 90, .help = "The angle from one set to the next."},
        [](const Hatch& hatch) { return has_lines(hatch) && hatch.directions > 1; }),
    param<&Hatch::tones>({.name = "tones",
                          .unit = "%",
                          .max = 100,
                          .help =
                              "The brightness at which the marks are densest, and that at which they end. The other "
                              "way round, they draw the lights."}),
    param<&Hatch::own_color>(
        {.name = "own_color",
         .unit = "%",
         .max = 100,
         .help = "How much a surface's own colour counts toward that brightness, against the model's usual colour."}),
    param<&Hatch::swell>({.name = "swell",
                          .unit = "%",
                          .max = 100,
                          .help = "How much the marks thicken in the darkest tones. At 100 they run together."},
                         [](const Hatch& hatch) { return !is_textured(hatch); }),
    param<&Hatch::wobble>({.name = "wobble",
                           .unit = "%",
                           .max = 100,
                           .help = "From an engraver's even, unbroken lines to a quick sketch."},
                          is_ruled),
};

enum class EnvelopeKind : uint8_t { kNone, kHull, kCopies };
inline constexpr std::array kEnvelopeKindNames{"none"sv, "hull"sv, "copies"sv};

struct Outline {
  EnvelopeKind envelope = EnvelopeKind::kHull;
  float width = 0.3F;
  float broken = 0;
  float by_light = 40;
  float by_depth = 25;
  float steps = 70;
  float creases = 50;
  bool materials = true;
  float colors = 40;
  bool operator==(const Outline&) const = default;
};

constexpr bool has_envelope(const Outline& outline) { return outline.envelope != EnvelopeKind::kNone; }
constexpr bool finds_lines(const Outline& outline) {
  return outline.steps > 0 || outline.creases > 0 || outline.materials || outline.colors > 0;
}

inline constexpr std::array kOutlineParams{
    param<&Outline::envelope>({.name = "envelope",
                               .choices = kEnvelopeKindNames,
                               .help = "A line round each form, from the back faces of an inflated hull, or of eight "
                                       "displaced copies. Those round off corners, and take longer."}),
    param<&Outline::width>({.name = "width",
                            .unit = "% of height",
                            .min = 0.03F,
                            .max = 1.5F,
                            .logarithmic = true,
                            .help = "How far the envelope stands out."},
                           has_envelope),
    param<&Outline::broken>({.name = "broken",
                             .unit = "%",
                             .max = 100,
                             .help = "How much the envelope takes the marks of the layer's brush, and runs dry."},
                            has_envelope),
    param<&Outline::by_light>({.name = "by_light",
                               .unit = "%",
                               .min = -100,
                               .max = 100,
                               .help = "Lines get heavier on the shadowed side, and thinner toward the light."}),
    param<&Outline::by_depth>(
        {.name = "by_depth",
         .unit = "%",
         .max = 100,
         .help = "Lines get heavier near the camera, and thinner far from it, or when the subject is small."}),
    param<&Outline::steps>({.name = "steps",
                            .unit = "%",
                            .max = 100,
                            .zero = "off",
                            .help = "Draws where the depth jumps, from the outer edge alone to the least overlap."}),
    param<&Outline::creases>({.name = "creases",
                              .unit = "%",
                              .max = 100,
                              .zero = "off",
                              .help = "Draws where the surface folds, from square corners alone to the gentlest."}),
    param<&Outline::materials>({.name = "materials", .help = "Draws where two materials meet."}),
    param<&Outline::colors>(
        {.name = "colors",
         .unit = "%",
         .max = 100,
         .zero = "off",
         .help = "Draws borders in the surface's own colour, from black on white alone to the faintest."}),
};

}  // namespace scumble
