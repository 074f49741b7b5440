#pragma once

#include <limits>

namespace scumble {

// What one frame spends on seeding, and how far that has got.
struct Seeding {
  static constexpr double kEndless = std::numeric_limits<double>::infinity();

  double moment = kEndless;        // seconds, for one layer on one body
  double seconds_left = kEndless;  // for the whole frame

  // Of particles, roughly.
  double wanted = 0;
  double missing = 0;

  double allowed() const { return moment < seconds_left ? moment : seconds_left; }
};

}  // namespace scumble
