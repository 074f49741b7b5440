#pragma once

#include <array>
#include <optional>

#include "param/param.h"

namespace scumble {

using namespace std::string_view_literals;

enum class DepthKind : uint8_t { kAuto, kPicture, kMap };
inline constexpr std::array kDepthKindNames{"auto"sv, "picture"sv, "map"sv};

enum class Black : uint8_t { kAuto, kLowest, kUnknown };
inline constexpr std::array kBlackNames{"auto"sv, "lowest"sv, "unknown"sv};

enum class Farthest : uint8_t { kAuto, kWall, kSky };
inline constexpr std::array kFarthestNames{"auto"sv, "wall"sv, "sky"sv};

enum class Medium : uint8_t { kAuto, kGlass, kWater };
inline constexpr std::array kMediumNames{"auto"sv, "glass"sv, "water"sv};

enum class Framing : uint8_t { kFill, kWhole };
inline constexpr std::array kFramingNames{"fill"sv, "whole"sv};

// A subject whose shape and materials are all pictures. Each is stretched over the same rectangle.
struct Relief {
  ImageRef normals;
  ImageRef height;
  ImageRef background;
  ImageRef foreground;
  ImageRef transparency;

  float scale = 1;
  bool flip_green = false;
  bool invert = false;
  DepthKind kind = DepthKind::kAuto;
  Black black = Black::kAuto;
  Farthest farthest = Farthest::kAuto;
  float shadows = 100;
  float scatter = 0.5F;
  Framing framing = Framing::kFill;

  Ramp tints{{{0, {{132, 166, 128}}},
              {15, {{178, 194, 138}}},
              {34, {{230, 216, 158}}},
              {58, {{226, 178, 122}}},
              {78, {{196, 138, 106}}},
              {92, {{220, 196, 178}}},
              {100, {{248, 242, 230}}}}};
  float fade = 58;
  float contours = 0;

