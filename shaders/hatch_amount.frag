#version 450
// Only to tell which cells need hatching.
#include "hatch_amount.glsl"

layout(location = 0) in vec2 uv;
layout(location = 0) out float amount;

void main() { amount = sign(hatch_amount(uv)); }
