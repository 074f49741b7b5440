#version 450
// Replaces each run's count of a digit by the count in all the runs before it.
#include "sort.glsl"

void main() {
  uint digit = gl_GlobalInvocationID.x;
  uint total = 0u;
  for (uint run = 0u; run < runs; ++run) {
    uint count = run_counts[run * kDigits + digit];
    run_counts[run * kDigits + digit] = total;
    total += count;
  }
  digit_totals[digit] = total;
}
