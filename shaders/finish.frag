#version 450
// From the canvas to the picture that is shown or saved.
#include "paper.glsl"

layout(binding = kColorUnit) uniform sampler2D canvas;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

void main() {
  color = texelFetch(canvas, ivec2(gl_FragCoord.xy), 0);
#ifdef TRANSPARENT
  // Takes the canvas's colour out from under the paint, and leaves the straight alpha that files hold.
  color.rgb = color.a < 0.5 / 255.0 ? vec3(0) : (color.rgb - (1.0 - color.a) * frame.canvas_color) / color.a;
#endif
#ifdef PAPER
  const float kStep = 0.0012;  // picture heights
  vec2 toward_light = kStep * light_on_picture() * vec2(1.0 / frame.aspect, -1);
  float slope = paper_here().x + 0.5 - textureLod(paper_picture, uv + frame.tile.xy * toward_light, 0).r;
  color.rgb *= 1.0 + 0.9 * frame.paper_relief * slope;
#endif
}
