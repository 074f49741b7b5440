#version 450
// Writes the command that draws the strokes that are left, so that their number never goes back to the CPU.
#include "shared.h"

layout(local_size_x = 1) in;

layout(std430, binding = kSortedBlock) readonly buffer SortedBlock { uint sorted_count; };
layout(std430, binding = kScratchBlock) writeonly buffer ScratchBlock { uint command[5]; };

void main() { command = uint[](6u * sorted_count, 1u, 0u, 0u, 0u); }
