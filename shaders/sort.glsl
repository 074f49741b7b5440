#ifndef SORT_GLSL
#define SORT_GLSL
// One pass of a stable radix sort. Each invocation takes one run of the items by itself, with its own row of counters.
// That needs no barriers, atomics or subgroups, so it is right on any driver and ties keep their order.
#include "shared.h"

const uint kGroupSize = 16u;  // their counters fill half of the 32 KB of shared memory that OpenGL promises
layout(local_size_x = kGroupSize) in;

layout(std430, binding = kItemsBlock) readonly buffer ItemsBlock {
  uint item_count;
  uvec2 items[];  // key, value
};

layout(std430, binding = kScratchBlock) buffer ScratchBlock {
  uint digit_totals[kDigits];
  uint run_counts[];  // kDigits for each run
};

uniform uint runs;
uniform uint shift;

shared uint counters[kDigits * kGroupSize];

uint counter_for(uint digit) { return digit * kGroupSize + gl_LocalInvocationIndex; }
uint digit_of(uint key) { return (key >> shift) % kDigits; }

uint run_start(uint run) { return min(run * ((item_count + runs - 1u) / runs), item_count); }
#endif
