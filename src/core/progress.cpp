#include "core/progress.h"

namespace scumble {
namespace {

thread_local Progress* followed = nullptr;
thread_local double part_start = 0;
thread_local double part_length = 1;

double share_of(size_t done, size_t total) {
  return done < total ? static_cast<double>(done) / static_cast<double>(total) : 1;
}

}  // namespace

void report_to(Progress* progress) { followed = progress; }

void check_for_stop() {
  if (followed != nullptr && followed->should_stop) throw Stopped{};
}

void report_progress(size_t done, size_t total) {
  if (followed == nullptr) return;
  check_for_stop();
  const auto share = static_cast<float>(part_start + part_length * share_of(done, total));
  if (share > followed->share) followed->share.store(share, std::memory_order_relaxed);
}

ProgressPart::ProgressPart(double from, double to) : outer_start_(part_start), outer_length_(part_length) {
  check_for_stop();
  part_start += from * part_length;
  part_length *= to - from;
}

ProgressPart::~ProgressPart() {
  part_start = outer_start_;
  part_length = outer_length_;
}

ProgressPart ProgressPart::step(size_t index, size_t count) {
  return {share_of(index, count), share_of(index + 1, count)};
}

}  // namespace scumble
