#pragma once

#include <array>

#include "gl/buffer.h"
#include "gl/program.h"

namespace scumble {

// A stable radix sort that stays on the GPU, and leaves out items whose key is kDroppedKey.
// Its buffers hold a count, and from kItemsOffset on, that many pairs of key and value.
class GpuSort {
 public:
  static constexpr size_t kItemsOffset = 8;

  // The buffer to fill with at most `capacity` items.
  const gl::Buffer& prepare(size_t capacity);

  // Sorts by the lowest bits of the keys. The result lasts until the next prepare().
  const gl::Buffer& sort(uint32_t key_bits);

 private:
  gl::Program count_{"sort_count.comp"};
  gl::Program scan_{"sort_scan.comp"};
  gl::Program move_{"sort_move.comp"};
  std::array<gl::Buffer, 2> items_;
  gl::Buffer counts_;
  uint32_t runs_ = 0;
};

}  // namespace scumble
