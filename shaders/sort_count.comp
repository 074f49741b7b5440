#version 450
// Counts each digit in each run.
#include "sort.glsl"

void main() {
  uint run = gl_GlobalInvocationID.x;
  if (run >= runs) return;
  for (uint digit = 0u; digit < kDigits; ++digit) counters[counter_for(digit)] = 0u;
  for (uint i = run_start(run), end = run_start(run + 1u); i < end; ++i) {
    uint key = items[i].x;
    if (key != kDroppedKey) ++counters[counter_for(digit_of(key))];
  }
  for (uint digit = 0u; digit < kDigits; ++digit) run_counts[run * kDigits + digit] = counters[counter_for(digit)];
}