  Range clear{0, 100};
  Medium medium = Medium::kAuto;
  float index = 1.33F;
  float thickness = 20;
  float reflection = 25;
  float mirror = 0;
  Polyline fresnel{{{0, 100}, {35, 42}, {70, 12}, {100, 5}}};
  float gloss = 0;
  float shine = 60;
  float ripples = 40;
  bool operator==(const Relief&) const = default;
};

// Light that sinks in less far would glow only in a ragged line along each edge.
inline constexpr float kLeastGlowingScatter = 0.5F;

inline bool has_depth(const Relief& relief) { return !relief.height.source.empty(); }

// Whether its heights are those of land.
inline bool is_map(const Relief& relief) {
  return relief.height.heights &&
         (relief.kind == DepthKind::kAuto ? relief.height.heights->is_elevation : relief.kind == DepthKind::kMap);
}

// Whether any of it may reflect and refract.
inline bool has_glass(const Relief& relief) {
  return relief.clear.from > 0 || (!relief.transparency.source.empty() && relief.clear.to > 0);
}

// The water line, as a share of the height from the top; nothing if the clear parts are glass, or there are none.
std::optional<float> water_line(const Relief& relief);
inline bool has_water(const Relief& relief) { return water_line(relief).has_value(); }

// Water that has no background shows its own paint, unmoved.
inline bool refracts(const Relief& relief) {
  return has_glass(relief) && (relief.background.image || !has_water(relief));
}

inline constexpr std::array kReliefSlots{
    param<&Relief::normals>({.name = "normals",
                             .help = "A normal map: red is right, and green is up. With neither this nor a depth map, "
                                     "a rough shape is made from the painting."}),
    param<&Relief::height>({.name = "height",
                            .role = ImageRole::kHeights,
                            .help = "A depth map in which light is near, or elevations: 8 or 16 bits, or a GeoTIFF. "
                                    "It casts shadows."}),
    param<&Relief::background>(
        {.name = "background",
         .help = "Shows round the shape, and is refracted in its clear parts. Without one, they bend the painting."}),
    param<&Relief::foreground>({.name = "foreground",
                                .help = "What the clear parts reflect. Without one, that is a sky; or the painting "
                                        "itself, for water."}),
    param<&Relief::transparency>(
        {.name = "transparency",
         .role = ImageRole::kMask,
         .help = "A mask of the glass and the water: white on black, or any paint on a clear layer."}),
};

inline constexpr std::array kReliefShapeParams{
    param<&Relief::scale>({.name = "scale",
                           .unit = "×",
                           .min = 0.05F,
                           .max = 20,
                           .logarithmic = true,
                           .help = "The height scale. At 1, a depth map is a quarter as deep as it is tall."}),
    param<&Relief::flip_green>(
        {.name = "flip_green", .help = "For a normal map in which green is down, as in DirectX."},
        [](const Relief& relief) { return !relief.normals.source.empty(); }),
    param<&Relief::invert>({.name = "invert", .help = "For a depth map in which dark is near."},
                           [](const Relief& relief) { return has_depth(relief) || relief.normals.source.empty(); }),
    param<&Relief::kind>({.name = "kind",
                          .choices = kDepthKindNames,
                          .help = "Whether the heights are a picture's depth or a map's. Auto takes a GeoTIFF, and 16 "
                                  "bits that could be metres, for a map."},
                         has_depth),
    param<&Relief::black>({.name = "black",
                           .choices = kBlackNames,
                           .help = "Whether a height of 0 is the lowest, or marks where none was measured."},
                          has_depth),
    param<&Relief::farthest>({.name = "farthest",
                              .choices = kFarthestNames,
                              .help = "Shadows fall on the farthest level, unless it is a sky. Auto takes it for one "
                                      "if it fills the top of a scene."},
                             has_depth),
    param<&Relief::shadows>(
        {.name = "shadows", .unit = "%", .max = 100, .help = "At 0 a depth map is lit by its slopes alone."},
        has_depth),
    param<&Relief::scatter>({.name = "scatter",
                             .unit = "% of height",
                             .min = 0.05F,
                             .max = 10,
                             .logarithmic = true,
                             .help = "How deep light sinks in. More gives softer shadows, and then the glow of wax."},
                            [](const Relief& relief) { return has_depth(relief) && relief.shadows > 0; }),
    param<&Relief::framing>({.name = "framing",
                             .choices = kFramingNames,
                             .help = "If the output has another shape, the picture fills it, or shows whole."}),
};

inline constexpr std::array kReliefMapParams{
    param<&Relief::tints>({.name = "tints", .help = "The land's colours, from its lowest to its highest."}, is_map),
    param<&Relief::fade>({.name = "fade",
                          .unit = "%",
                          .max = 100,
                          .help = "How far a single painting, such as one of land cover, fades into those tints."},
                         is_map),
    param<&Relief::contours>({.name = "contours",
                              .unit = "m",
                              .max = 2000,
                              .logarithmic = true,
                              .zero = "none",
                              .help = "The step between contour lines. Every fifth is heavier."},
                             is_map),
};

inline constexpr std::array kReliefGlassParams{
    param<&Relief::clear>({.name = "clear",
                           .unit = "%",
                           .max = 100,
                           .help = "How transparent it is where the mask is black or there is none, and where white."}),
    param<&Relief::medium>({.name = "medium",
                            .choices = kMediumNames,
                            .help = "Glass bends light by the shape. Water lies level, and mirrors what is above it. "
                                    "Auto takes a wide mask with a level top for water."},
                           has_glass),
    param<&Relief::index>({.name = "index",
                           .min = 0.5F,
                           .max = 2,
                           .logarithmic = true,
                           .help = "Of refraction: 1 bends nothing, water is 1.33, and glass 1.5."},
                          refracts),
    param<&Relief::thickness>(
        {.name = "thickness", .unit = "% of height", .max = 100, .help = "How far refraction moves the background."},
        refracts),
    param<&Relief::reflection>({.name = "reflection",
                                .unit = "% of height",
                                .min = -100,
                                .max = 100,
                                .help = "How far a slope moves the reflection of the foreground."},
                               [](const Relief& relief) { return has_glass(relief) && !has_water(relief); }),
    param<&Relief::mirror>({.name = "mirror",
                            .unit = "% of height",
                            .max = 100,
                            .zero = "auto",
                            .help = "The water line, up from the bottom. At 0 it is the top of the mask."},
                           has_water),
    param<&Relief::fresnel>({.name = "fresnel",
                             .help = "How much is reflected and not refracted, from where the surface is seen edge on "
                                     "to where it faces you."},
                            has_glass),
    param<&Relief::gloss>({.name = "gloss",
                           .unit = "% of height",
                           .max = 10,
                           .zero = "sharp",
                           .help = "Blurs the reflection and the refraction, as in frosted glass."},
                          has_glass),
    param<&Relief::shine>({.name = "shine", .unit = "%", .max = 100, .help = "How brightly the lights glint in it."},
                          has_glass),
    param<&Relief::ripples>(
        {.name = "ripples", .unit = "%", .max = 100, .help = "Waves that run over it. They loop with the clip."},
        has_water),
};

}  // namespace scumble
