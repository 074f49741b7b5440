#pragma once

#include <algorithm>

// The window sleeps until there is an event, or until the time that a panel has asked for.

namespace scumble {

inline constexpr double kProgressPeriod = 0.15;  // seconds between the steps of a progress bar

// From the end of this frame. The viewer resets it.
inline double seconds_to_next_frame = 0;

inline void ask_for_frame(double within_seconds) {
  seconds_to_next_frame = std::min(seconds_to_next_frame, within_seconds);
}

}  // namespace scumble
