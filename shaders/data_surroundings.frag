#version 450
// The ground must be the selected body. A transparent picture has none, but for the shadow that it would catch.
#define SHADOW_TAPS 16
#include "data.glsl"
#include "surroundings.glsl"

layout(location = 0) in vec2 uv;

void main() {
  const float kSkyDepth = 1e4;  // radii
  vec3 ray = normalize(vec3(picture_from_uv(uv_from_tile(uv)), -frame.focal));
  float share = ground_share(ray);
#ifdef TRANSPARENT
  bool is_ground = false;
#else
  bool is_ground = share > 0.5;
#endif
  vec3 point = is_ground ? ground_point(ray) : kSkyDepth * ray;
  vec3 earlier = (frame.earlier_from_body * vec4(body_point(point), 1)).xyz;
  write_data(point, earlier, frame.up, 0u, ground_shadow(ground_point(ray), share), is_ground);
}
