#pragma once

#include <string>

#include "core/stopwatch.h"

namespace scumble {

// Such as "40 s left", "3 min 20 s left" or "2 h 5 min left".
std::string time_left_text(double seconds);

// Judges a job's pace from its first step on, since that one also builds shaders and seeds particles.
class TimeLeft {
 public:
  void note(double share_done);

  // Empty until there is enough to go by.
  const std::string& text() const { return text_; }

 private:
  double first_share_ = 0;
  Stopwatch since_first_;
  double last_share_ = 0;
  std::string text_;
};

}  // namespace scumble
