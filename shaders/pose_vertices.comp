#version 450
// Writes the vertices as pose.glsl reads them. Each turns as the triangles round it do on average.
#include "deform.glsl"
#include "quaternion.glsl"

layout(std430, binding = kFirstInputBlock) readonly buffer FanStartBlock { uint fan_starts[]; };
layout(std430, binding = kSecondInputBlock) readonly buffer FanBlock { uint fans[]; };
layout(std430, binding = kThirdInputBlock) readonly buffer EarlierBlock { vec4 earlier_points[]; };
layout(std430, binding = kOutputBlock) writeonly buffer OutputBlock { uvec4 posed_words[]; };

void main() {
  uint i = gl_GlobalInvocationID.x;
  if (i >= uint(vertex_points.length())) return;
  vec4 turn = vec4(0, 0, 0, 1e-24);
  for (uint k = fan_starts[i]; k < fan_starts[i + 1u]; ++k) add_turn(turn, turns[fans[k]]);
  turn = normalize(turn / dot(abs(turn), vec4(1)));
  uint point = vertex_points[i];
  posed_words[2u * i] = uvec4(floatBitsToUint(points[point].xyz), packSnorm2x16(turn.xy));
  posed_words[2u * i + 1u] = uvec4(floatBitsToUint(earlier_points[point].xyz), packSnorm2x16(turn.zw));
}
