#version 450
// Mixes a layer's wet paint into the picture. Each fragment reads only the texel that it writes, which OpenGL allows.
#include "layer.glsl"
#include "pigment.glsl"

layout(binding = kColorUnit) uniform sampler2D picture;
layout(binding = kWetUnit) uniform sampler2D wet;  // premultiplied

layout(location = 0) out vec4 color;

void main() {
  vec4 paint = texelFetch(wet, ivec2(gl_FragCoord.xy), 0);
  if (paint.a == 0.0) discard;
  vec4 under = texelFetch(picture, ivec2(gl_FragCoord.xy), 0);
  vec3 pigment = min(paint.rgb / paint.a, 1.0);
  float share = paint.a * layer.strength;
  // Where a transparent picture has no paint yet, there is nothing to mix with.
  vec3 mixed = mix(mix(under.rgb, pigment, share), mix_pigments(under.rgb, pigment, share), under.a);
  color = vec4(mixed, mix(under.a, 1.0, share));
}
