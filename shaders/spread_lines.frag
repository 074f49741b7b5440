#version 450
#include "spread_lines.glsl"

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 borders;

void main() { borders = spread_borders(uv, vec2(1, 0)); }
