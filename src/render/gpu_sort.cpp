#include "render/gpu_sort.h"

#include <algorithm>

#include "shaders/shared.h"

namespace scumble {
namespace {

constexpr size_t kShortestRun = 512;  // items: enough to pay for clearing and summing a run's 256 counters
constexpr size_t kMostRuns = 2048;    // the scan walks them one by one

}  // namespace

const gl::Buffer& GpuSort::prepare(size_t capacity) {
  const size_t bytes = kItemsOffset + std::max<size_t>(capacity, 1) * sizeof(glm::uvec2);
  for (gl::Buffer& buffer : items_) {
    if (buffer.bytes() < bytes) buffer = gl::Buffer("sorted strokes", bytes);
  }
  if (counts_.bytes() == 0) counts_ = gl::Buffer("sort counts", (kMostRuns + 1) * gpu::kDigits * sizeof(uint32_t));
  runs_ = static_cast<uint32_t>(std::clamp<size_t>(capacity / kShortestRun, 1, kMostRuns));
  return items_[0];
}

const gl::Buffer& GpuSort::sort(uint32_t key_bits) {
  counts_.bind_storage(gpu::kScratchBlock);
  for (gl::Program* program : {&count_, &scan_, &move_}) program->set("runs", runs_);
  for (uint32_t shift = 0; shift < key_bits; shift += gpu::kDigitBits) {
    items_[0].bind_storage(gpu::kItemsBlock);
    items_[1].bind_storage(gpu::kSortedBlock);
    count_.set("shift", shift);
    move_.set("shift", shift);
    count_.dispatch(runs_);
    scan_.dispatch(gpu::kDigits);
    move_.dispatch(runs_);
    std::swap(items_[0], items_[1]);
  }
  return items_[0];
}

}  // namespace scumble
