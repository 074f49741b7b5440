#ifndef SURROUNDINGS_GLSL
#define SURROUNDINGS_GLSL
// The colour of the backdrop and the ground, at a place in the picture.
#include "light.glsl"
#include "noise.glsl"

const float kOpenTone = 0.85;  // where nothing shades them

vec3 sky_ray(vec2 place) { return normalize(vec3(place, -frame.focal)); }

// The line of sight to the ground, whichever body is being painted.
vec3 sight_start(vec2 place) { return vec3(float(frame.is_orthographic) * frame.pivot_depth / frame.focal * place, 0); }
vec3 sight_way(vec2 place) { return frame.is_orthographic != 0u ? vec3(0, 0, -1) : sky_ray(place); }

float height_of(vec3 point) { return frame.eye_height + dot(point, frame.up); }

vec3 ground_point(vec2 place) {
  vec3 start = sight_start(place);
  vec3 ray = sight_way(place);
  return start + ray * max(height_of(start), 0.0) / max(-dot(ray, frame.up), 1e-5);
}

// From 1 where the ground shows to 0 where that has faded into the backdrop.
float ground_share(vec2 place) {
  vec3 from_center = mat3(frame.stage_from_view) * ground_point(place) + frame.stage_from_view[3].xyz;
  vec3 up = mat3(frame.stage_from_view) * frame.up;
  from_center -= up * dot(from_center, up);
  // It reaches farther at the sides and toward the eye, so that it is a floor and not an island.
  float nearward = dot(from_center, frame.stage_from_view[2].xyz) / (length(from_center) + 1e-6);
  float away = length(from_center) / mix(1.0, kGroundStretch, smoothstep(-1.0, 0.6, nearward));
  float above = frame.is_orthographic != 0u
                    ? smoothstep(0.01, 0.06, frame.up.z) * step(0.0, height_of(sight_start(place)))
                    : smoothstep(0.0, 0.02 * frame.pivot_depth, frame.eye_height);
  bool meets = dot(sight_way(place), frame.up) < 0.0 && frame.ground_reach > 0.0;
  return meets ? above * (1.0 - smoothstep(1.0 - frame.ground_fade, 1.0, away / frame.ground_reach)) : 0.0;
}

// Seen level and without perspective, the ground is a mere line, and the model would float. So the backdrop takes the
// ground's colour below that line, as an architect's elevation does.
float elevation_share(vec2 place) {
  float center_depth = dot(frame.stage_from_view[3].xyz, frame.stage_from_view[2].xyz);
  float height = height_of(sight_start(place) - vec3(0, 0, center_depth));
  float edge = 0.006 * frame.pivot_depth / frame.focal + 0.5 * abs(frame.up.z) * frame.ground_reach;
  float level = smoothstep(-0.15, 0.0, frame.up.z) * (1.0 - smoothstep(0.15, 0.3, frame.up.z));
  return frame.is_orthographic != 0u && frame.ground_reach > 0.0 ? level * (1.0 - smoothstep(-edge, edge, height))
                                                                 : 0.0;
}

float ground_shadow(vec3 point, float share) {
  return share * cast_shadow(point, frame.up) * step(0.0, dot(frame.up, frame.to_light));
}

// `ray` is of unit length.
vec3 backdrop_color(vec3 ray) {
  float rise = dot(ray, frame.up);
  mat3 to_model = mat3(frame.stage_from_view);
  // Clouds are wider than they are high.
  vec4 billows = smooth_noise(to_model * (5.5 * ray + 7.0 * rise * frame.up));
  vec3 sky =
      mix(ramp_color(frame.sky, 0.5 + rise), frame.cloud_color, frame.clouds * smoothstep(-0.25, 0.75, billows.x));
#ifdef HILLS
  vec3 bearing = to_model * normalize(ray - rise * frame.up + 1e-6);
  vec2 ridges = frame.hills * (vec2(0.65, 0.25) + vec2(0.5, 0.25) * smooth_noise(4.5 * bearing).xy +
                               0.1 * smooth_noise(21.0 * bearing).xy);
  vec2 below = 1.0 - smoothstep(-0.002, 0.002, rise - ridges);
  sky = mix(sky, frame.hill_color, max(0.6 * below.x, below.y));  // the far ridge is hazy
#endif
  return sky;
}

// As region_of(). Their only borders are those of their shaded colour.
vec3 surroundings_region(Lit lit) { return 0.64 * lit.color; }

Lit light_surroundings(vec2 place) {
  float share = ground_share(place);
  vec3 point = ground_point(place);
  vec4 patches = smooth_noise(1.6 * (frame.stage_from_view * vec4(point, 1)).xyz);
  float elevation = elevation_share(place);
  float of_ground = elevation > share ? share / elevation : 1.0;  // the rest has no place on it
  vec3 earth =
      mix(frame.ground_color, frame.cloud_color, 0.6 * of_ground * frame.clouds * smoothstep(-0.2, 0.8, patches.x));
  float blocked = ground_shadow(point, share);
  float hidden = of_ground * frame.occlusion * ground_occlusion_at(point);
  vec4 lit = lit_color(earth, 0.72 * frame.ambient * (1.0 - 0.8 * hidden), kOpenTone * (1.0 - 0.45 * hidden),
                       1.0 - frame.shadows * blocked, frame.up);
  vec3 color = mix(backdrop_color(sky_ray(place)), lit.rgb, max(share, elevation));

  float corner = smoothstep(0.2, 0.75, length(place / vec2(frame.aspect, 1)));
  color = frame.vignette > 0.0 ? color * mix(vec3(1), vec3(0.3, 0.33, 0.45), frame.vignette * corner)
                               : mix(color, frame.canvas_color, min(-2.0 * frame.vignette * corner, 1.0));
  return Lit(from_palette(color), mix(kOpenTone, lit.a, share), blocked, 0.0);
}
#endif
