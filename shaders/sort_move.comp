#version 450
// Moves each run's items to their places.
#include "sort.glsl"

layout(std430, binding = kSortedBlock) writeonly buffer SortedBlock {
  uint sorted_count;
  uvec2 sorted[];
};

void main() {
  uint run = gl_GlobalInvocationID.x;
  if (run >= runs) return;
  uint lower = 0u;
  for (uint digit = 0u; digit < kDigits; ++digit) {
    counters[counter_for(digit)] = lower + run_counts[run * kDigits + digit];
    lower += digit_totals[digit];
  }
  if (run == 0u) sorted_count = lower;
  for (uint i = run_start(run), end = run_start(run + 1u); i < end; ++i) {
    uvec2 item = items[i];
    if (item.x != kDroppedKey) sorted[counters[counter_for(digit_of(item.x))]++] = item;
  }
}
