#version 450
// Writes the commands that draw the strokes that are left, so that their number never goes back to the CPU.
#include "shared.h"

layout(local_size_x = kStrokeBatches) in;

layout(std430, binding = kSortedBlock) readonly buffer SortedBlock { uint sorted_count; };
layout(std430, binding = kScratchBlock) writeonly buffer ScratchBlock { DrawCommand commands[]; };

uint first_index(uint batch) { return 6u * (sorted_count * batch / kStrokeBatches); }

void main() {
  uint batch = gl_LocalInvocationIndex;
  commands[batch] = DrawCommand(first_index(batch + 1u) - first_index(batch), 1u, first_index(batch), 0u, 0u);
}
