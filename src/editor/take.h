#pragma once

#include <vector>

#include "project/shot.h"

namespace scumble {

// A recording of what the viewport showed, as shots and not pixels. It can be painted afterwards at the full size and
// an even frame rate, however slowly or unevenly the window drew.
class Take {
 public:
  // Times start at 0 and must rise.
  void add(double seconds, const Shot& shot);

  double seconds() const { return samples_.empty() ? 0 : samples_.back().seconds; }
  int frame_count(float fps) const;

  // The camera glides between samples; all else holds until it changed. The take must not be empty.
  Shot shot_at(int frame, float fps) const;

 private:
  struct Sample {
    double seconds;
    Shot shot;
  };
  std::vector<Sample> samples_;
};

}  // namespace scumble
