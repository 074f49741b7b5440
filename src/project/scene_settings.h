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
  bool orthographic = false;
  UpAxis up = UpAxis::kY;
  NameList from;
  bool operator==(const Camera&) const = default;
};

inline constexpr float kFarthestCamera = 10000;  // radii
inline constexpr float kNarrowestField = 1;      // degrees
inline constexpr float kWidestField = 150;

inline bool is_own(const Camera& camera) { return camera.from.text.empty(); }

inline constexpr std::array kCameraParams{
    param<&Camera::yaw>({.name = "yaw",
                         .unit = "°",
                         .min = -180,
                         .max = 180,
                         .wraps = true,
                         .help = "How far round the up axis the camera stands."},
                        is_own),
    param<&Camera::pitch>({.name = "pitch",
                           .unit = "°",
                           .min = -180,
                           .max = 180,
                           .wraps = true,
                           .help = "How far above the model the camera stands."},
                          is_own),
    param<&Camera::roll>({.name = "roll",
                          .unit = "°",
                          .min = -180,
                          .max = 180,
                          .wraps = true,
                          .help = "Tilts the picture about the line of sight."},
                         is_own),
    param<&Camera::distance>(
        {.name = "distance",
         .unit = "radii",
         .max = kFarthestCamera,
         .logarithmic = true,
         .zero = "auto",
         .help = "How far the camera is from the pivot. At 0 the model is framed so that it fits all the way round."},
        is_own),
    param<&Camera::pivot>({.name = "pivot",
                           .unit = "radii",
                           .min = -kFarthestCamera,
                           .max = kFarthestCamera,
                           .help = "The point that the camera orbits, from the model's centre."},
                          is_own),
    param<&Camera::fov>({.name = "fov",
                         .unit = "°",
                         .min = kNarrowestField,
                         .max = kWidestField,
                         .help = "The vertical field of view."},
                        is_own),
    param<&Camera::orthographic>(
        {.name = "orthographic", .help = "No perspective: things keep their size, however far away they are."}, is_own),
    param<&Camera::up>({.name = "up", .choices = kUpAxisNames, .help = "Which of the file's axes points up."}),
    param<&Camera::from>({.name = "from",
                          .names = NameRole::kCameras,
                          .help = "Looks through a camera of the model's file, as it moves."}),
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

// Where the eye should go. Detail thins and edges loosen away from it.
struct Focus {
  glm::vec3 point{0};
  float radius = 1;
  float strength = 60;
  bool operator==(const Focus&) const = default;
};

inline constexpr std::array kFocusParams{
    param<&Focus::point>(
        {.name = "point",
         .unit = "radii",
         .min = -kFarthestCamera,
         .max = kFarthestCamera,
         .help =
             "The focal point, from the first model's centre in its rest pose. Ctrl+click the model to put it there."}),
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

}  // namespace scumble
