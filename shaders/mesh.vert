#version 450
#include "surface.glsl"

layout(std430, binding = kVertexBlock) readonly buffer VertexBlock { SurfacePoint vertices[]; };
layout(location = 0) out Surface interpolated;

void main() {
  interpolated = view_surface(vertices[gl_VertexID]);
  float depth = -interpolated.position.z;
  float z = 2.0 * frame.far_depth * (depth - frame.near_depth) / (frame.far_depth - frame.near_depth) - depth;
  gl_Position = vec4(clip_from_picture(frame.focal * interpolated.position.xy), z, depth);
}
