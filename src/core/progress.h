#pragma once

#include <atomic>
#include <cstddef>

// A slow job says how far it has come, and learns that it is no longer wanted, through its thread. On a thread that
// nobody follows, all of this does nothing.

namespace scumble {

struct Progress {
  std::atomic<float> share = -1;  // below 0 until it is known
  std::atomic<bool> should_stop = false;
};

// It is no std::exception, so that nothing takes it for a bad file.
struct Stopped {};

// From now on, this thread reports to `progress`, which must outlast its reports.
void report_to(Progress* progress);

// Both throw Stopped if the job is no longer wanted.
void check_for_stop();
void report_progress(size_t done, size_t total);

// While it lasts, reports are of a part of the job: from one share of the enclosing part to another.
class ProgressPart {
 public:
  ProgressPart(double from, double to);
  ~ProgressPart();
  ProgressPart(const ProgressPart&) = delete;
  ProgressPart& operator=(const ProgressPart&) = delete;

  // One of so many equal parts.
  static ProgressPart step(size_t index, size_t count);

 private:
  double outer_start_;
  double outer_length_;
};

template <class Work>
auto as_part(double from, double to, const Work& work) {
  const ProgressPart part(from, to);
  return work();
}

}  // namespace scumble
