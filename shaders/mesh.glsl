#ifndef MESH_GLSL
#define MESH_GLSL
// The mesh is read through buffer textures, because a large one would not fit in a storage block.
#include "shared.h"

layout(binding = kVertexUnit) uniform usamplerBuffer vertex_words;
layout(binding = kTriangleUnit) uniform usamplerBuffer triangle_corners;

SurfacePoint mesh_vertex(int index) {
  uvec4 first = texelFetch(vertex_words, 3 * index);
  uvec4 second = texelFetch(vertex_words, 3 * index + 1);
  uvec4 third = texelFetch(vertex_words, 3 * index + 2);
  return SurfacePoint(uintBitsToFloat(first.xyz), first.w, uintBitsToFloat(second.xyz), second.w,
                      uintBitsToFloat(third.xy), third.z, third.w);
}

int mesh_corner(uint triangle, uint corner) { return int(texelFetch(triangle_corners, int(3u * triangle + corner)).x); }
#endif
