#version 450
// Builds the scene's tones out of lines or dots.
#include "hatch_amount.glsl"
#include "hatch_dots.glsl"
#include "hatch_lines.glsl"
#include "laid_ink.glsl"

layout(binding = kSheetUnit) uniform sampler2D tonal_map;  // render/tonal_map.h says what it holds

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

// On a surface, the strokes of one octave thin out as those of the next come in.
float texture_cover(Chart chart, Planes planes, uint seed, float amount) {
  vec2 pace = cross(chart.normal, planes.across) * axes_within(planes);
  mat2x3 axes = mat2x3(axes_within(planes) * (abs(pace.x) > abs(pace.y) ? vec2(1, 0) : vec2(0, 1)), planes.across);
#ifdef ON_SCREEN
  const int kOctaves = 1;
  axes[0] = cross(planes.across, chart.normal);
  float octave = 0.0;
#else
  const int kOctaves = 2;
  float octave = log2(max(length(planes.across * chart.steps), 1e-3 * chart.unit));
#endif
  float cover = 0.0;
  for (int k = 0; k < kOctaves; ++k) {
    float own_octave = floor(octave) + float(k);
    float share = (1.0 - smoothstep(0.3, 0.7, abs(octave - own_octave))) * smoothstep(-1.0, 1.0, planes.lead);
    vec2 place = chart.point * axes * exp2(-own_octave) / ink.texture_size * vec2(1, -1);
    vec4 tones =
        textureLod(tonal_map, place + random_pair(seed, uint(planes.number)), ink.texture_level + octave - own_octave);
    cover += dot(tones - vec4(0, tones.xyz), clamp(4.0 * share * min(amount, 1.0) - vec4(0, 1, 2, 3), 0.0, 1.0));
  }
  return cover;
}

float set_cover(Chart chart, Planes planes, uint seed, Touch hand) {
#ifdef HATCH_TEXTURE
  return hand.depth * texture_cover(chart, planes, seed, hand.due);
#else
  return lines_cover(chart, planes, seed, hand);
#endif
}

// Of colour: a pencil presses harder in the darks.
float depth_at(float amount) { return mix(1.0, 0.12 + 0.88 * amount, ink.fade); }

// One set of lines after another joins as the tone darkens. With its test at the top, a software driver would run the
// loop once more.
float crossed_cover(Chart chart, float amount, float width) {
  float due = amount * (ink.directions + 0.25);
#ifdef HATCH_TEXTURE
  vec4 drift = vec4(0);
#else
  // No hand keeps its lines straight, or stops them all at one tone.
  vec4 drift = ink.wobble * noise_of_size(chart.point, log2(1.4 * ink.stroke_steps * ink.spacing * chart.unit));
#endif
  float clear = 1.0;
  float k = 0.0;
  do {
    uint seed = ink.seed + 16u * uint(k);
    vec2 turn = rotated(vec2(1, 0), ink.angle + k * ink.cross);
    // Each set is a little more open than the last, or they would weave a net.
    float openness = 1.0 + 0.14 * k;
    Touch hand = Touch(due - k, openness * ink.spacing, width * sqrt(openness), depth_at(amount), 1.1 * drift.x);
    hand.due *= 1.0 + 0.7 * drift.z;
    drift = drift.yzwx;
    Planes best;
    Planes rival = Planes(vec3(1, 0, 0), 0.0, kEndedLead);
#if defined(CONTOUR)
    // Further sets lean from the picture's plane, which turns their lines too.
    vec2 lean = rotated(vec2(1, 0), k * ink.cross);
    best = Planes(vec3(lean.y * rotated(vec2(0, 1), k), lean.x), 0.0, 9.0);
    rival = Planes(vec3(rotated(vec2(0, 1), 0.8 + k * ink.cross), 0), 1.0, 0.0);
    best.lead = 12.0 * (length(cross(best.across, chart.normal)) - 0.2);
    rival.lead = -best.lead;
#elif defined(GROUND) && !defined(ON_SCREEN)
    choose_on_ground(turned(chart.along, chart.normal, turn), best, rival);
#elif defined(FORM)
    choose_planes(chart, turned(chart.along, chart.normal, turn), best, rival);
#else
    best = Planes(cross(chart.normal, turned(chart.along, chart.normal, turn)), 0.0, 9.0);
#endif
    float cover = 0.0;
    int tried = 0;
    do {
      cover += set_cover(chart, best, seed, hand);
      best = rival;
    } while (++tried < (rival.lead > kEndedLead ? 2 : 1));
    clear *= 1.0 - min(cover, 1.0);
  } while (++k < min(due, ink.directions));
  return 1.0 - clear;
}

Chart chart_at(vec2 point) {
#if defined(ON_SCREEN)
  return screen_chart(point);
#elif defined(GROUND)
  vec3 position = ground_point(point);
  Chart chart =
      rest_chart(position, frame.up, frame.up, frame.body_scale * body_point(position), view_axes_from_body());
  chart.normal = vec3(0, 1, 0);
  chart.along = unit_normal(cross(vec3(0, 1, 0), vec3(0, 1e-3, 1) * view_axes_from_body()));
  return chart;
#elif defined(SURROUNDINGS)
  vec3 ray = sky_ray(point);
  return rest_chart(ray, -ray, -ray, ray * view_axes_from_body(), view_axes_from_body());
#else
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  vec3 position = position_at(uv, depths_from_buffer(texelFetch(depth_buffer, pixel, 0)).x);
  vec3 normal = unit_normal(2.0 * texelFetch(surface_normals, pixel, 0).xyz - 1.0);
#ifdef CONTOUR
  return view_chart(position, true_normal(uv, position, normal));
#elif defined(RELIEF_SHEET)
  const vec3 kSheet = vec3(0, 0, 1);
  return rest_chart(position, kSheet, kSheet, vec3(body_point(position).xy, 0), view_axes_from_body());
#elif defined(DEFORMED)
  Chart chart = rest_chart(position, normal, normal, rest_at(pixel, position), axes_at(pixel));
  chart.steps = mat2x3(rest_step(pixel, ivec2(1, 0)), -rest_step(pixel, ivec2(0, 1))) / frame.pixel;
  return chart;
#else
  return rest_chart(position, normal, true_normal(uv, position, normal), rest_at(pixel, position), axes_at(pixel));
#endif
#endif
}

void main() {
  vec2 point = picture_from_uv(uv_from_tile(uv));
  float amount = hatch_amount(uv);
  float swell = mix(ink.swell * amount * amount * amount, min(2.5 * ink.swell, 1.0), smoothstep(0.9, 1.0, amount));
  float width = mix(ink.width, max(1.2 * ink.spacing, ink.width), swell);

#if defined(HALFTONE)
  float cover = depth_at(amount) * min(halftone_cover(chart_at(point), amount, width), 1.0);
#elif defined(STIPPLE)
  float cover = depth_at(amount) * min(stipple_cover(chart_at(point), amount, 1.4 * width), 1.0);
#else
  float cover = crossed_cover(chart_at(point), amount, width);
#endif
#if defined(SURROUNDINGS) && defined(OCCLUDED)
  cover *= textureLod(scene_depth, vec3(uv, kBehindModel), 0);
#endif
  if (amount == 0.0) cover = 0.0;  // where there is no surface, it may be no number
  color = laid_ink(cover, uv_from_tile(uv));
}
