#version 450
// Moves the points by their bones, into model space.
#include "deform.glsl"

struct Influence {
  uint bone;
  float weight;
};

layout(std430, binding = kFirstInputBlock) readonly buffer RunBlock { uvec2 runs[]; };  // first influence, and end
layout(std430, binding = kSecondInputBlock) readonly buffer InfluenceBlock { Influence influences[]; };
layout(std430, binding = kThirdInputBlock) readonly buffer BoneBlock { mat4 bones[]; };

void main() {
  uint i = gl_GlobalInvocationID.x;
  if (i >= uint(runs.length())) return;
  vec4 point = vec4(points[i].xyz, 1);
  vec4 sum = vec4(0);
  for (uint k = runs[i].x; k < runs[i].y; ++k) sum += influences[k].weight * (bones[influences[k].bone] * point);
  points[i] = sum / sum.w;
}
