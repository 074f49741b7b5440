#pragma once

#include <algorithm>

#include "io/project_images.h"
#include "project/touch.h"

namespace scumble {

enum class Symmetry : uint8_t { kNone, kX, kY, kZ };
inline constexpr std::array kSymmetryNames{"none"sv, "x"sv, "y"sv, "z"sv};

// The tool in the artist's hand. It is no part of the project, so undo leaves it alone.
struct ToolSettings {
  Touch touch;
  ImageRef brush{"bristle"};
  float size = 3;
  float spacing = 60;
  float lift = 0;
  bool overshoot = true;
  int strands = 1;
  float spread = 3;
  float taper = 40;
  float stabiliser = 0;
  Symmetry symmetry = Symmetry::kNone;
  bool whole_strokes = false;
  bool operator==(const ToolSettings&) const = default;
};

constexpr bool lays_paint(const ToolSettings& settings) { return lays_paint(settings.touch); }
constexpr bool grows(const ToolSettings& settings) {
  return settings.touch.tool == Tool::kHair || settings.touch.tool == Tool::kFeather;
}

inline constexpr float kSmallestTool = 0.1F;  // % of height
inline constexpr float kLargestTool = 40;
inline constexpr std::array<float, kToolNames.size()> kUsualToolSizes{3, 1, 3, 4, 4, 3, 12, 12, 12, 12, 8, 8};

inline constexpr std::array kToolSizeParams{
    param<&ToolSettings::brush>({.name = "brush", .role = ImageRole::kBrush, .help = "The mark that a stroke leaves."},
                                [](const ToolSettings& settings) { return lays_paint(settings); }),
    param<&ToolSettings::size>({.name = "size",
                                .unit = "% of height",
                                .min = kSmallestTool,
                                .max = kLargestTool,
                                .logarithmic = true,
                                .help = "How wide the tool is in this view. The keys [ and ] change it too."},
                               [](const ToolSettings& settings) { return settings.touch.tool != Tool::kEyedropper; }),
};

inline constexpr std::array kToolParams{
    param<&ToolSettings::spacing>({.name = "spacing",
                                   .unit = "% of width",
                                   .min = 10,
                                   .max = 800,
                                   .logarithmic = true,
                                   .help = "From one stamp to the next."},
                                  [](const ToolSettings& settings) { return is_stamped(settings.touch); }),
    param<&ToolSettings::lift>(
        {.name = "lift", .unit = "% of radius", .max = 50, .help = "How far above the surface the stroke lies."},
        [](const ToolSettings& settings) { return lays_paint(settings); }),
    param<&ToolSettings::overshoot>(
        {.name = "overshoot",
         .help = "A stroke goes on in the air past the model's edge, or else keeps to the surface."},
        [](const ToolSettings& settings) { return settings.touch.tool == Tool::kSurface; }),
    param<&ToolSettings::strands>(
        {.name = "strands", .min = 1, .max = 40, .help = "How many hairs or feathers one stroke grows."}, grows),
    param<&ToolSettings::spread>({.name = "spread",
                                  .unit = "% of height",
                                  .min = 0.2F,
                                  .max = 20,
                                  .logarithmic = true,
                                  .help = "How far from the pointer their roots may lie."},
                                 [](const ToolSettings& settings) { return grows(settings) && settings.strands > 1; }),
    param<&ToolSettings::taper>({.name = "taper",
                                 .unit = "%",
                                 .max = 100,
                                 .help = "A mouse has no pressure, so its strokes lighten toward their ends."},
                                [](const ToolSettings& settings) { return lays_paint(settings); }),
    param<&ToolSettings::stabiliser>({.name = "stabiliser",
                                      .unit = "%",
                                      .max = 100,
                                      .help = "Smooths the tremble out of a stroke. Its ends stay put."},
                                     [](const ToolSettings& settings) { return leaves_stroke(settings.touch); }),
    param<&ToolSettings::whole_strokes>(
        {.name = "whole_strokes", .help = "Removes each stroke that it touches, and not only the part under it."},
        [](const ToolSettings& settings) { return settings.touch.tool == Tool::kEraser; }),
    param<&ToolSettings::symmetry>(
        {.name = "symmetry",
         .choices = kSymmetryNames,
         .help = "Does the same on the model's other side, mirrored along this axis of its file."},
        [](const ToolSettings& settings) { return settings.touch.tool != Tool::kEyedropper; }),
};

inline void load_brush(ToolSettings& settings) {
  if (!settings.brush.brush) settings.brush = load_image(settings.brush.source, ImageRole::kBrush);
}

// Their paths begin with "tool.". They are in the order in which the panel shows them.
inline std::vector<Field> tool_fields(ToolSettings& settings) {
  std::vector<Field> fields = bind_group("", "tool", settings.touch, kTouchParams).fields;
  const std::vector<Field> sizes = bind_group("", "tool", settings, kToolSizeParams).fields;
  const std::vector<Field> rest = bind_group("", "tool", settings, kToolParams).fields;
  fields.insert(fields.begin() + 2, sizes.begin(), sizes.end());
  fields.insert(fields.end(), rest.begin(), rest.end());
  std::ranges::stable_partition(fields, [](const Field& field) { return !field.path.starts_with("tool.pressure"); });
  return fields;
}

}  // namespace scumble
