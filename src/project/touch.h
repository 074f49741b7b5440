#pragma once

#include <array>

#include "param/param.h"

// The tools that an artist holds, and what a stroke keeps of their settings.

namespace scumble {

using namespace std::string_view_literals;

// The first three lay paint, and the next three work on it. The rest direct the automatic layers.
enum class Tool : uint8_t {
  kSurface,
  kHair,
  kFeather,
  kEraser,
  kRecolor,
  kEyedropper,
  kComb,
  kDensity,
  kSize,
  kDetail,
  kTint,
  kMask
};
inline constexpr std::array kToolNames{"surface"sv, "hair"sv,    "feather"sv, "eraser"sv, "recolor"sv, "eyedropper"sv,
                                       "comb"sv,    "density"sv, "size"sv,    "detail"sv, "tint"sv,    "mask"sv};

enum class StrokeForm : uint8_t { kRibbon, kStamps };
inline constexpr std::array kStrokeFormNames{"ribbon"sv, "stamps"sv};

struct Touch {
  Tool tool = Tool::kSurface;
  Color color{{178, 48, 40}};
  float opacity = 100;
  StrokeForm form = StrokeForm::kRibbon;
  float stamp_length = 100;
  float variation = 0;
  float pressure_size = 80;
  float pressure_opacity = 25;
  float amount = 70;
  bool undoes = false;
  bool operator==(const Touch&) const = default;
};

constexpr bool lays_paint(const Touch& touch) { return touch.tool <= Tool::kFeather; }
constexpr bool directs(const Touch& touch) { return touch.tool >= Tool::kComb; }
constexpr bool is_stamped(const Touch& touch) { return lays_paint(touch) && touch.form == StrokeForm::kStamps; }
constexpr bool leaves_stroke(const Touch& touch) { return lays_paint(touch) || directs(touch); }
constexpr bool has_amount(const Touch& touch) { return touch.tool >= Tool::kDensity && touch.tool <= Tool::kDetail; }
constexpr bool has_color(const Touch& touch) {
  return (!directs(touch) && touch.tool != Tool::kEraser) || touch.tool == Tool::kTint;
}

// Both as shares of the most, at a pressure from 0 to 1.
constexpr float width_at(const Touch& touch, float pressure) {
  return 1 - kPercent * touch.pressure_size * (1 - pressure);
}
constexpr float opacity_at(const Touch& touch, float pressure) {
  return kPercent * touch.opacity * (1 - kPercent * touch.pressure_opacity * (1 - pressure));
}

inline constexpr std::array kTouchParams{
    param<&Touch::tool>({.name = "tool", .choices = kToolNames, .help = "What a stroke does."}),
    param<&Touch::color>({.name = "color", .help = "The paint's colour."}, has_color),
    param<&Touch::opacity>({.name = "opacity", .unit = "%", .min = 1, .max = 100, .help = "How strong a stroke is."},
                           [](const Touch& touch) { return leaves_stroke(touch) || touch.tool == Tool::kRecolor; }),
    param<&Touch::variation>({.name = "variation",
                              .unit = "%",
                              .max = 100,
                              .help = "How much each stroke or stamp strays from the colour, as on a loaded brush."},
                             lays_paint),
    param<&Touch::amount>({.name = "amount",
                           .unit = "%",
                           .min = -100,
                           .max = 100,
                           .help = "Above 0 there are more strokes, larger ones or more detail. Below 0, less."},
                          has_amount),
    param<&Touch::undoes>({.name = "rub_out", .help = "Takes away what this tool has laid down."}, directs),
    param<&Touch::form>({.name = "form",
                         .choices = kStrokeFormNames,
                         .help = "The brush's mark is drawn out along the stroke, or stamped again and again."},
                        lays_paint),
    param<&Touch::stamp_length>({.name = "stamp_length",
                                 .unit = "% of width",
                                 .min = 20,
                                 .max = 800,
                                 .logarithmic = true,
                                 .help = "How long each stamp is."},
                                is_stamped),
    param<&Touch::pressure_size>(
        {.name = "pressure_size", .unit = "%", .max = 100, .help = "How much thinner a light touch makes the stroke."},
        leaves_stroke),
    param<&Touch::pressure_opacity>(
        {.name = "pressure_opacity", .unit = "%", .max = 100, .help = "How much fainter a light touch makes it."},
        leaves_stroke),
};

}  // namespace scumble
