#version 450
// Draws one of the control paintings at their common size, as project/paintings.h says that it is made.
#include "light.glsl"

layout(binding = kColorUnit) uniform sampler2D source;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

uniform vec4 tint;
uniform vec4 gain;
uniform vec4 tints[kRampStops];  // by the level; as the frame's ramp
uniform float fade;              // of the source into those

void main() {
  vec4 own = texture(source, uv);
  vec3 land = ramp_color(tints, textureLod(relief_levels, uv, 0).r);
  // A chart's colours are far too pure for a map. They are printed thinly on its paper, with a trace of the tints.
  vec3 base =
      mix(own.rgb, mix(tints[kRampStops - 1].rgb * vec3(1, 0.92, 0.76), land, mix(0.25, 1.0, pow(fade, 4.0))), fade);
  color = vec4(tint.rgb * base * gain.rgb / (1.0 + base * (gain.rgb - 1.0)), 1) * own.a;
}
