#pragma once

#include <array>

#include "param/param.h"

namespace scumble {

using namespace std::string_view_literals;

enum class UpAxis : uint8_t { kY, kZ };
inline constexpr std::array kUpAxisNames{"y"sv, "z"sv};

// Orbits a pivot. Lengths are in model radii, so one camera suits a model of any scale.
struct Camera {
  float yaw = 35;
  float pitch = 18;
  float roll = 0;
  float distance = 0;
  glm::vec3 pivot{0};
  float fov = 30;
  UpAxis up = UpAxis::kY;
  bool operator==(const Camera&) const = default;
};

inline constexpr float kFarthestCamera = 10000;  // radii

inline constexpr std::array kCameraParams{
    param<&Camera::yaw>(
        {.name = "yaw", .unit = "°", .min = -180, .max = 180, .help = "How far round the up axis the camera stands."}),
    param<&Camera::pitch>(
        {.name = "pitch", .unit = "°", .min = -180, .max = 180, .help = "How far above the model the camera stands."}),
    param<&Camera::roll>(
        {.name = "roll", .unit = "°", .min = -180, .max = 180, .help = "Tilts the picture about the line of sight."}),
    param<&Camera::distance>(
        {.name = "distance",
         .unit = "radii",
         .max = kFarthestCamera,
         .logarithmic = true,
         .help = "How far the camera is from the pivot. At 0 the model is framed so that it fits all the way round."}),
    param<&Camera::pivot>({.name = "pivot",
                           .unit = "radii",
                           .min = -kFarthestCamera,
                           .max = kFarthestCamera,
                           .help = "The point that the camera orbits, from the model's centre."}),
    param<&Camera::fov>({.name = "fov", .unit = "°", .min = 1, .max = 150, .help = "The vertical field of view."}),
    param<&Camera::up>({.name = "up", .choices = kUpAxisNames, .help = "Which of the file's axes points up."}),
};

struct Spin {
  float yaw = 0;
  float pitch = 0;
  float roll = 0;
  bool operator==(const Spin&) const = default;
};

inline constexpr std::array kSpinParams{
    param<&Spin::yaw>(
        {.name = "yaw",
         .unit = "°/s",
         .min = -180,
         .max = 180,
         .help =
             "Keeps the view turning about the up axis. `scumble render` plays any spin in place of the turntable."}),
    param<&Spin::pitch>(
        {.name = "pitch", .unit = "°/s", .min = -180, .max = 180, .help = "Keeps the view tumbling over the top."}),
    param<&Spin::roll>({.name = "roll",
                        .unit = "°/s",
                        .min = -180,
                        .max = 180,
                        .help = "Keeps the view turning about the line of sight."}),
};

struct Light {
  glm::vec3 direction{-0.45F, 0.58F, 0.68F};
  bool fixed = false;
  bool operator==(const Light&) const = default;
};

inline constexpr std::array kLightParams{
    param<&Light::direction>({.name = "direction",
                              .min = -1,
                              .max = 1,
                              .help = "Toward the key light: x right, y up, z toward the viewer."}),
    param<&Light::fixed>(
        {.name = "fixed",
         .help = "Fixes the light to the world. Its direction is then as seen from yaw 0 and pitch 0."}),
};

// Where the eye should go. Detail thins and edges loosen away from it.
struct Focus {
  glm::vec3 point{0};
  float radius = 1;
  float strength = 60;
  bool operator==(const Focus&) const = default;
};

inline constexpr std::array kFocusParams{
    param<&Focus::point>({.name = "point",
                          .unit = "radii",
                          .min = -2,
                          .max = 2,
                          .help = "The focal point, from the model's centre. Ctrl+click the model to put it there."}),
    param<&Focus::radius>({.name = "radius",
                           .unit = "radii",
                           .min = 0.01F,
                           .max = 10,
                           .logarithmic = true,
                           .help = "How far round the point the painting is finished. It is loosest at twice that."}),
    param<&Focus::strength>({.name = "strength",
                             .unit = "%",
                             .max = 100,
                             .help = "How much detail is given up, and how much edges loosen, away from the point."}),
};

enum class BitDepth : uint8_t { kEight, kSixteen };
inline constexpr std::array kBitDepthNames{"8"sv, "16"sv};

struct Output {
  int width = 1920;
  int height = 1080;
  float fps = 24;
  int frames = 0;
  float turntable = 360;
  bool transparent = false;
  BitDepth bits = BitDepth::kEight;
  glm::ivec2 size() const { return {width, height}; }
  bool operator==(const Output&) const = default;
};

inline constexpr std::array kOutputParams{
    param<&Output::width>({.name = "width",
                           .unit = "px",
                           .min = 16,
                           .max = 16384,
                           .logarithmic = true,
                           .help = "The width of pictures and videos."}),
    param<&Output::height>({.name = "height",
                            .unit = "px",
                            .min = 16,
                            .max = 16384,
                            .logarithmic = true,
                            .help = "Their height. Strokes keep their share of it."}),
    param<&Output::fps>(
        {.name = "fps", .min = 1, .max = 240, .logarithmic = true, .help = "Frames in a second of video."}),
    param<&Output::frames>(
        {.name = "frames", .max = 1000000, .logarithmic = true, .help = "The clip's length. 0 gives four seconds."}),
    param<&Output::turntable>({.name = "turntable",
                               .unit = "°",
                               .min = -3600,
                               .max = 3600,
                               .help = "How far the camera orbits during the clip. Whole turns make a loop."}),
    param<&Output::transparent>({.name = "transparent", .help = "Leaves the background clear. MP4 cannot hold that."}),
    param<&Output::bits>({.name = "bits", .choices = kBitDepthNames, .help = "For each channel of a PNG."}),
};

}  // namespace scumble
