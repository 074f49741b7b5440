#pragma once

#include <string>
#include <vector>

#include "core/stopwatch.h"

// What the commands that write clips tell the user.

namespace scumble {

void print_notes(const std::vector<std::string>& notes);

// A terminal gets one line that is rewritten. A log gets a line now and then.
class ProgressLine {
 public:
  ProgressLine();
  ~ProgressLine();
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;

  void show(int frames_written, int frame_count, double share_done, const std::string& time_left);

 private:
  bool terminal_;
  Stopwatch since_shown_;
};

}  // namespace scumble
