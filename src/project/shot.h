#pragma once

#include "project/project.h"

namespace scumble {

// The painting, or one of the things that it is made from.
enum class View : uint8_t { kPainting, kPlain, kParticles, kColor, kSize, kOrientation };
inline constexpr std::array kViewNames{"painting"sv, "plain"sv, "particles"sv, "color"sv, "size"sv, "orientation"sv};

// All that one frame depends on, apart from its size in pixels.
struct Shot {
  Project project;  // as it stands at this moment
  int frame = 0;    // which picks the jitter of a layer that boils
  View view = View::kPainting;
  size_t layer = 0;  // whose particles or reference picture the view shows
  bool operator==(const Shot&) const = default;
};

int clip_length(const Output& output);

// Frames the model, and turns the camera as far as the spin takes it in that time.
void advance_spin(Project& project, double seconds);

// `start`, moved on to a frame of its clip by its spin or turntable.
Shot shot_at(Shot start, int frame);

}  // namespace scumble
