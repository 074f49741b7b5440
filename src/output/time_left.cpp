#include "output/time_left.h"

#include <fmt/core.h>

#include <cmath>

namespace scumble {

std::string time_left_text(double seconds) {
  const auto whole = static_cast<int64_t>(std::ceil(seconds));
  if (whole < 60) return fmt::format("{} s left", whole);
  if (whole < 3600) return fmt::format("{} min {} s left", whole / 60, whole % 60);
  return fmt::format("{} h {} min left", whole / 3600, whole / 60 % 60);
}

void TimeLeft::note(double share_done) {
  if (share_done <= last_share_) return;
  last_share_ = share_done;
  if (first_share_ == 0) {
    first_share_ = share_done;
    since_first_.restart();
  } else if (share_done >= 1) {
    text_ = "finishing";
  } else if (since_first_.seconds() > 0.5) {
    text_ = time_left_text(since_first_.seconds() * (1 - share_done) / (share_done - first_share_));
  }
}

}  // namespace scumble
