#version 450
// Takes the stairs of a depth map's edges out of its shadows.
#include "scene_inputs.glsl"

layout(binding = kReliefOpenUnit) uniform sampler2D relief_open;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 open;

void main() { open = soft_tap(relief_open, uv, 0.5 / vec2(textureSize(relief_open, 0))); }
