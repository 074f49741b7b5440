#version 450
// From a premultiplied sum to the straight alpha that files hold. Each fragment reads only the texel that it writes.
#include "shared.h"

layout(binding = kColorUnit) uniform sampler2D sum;

layout(location = 0) out vec4 color;

void main() {
  color = texelFetch(sum, ivec2(gl_FragCoord.xy), 0);
  color = min(vec4(color.rgb / max(color.a, 1e-9), color.a), 1.0);
}
