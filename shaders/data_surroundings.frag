#version 450
// The ground must be the selected body. A transparent picture has none, but for the shadow that it would catch.
#define SHADOW_TAPS 16
#include "data.glsl"
#include "surroundings.glsl"

layout(location = 0) in vec2 uv;

void main() {
  const float kSkyDepth = 1e4;  // radii
  vec2 place = picture_from_uv(uv_from_tile(uv));
  float share = ground_share(place);
#ifdef TRANSPARENT
  bool is_ground = false;
#else
  bool is_ground = share > 0.5;
#endif
  vec3 point = is_ground ? ground_point(place) : kSkyDepth * sky_ray(place);
  vec3 earlier = (frame.earlier_from_body * vec4(body_point(point), 1)).xyz;
  write_data(point, earlier, frame.up, 0u, ground_shadow(ground_point(place), share), is_ground);
}
