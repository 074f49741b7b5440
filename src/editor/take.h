#pragma once

#include "project/project.h"

namespace scumble {

// A performance: the camera's moves, and any other edits, as they happened by the clock. It becomes keys, and so can be
// painted at any size and frame rate, however slowly or unevenly the window drew.
class Take {
 public:
  // The project's camera must be framed. Times start at 0 and never fall. Parameters that have keys are passed over.
  void add(double seconds, Project project);

  double seconds() const { return cameras_.empty() ? 0 : cameras_.back().first; }

  // From now on a keyed parameter is performed. Its keys so far are kept, up to the value that it had just now.
  void take_over(const std::string& path, Curve curve, const Value& value);

  // The camera's are smoothed, and lie on frames. The take must not be empty.
  Keys keys(float fps) const;

  // Gives the project that was performed those keys, and the take's length.
  void lay_on(Project& project) const;

 private:
  Camera smoothed_camera(double seconds, double spread) const;

  std::vector<std::pair<double, Camera>> cameras_;
  Keys edits_;
};

}  // namespace scumble
