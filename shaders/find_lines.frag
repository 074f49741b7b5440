#version 450
// Finds the borders between each pixel and its neighbours to the right and below. Their strength is such that, once it
// is blurred, it falls to 1 at the edge of the line.
#include "outline.glsl"
#include "surfaces.glsl"

layout(location = 0) in vec2 uv;
layout(location = 0) out vec2 borders;

struct Pixel {
  ivec2 place;
  vec3 position;
  vec3 normal;
  vec3 color;
  float cover;
  uint material;  // from 1, and maybe kFoliageBit; 0 if the layer leaves it alone
};

Pixel pixel_at(ivec2 place) {
  ivec2 size = textureSize(depth_buffer, 0);
  place = min(place, size - 1);
  vec4 color = texelFetch(surface_colors, place, 0);
  float depth = depths_from_buffer(texelFetch(depth_buffer, place, 0)).x;
  uint material = 1u;
#ifdef PICKED
  uint piece = texelFetch(surface_pieces, place, 0).x;
  material = min(piece, 1u) * picked[max(piece, 1u) - 1u];
#endif
  return Pixel(place, position_at((vec2(place) + 0.5) / vec2(size), depth),
               2.0 * texelFetch(surface_normals, place, 0).xyz - 1.0, color.rgb, color.a, material);
}

// A soft border is spread over several pixels, and each gets its share. `far` is the change over a fixed reach.
// Gives that share, and how strong the border is.
vec2 soft_border(vec3 near, vec3 far, float least) {
  float change = max(length(far), length(near));
  return vec2(length(near) / (change + 1e-4), smoothstep(0.8 * least, 1.5 * least, change));
}

vec3 change_over(sampler2D picture, vec2 middle, vec2 reach, float scale) {
  vec4 before = textureLod(picture, middle - reach, 0);
  vec4 after = textureLod(picture, middle + reach, 0);
  return scale * (after.rgb - before.rgb);
}

// How much of a line lies between the two, and its weight.
vec2 border_between(Pixel a, Pixel b, vec2 way) {
  vec2 texel = 1.0 / vec2(textureSize(depth_buffer, 0));
  vec2 middle = uv + 0.5 * way * texel;
  vec2 reach = ink.find_reach * way * texel;

  // On a smooth surface the step lies in both tangent planes, however steep they are.
  vec3 stride = (b.position - a.position) / world_size(-max(a.position.z, b.position.z));
  float gap = max(abs(dot(stride, a.normal)), abs(dot(stride, b.normal))) - 2.0 * frame.pixel;
  bool is_foliage = ((a.material | b.material) & kFoliageBit) != 0u;
  if (is_foliage) gap *= 0.15;  // a line round each leaf would be a blot
  float jump = a.cover != b.cover ? 1.0 : smoothstep(0.5 * ink.least_step, 2.5 * ink.least_step, gap);
  float is_joined = a.cover * b.cover * (1.0 - smoothstep(0.002, 0.012, gap));
  float facing = smoothstep(0.15, 0.45, min(abs(a.normal.z), abs(b.normal.z)));

  vec2 crease = soft_border(b.normal - a.normal, change_over(surface_normals, middle, reach, 2.0), ink.least_crease);
  crease.y *= is_joined * max(facing, smoothstep(0.8, 0.95, crease.x));
  vec2 color = soft_border(b.color - a.color, change_over(surface_colors, middle, reach, 1.0), ink.least_color);
  color.y *= is_joined * facing;
  float sharp = max(ink.least_step < kNever ? jump : 0.0, a.material != b.material ? ink.materials * is_joined : 0.0);
  vec2 soft = crease.x * crease.y > color.x * color.y ? crease : color;
  soft.y *= kInnerWeight;
  return (sharp > soft.x * soft.y ? vec2(1, sharp) : soft) * vec2(1, is_foliage ? 0.55 : 1.0);
}

void main() {
  ivec2 place = ivec2(gl_FragCoord.xy);
  Pixel here = pixel_at(place);
  Pixel right = pixel_at(place + ivec2(1, 0));
  Pixel below = pixel_at(place + ivec2(0, 1));
  vec4 found = vec4(border_between(here, right, vec2(1, 0)), border_between(here, below, vec2(0, 1)));

  // The line belongs to the nearest of them.
  Pixel owner = here;
  if (right.position.z > owner.position.z) owner = right;
  if (below.position.z > owner.position.z) owner = below;
  float weight =
      owner.material == 0u ? 0.0 : line_weight(owner.position, owner.normal, rest_at(owner.place, owner.position).xyz);
  vec2 half_widths = 0.5 * weight * found.yw / kLineBlur;  // in standard deviations
  borders = owner.cover * found.xz * exp(0.5 * half_widths * half_widths) * smoothstep(0.0, 0.8, half_widths);
}
