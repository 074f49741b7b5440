#version 450
// Writes the commands that shape and draw the strokes that are left, so that their number never goes back to the CPU.
#include "shared.h"

layout(local_size_x = kStrokeBatches) in;

layout(std430, binding = kSortedBlock) readonly buffer SortedBlock { uint sorted_count; };
layout(std430, binding = kScratchBlock) writeonly buffer ScratchBlock { StrokeCommands commands; };

uniform uint capacity;
uniform uint indices_per_stroke;

uint strokes() { return min(sorted_count, capacity); }
uint first_of(uint batch) { return strokes() * batch / kStrokeBatches; }

void main() {
  uint batch = gl_LocalInvocationIndex;
  uint count = first_of(batch + 1u) - first_of(batch);
  commands.draws[batch] = DrawCommand(indices_per_stroke * count, 1u, 0u, first_of(batch) << kStrokeVertexBits, 0u);
  if (batch == 0u) commands.groups = uint[]((strokes() + kStrokeGroupSize - 1u) / kStrokeGroupSize, 1u, 1u);
}
