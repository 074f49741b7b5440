#pragma once

#include "core/parallel.h"

namespace scumble {

// Calls work(first, end) for runs that make up all below `count`: for the many small steps of a pass over a mesh.
template <class Work>
void for_each_run_in_parallel(size_t count, const Work& work) {
  constexpr size_t kRun = 16384;
  for_each_in_parallel((count + kRun - 1) / kRun, 2,
                       [&](size_t run) { work(run * kRun, std::min((run + 1) * kRun, count)); });
}

}  // namespace scumble
