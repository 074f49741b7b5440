#pragma once

#include <fmt/core.h>

#include <string_view>
#include <vector>

#include "core/median.h"
#include "core/stopwatch.h"

namespace scumble::test {

inline void report(std::string_view job, double ms) { fmt::print("| {} | {:.0f} |\n", job, ms); }

inline void report_ratio(std::string_view job, double measured, double against, std::string_view unit) {
  fmt::print("| {} | {:.0f} and {:.0f} {} | {:.2f} |\n", job, measured, against, unit, measured / against);
}

template <class Work>
double median_ms(int runs, Work work) {
  std::vector<double> times;
  for (int run = 0; run < runs; ++run) {
    const Stopwatch clock;
    work();
    times.push_back(clock.milliseconds());
  }
  return median(times);
}

// With the default style, on that model.
void time_window(const std::string& model);

void time_hand_painting();

// From a large OBJ to its first picture.
void time_scans();

// It needs a current OpenGL context.
void time_animation();

}  // namespace scumble::test
