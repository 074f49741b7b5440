#version 450
// Adds one morph to the points.
#include "deform.glsl"

layout(std430, binding = kFirstInputBlock) readonly buffer ShiftBlock { float shifts[]; };

uniform uint first_point;
uniform float weight;

void main() {
  uint i = gl_GlobalInvocationID.x;
  if (3u * i >= uint(shifts.length())) return;
  points[first_point + i].xyz += weight * vec3(shifts[3u * i], shifts[3u * i + 1u], shifts[3u * i + 2u]);
}
