#version 450
// From the premultiplied paint to the straight alpha that files hold.
#include "shared.h"

layout(binding = kColorUnit) uniform sampler2D paint;
layout(location = 0) out vec4 color;

void main() {
  color = texelFetch(paint, ivec2(gl_FragCoord.xy), 0);
  color.rgb /= max(color.a, 1e-6);
}
