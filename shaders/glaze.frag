#version 450
// Turns a layer's wet paint into one watercolour wash. What it writes multiplies the picture.
#include "layer.glsl"
#include "paper.glsl"

layout(binding = kWetUnit) uniform sampler2D wet;  // premultiplied

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

void main() {
  const float kRimWidth = 0.0028;  // picture heights
  vec3 paper = paper_here();
  vec2 place = uv + frame.tile.xy * wobble(paper, 0.004 + 0.008 * frame.looseness);
  vec4 paint = textureLod(wet, place, 0);
  if (paint.a < 0.02) discard;

  // Marks run together, and the water stops at one level of their sum: sharply on dry paper, softly on wet.
  float softness = 0.03 + 0.45 * smoothstep(-0.25, 0.1, 0.75 * layer.wash.z - 0.45 - paper.y);
  float cover = smoothstep(0.5 - softness, 0.5 + softness, paint.a + 0.12 * paper.x);
  vec3 pigment = paint.rgb / paint.a;

  // Pigment gathers where the wash ends, and where it meets a much paler one.
  float rim = 0.0;
  for (int k = 0; k < 4; ++k) {
    vec2 offset = rotated(vec2(kRimWidth, 0), radians(90.0) * float(k) + 0.4);
    vec4 beside = textureLod(wet, place + frame.tile.xy * offset * vec2(1.0 / frame.aspect, 1), 0);
    float paler = dot(beside.rgb / max(beside.a, 0.1) - pigment, vec3(1));
    rim += 0.4 * max(1.0 - smoothstep(0.42, 0.62, beside.a), smoothstep(0.04, 0.6, paler));
  }
  rim *= 1.0 - smoothstep(0.05, 0.3, softness);

  float density = layer.strength * (1.0 + layer.wash.x * rim - 1.3 * layer.wash.y * paper.x + 0.5 * paper.z);
  vec3 passed = pow(clamp(pigment, 0.02, 1.0), vec3(max(density, 0.0)));
  // Alpha matters only to a transparent picture, where a wash keeps the paper under it unless it is very faint.
  float alpha = max(1.0 - min(passed.r, min(passed.g, passed.b)), min(3.0 * layer.strength, 1.0));
  color = vec4(passed - 1.0 + alpha, alpha) * cover;
}
