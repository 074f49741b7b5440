#ifndef DEFORM_GLSL
#define DEFORM_GLSL
// What the steps of render/deformer.cpp share.
#include "shared.h"

layout(local_size_x = 256) in;

layout(std430, binding = kPointBlock) buffer PointBlock { vec4 points[]; };
layout(std430, binding = kVertexPointBlock) readonly buffer VertexPointBlock { uint vertex_points[]; };

// For each triangle, its turn from the rest pose, as long as its area.
layout(std430, binding = kTurnBlock) buffer TurnBlock { vec4 turns[]; };
#endif
