#version 450
// The cover of an envelope's back faces. Without ENVELOPE, only the depth counts.
#include "brush.glsl"
#include "material.glsl"
#include "outline.glsl"
#include "picked.glsl"

layout(location = 0) in vec2 uv;
layout(location = 1) in vec3 rest;
layout(location = 2) in vec2 shift;
layout(location = 3) in vec3 position;
layout(location = 4) flat in uint piece;
layout(location = 0) out float cover;

// From 0 at the form's own edge to 1 at the envelope's: how far back along the shift the model comes to hide it.
// Several taps along the line keep the steps of the model's pixels out of it.
float across_line() {
  vec2 texel = vec2(1, -1) / vec2(textureSize(scene_depth, 0));
  vec2 inward = -1.15 * shift / frame.pixel * texel;
  vec2 along = perpendicular(unit_or_right(shift)) * texel;
  float z = min(2.0 * gl_FragCoord.z, kBehindModel);
  float across = 0.5;
  for (int k = 0; k < 5; ++k) {
    vec2 place = gl_FragCoord.xy * abs(texel) + across * inward;
    float stride = max(exp2(-1.0 - float(k)), min(frame.pixel / (length(shift) + 1e-6), 0.4));
    for (int side = -1; side <= 1; ++side)
      across += stride / 3.0 *
                (textureLod(scene_depth, vec3(place + (1.2 + 0.5 * float(k)) * float(side) * along, z), 0) - 0.5);
  }
  return across;
}

// Two rows of marks lie along the line, measured along two axes so that one of them always moves on. The second keeps
// to the inner edge, where it bridges the gaps of the first.
float brush_cover() {
  float across = across_line();
  float cover = 1.0 - smoothstep(-0.1, 0.0, across - 1.1 + 1.1 * ink.broken);
  for (uint row = 0u; row < 2u; ++row) {
    float along = dot(rest, row == 0u ? vec3(0.62, -0.7, 0.35) : vec3(-0.55, -0.45, 0.7)) / ink.mark_length;
    uint tip = hash(ink.seed + row + 2u * uint(int(floor(along)))) % layer.tips;
    // The brush leans out as it lands and lifts, so its streaks leave the line and do not run round it for ever.
    float lean = 0.4 * pow(abs(2.0 * fract(along) - 0.9), 2.0);
    vec2 corner = vec2(mix(0.1, 0.92, sqrt(fract(along))),
                       clamp(row == 0u ? 0.2 + 0.7 * across + lean : 0.4 + 1.7 * across, 0.0, 1.0));
    cover = max(cover, textureLod(brush, brush_place(corner, ivec2(ink.brush_level), int(tip)), 0).a);
  }
  return smoothstep(0.15, 0.85, cover);
}

void main() {
  vec3 normal = cross(dFdx(position), dFdy(position));
#ifdef CUTOUTS
  bool is_cut_away;
  with_material(vec4(1), uv, is_cut_away);
#ifdef ENVELOPE
  if (material_is_foliage) discard;
#endif
  if (is_cut_away) discard;
#endif
#ifdef COPIES
  // A steep back face that moves inward would come out through the front.
  float away = dot(normal, normalize(sight_to(position)));
  if (sign(away) * dot(normal.xy, unit_or_right(shift)) < -abs(away)) discard;
#endif
  cover = 0.0;
#ifdef ENVELOPE
  cover = min(float(picked[piece]), 1.0);
#ifdef BROKEN
  cover *= brush_cover();
#endif
#endif
}
