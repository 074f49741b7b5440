#pragma once

#include <optional>

#include "project/stance.h"

namespace scumble {

// The painting, one of the things that it is made from, or a pass for compositing.
enum class View : uint8_t {
  kPainting,
  kPlain,
  kParticles,
  kColor,
  kSize,
  kOrientation,
  kLayer,
  kDepth,
  kNormal,
  kId,
  kShadow,
  kMotion
};
inline constexpr std::array kViewNames{"painting"sv, "plain"sv, "particles"sv, "color"sv, "size"sv,   "orientation"sv,
                                       "layer"sv,    "depth"sv, "normal"sv,    "id"sv,    "shadow"sv, "motion"sv};

constexpr bool shows_paint(View view) { return view == View::kPainting || view == View::kLayer; }
constexpr bool shows_data(View view) { return view >= View::kDepth; }

// All that one frame depends on, apart from its size in pixels.
struct Shot {
  Project project;  // as it stands at this moment
  int frame = 0;    // which picks the jitter of a layer that boils
  View view = View::kPainting;
  size_t layer = 0;    // which the view shows, or whose particles or reference picture
  double seconds = 0;  // of the pose
  double lag = 0;      // of this moment behind or ahead of that, in motion blur

  // The frame before, if the view is of motion.
  struct Earlier {
    Camera camera;
    double lag;
    bool operator==(const Earlier&) const = default;
  };
  std::optional<Earlier> earlier;

  bool operator==(const Shot&) const = default;
};

inline const Layer& viewed_layer(const Shot& shot) { return shot.project.style.layers.at(shot.layer); }

// Of a clip in which nothing sets the length.
inline constexpr double kUsualSeconds = 4;

// The time at which the hold that this frame is in began.
double held_seconds(const Project& project, int frame, int hold);

// Whether a clip plays or anything is keyed.
bool has_animation(const Project& project);

bool ends_as_it_began(const std::string& path, const Curve& curve);

// The frames that its clips and keys take. A loop leaves out the one that would repeat its first.
double natural_length(const Project& project);

// That, unless the output gives another.
int clip_length(const Project& project);

// The project with the values that its keys give it at that frame, and with the file's camera if it uses one.
Project keyed_at(Project project, int frame, double lag = 0);

// How far the turntable has carried the camera round by that frame, in degrees.
double camera_turn(const Project& project, int frame, double lag = 0);

// On a relief it carries the lights instead, clockwise about the line of sight.
double lights_turn(const Project& project, int frame, double lag = 0);
glm::vec3 turned_light(glm::vec3 direction, double degrees);

// That it is neither keyed nor the file's.
bool is_camera_free(const Project& project);
void set_camera_free(Project& project, const Camera& camera);

// Only a free camera takes any spin.
bool is_spinning(const Project& project);
void stop_spin(Project& project);

// Frames the model, and turns the camera by those degrees.
void spin_camera(Project& project, glm::dvec3 yaw_pitch_roll);

// `start`, moved on to a frame of its clip, or to `lag` seconds from it.
Shot shot_at(Shot start, int frame, double lag = 0);

// Of each model, on the turntable. `more_lag` is added to the shot's.
std::vector<Stance> stances_in(const Shot& shot, const Stage& stage, double more_lag = 0);

}  // namespace scumble
