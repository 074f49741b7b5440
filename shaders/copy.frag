#version 450
// A picture of the target's size, pixel for pixel.
#include "shared.h"

layout(binding = kWetUnit) uniform sampler2D picture;

layout(location = 0) out vec4 color;

void main() { color = texelFetch(picture, ivec2(gl_FragCoord.xy), 0); }
