#version 450
#include "spread_lines.glsl"

layout(location = 0) in vec2 uv;
layout(location = 0) out vec2 borders;

void main() { borders = spread_borders(uv, vec2(1, 0), vec2(1, 0)); }
