#pragma once

#include <array>

#include "param/param.h"

namespace scumble {

using namespace std::string_view_literals;

struct Light {
  glm::vec3 direction{-0.45F, 0.58F, 0.68F};
  bool fixed = false;
  Color color{glm::u8vec3(255)};
  float strength = 100;
  bool operator==(const Light&) const = default;
};

// Those beside the key light. They are off until they are given a strength.
using MoreLights = std::array<Light, 3>;
inline constexpr MoreLights kUsualMoreLights{{{{0.8F, 0.1F, 0.55F}, false, {{110, 160, 255}}, 0},
                                              {{-0.2F, -0.8F, 0.5F}, false, {{255, 140, 60}}, 0},
                                              {{0.45F, 0.85F, 0.2F}, false, {{255, 130, 190}}, 0}}};
inline constexpr std::array kLightPaths{"light"sv, "light2"sv, "light3"sv, "light4"sv};

constexpr bool is_on(const Light& light) { return light.strength > 0; }

inline constexpr std::array kLightParams{
    param<&Light::strength>(
        {.name = "strength", .unit = "%", .max = 200, .zero = "off", .help = "How bright the light is."}),
    param<&Light::direction>(
        {.name = "direction", .min = -1, .max = 1, .help = "Toward the light: x right, y up, z toward the viewer."}),
    param<&Light::color>({.name = "color", .help = "Its colour. Each channel is shaded by itself."}, is_on),
    param<&Light::fixed>(
        {.name = "fixed",
         .help = "Fixes the light to the world. Its direction is then as seen from yaw 0 and pitch 0."},
        is_on),
};

enum class Basis : uint8_t { kAuto, kLinear, kCubic, kStepped, kBilinear };
inline constexpr std::array kBasisNames{"auto"sv, "linear"sv, "cubic"sv, "stepped"sv, "bilinear"sv};

enum class Falloff : uint8_t { kHalfLambert, kClamped };
inline constexpr std::array kFalloffNames{"half-lambert"sv, "clamped"sv};

// Barycentric shading: the light at a point weighs the control paintings against each other.
struct Relight {
  Basis basis = Basis::kAuto;
  float time = 0;
  int bands = 4;
  float band_softness = 0;
  Falloff falloff = Falloff::kHalfLambert;
  Range range{0, 100};
  Color shade{{88, 88, 130}};
  Color glow{{255, 205, 120}};
  bool operator==(const Relight&) const = default;
};

inline constexpr std::array kRelightParams{
    param<&Relight::basis>(
        {.name = "basis",
         .choices = kBasisNames,
         .help = "How the paintings are blended: linear takes two, cubic four, and stepped any number. Bilinear takes "
                 "a dark and a lit one for each of two times of day. Auto goes by their number."}),
    param<&Relight::time>({.name = "time", .unit = "%", .max = 100, .help = "The time of day, from dawn to dusk."},
                          [](const Relight& relight) { return relight.basis == Basis::kBilinear; }),
    param<&Relight::bands>(
        {.name = "bands", .min = 2, .max = 12, .help = "How many steps are made, if there is only one painting."},
        [](const Relight& relight) { return relight.basis == Basis::kStepped; }),
    param<&Relight::band_softness>(
        {.name = "band_softness", .unit = "%", .max = 100, .help = "How far each step blends into the next."}),
    param<&Relight::falloff>({.name = "falloff",
                              .choices = kFalloffNames,
                              .help = "Light wraps right round a form, or ends where it faces away. A depth map's "
                                      "shadows take the place of both."}),
    param<&Relight::range>({.name = "range",
                            .unit = "%",
                            .max = 100,
                            .help = "How much of each light gives the darkest painting, and how much the lightest."}),
    param<&Relight::shade>({.name = "shade", .help = "Tints the dark version that is made of a painting."}),
    param<&Relight::glow>({.name = "glow", .help = "The light that is added in the lit version."}),
};

}  // namespace scumble
