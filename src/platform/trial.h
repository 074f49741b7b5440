#pragma once

#include <cstddef>
#include <functional>

namespace scumble {

struct TrialLimits {
  size_t bytes;      // of memory, beyond what the program has now
  unsigned seconds;  // of a processor's time
};

// Runs `work` in a silent copy of this process, so that nothing it does is kept. False if it crashes, throws or passes
// a limit. The copy has only the calling thread. Throws Error if it cannot be made.
bool survives_trial(const std::function<void()>& work, TrialLimits limits);

}  // namespace scumble
