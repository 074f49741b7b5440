#version 450
// Finds the borders between each pixel and its neighbours to the right and below. Their strength is such that, once it
// is blurred, it falls to 1 at the edge of the line.
#include "foliage_lines.glsl"
#include "outline.glsl"
#include "picked.glsl"
#include "surfaces.glsl"

layout(location = 0) out vec2 borders;

// Of the surfaces' pixel that this one stands for.
ivec2 own_place() { return ivec2(floor(gl_FragCoord.xy) * ink.line_stride + ink.line_offset); }
vec2 own_uv() { return (vec2(own_place()) + 0.5) / vec2(textureSize(depth_buffer, 0)); }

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
  place = clamp(place, ivec2(0), size - 1);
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

// That many steps on from this pixel.
vec3 value_at(sampler2D picture, vec2 way, float steps) {
  return texelFetch(picture,
                    clamp(own_place() + ivec2(steps * ink.line_stride * way), ivec2(0), textureSize(picture, 0) - 1), 0)
      .rgb;
}

// How strong a border lies between two values of a picture. `steady` is low near a rim, where all changes fast.
float border_in(sampler2D picture, vec3 a, vec3 b, vec2 way, float reach, float least, float steady) {
  const float kSoftShare = 0.7;  // or every small bump would leave a speck

  // A sharp one may still fall on two steps between pixels, and the larger gets both.
  vec3 previous = value_at(picture, way, -1.0);
  vec3 next = value_at(picture, way, 2.0);
  vec3 steps = vec3(distance(previous, a), distance(a, b), distance(b, next));
  float is_peak = float(steps.y > steps.x && steps.y >= steps.z);
  float sharp = steps.y + is_peak * max(max(steps.x, steps.z) - 2.0 * min(steps.x, steps.z), 0.0);

  // What is a single pixel wide may be thinner still, and would give a row of dots.
  if (min(distance(previous, b), distance(a, next)) < 0.4 * steps.y) sharp *= ink.sliver_weight;

  // A soft one lies where the value passes halfway from one side to the other. An even slope has none.
  reach = floor(reach) + 0.5;
  vec3 before = value_at(picture, way, 0.5 - reach);
  vec3 change = value_at(picture, way, 0.5 + reach) - before;
  vec2 places = vec2(dot(a - before, change), dot(b - before, change)) / (dot(change, change) + 1e-6);
  float is_steepest =
      float(places.x < 0.5 && places.y >= 0.5) * smoothstep(1.12, 1.4, 2.0 * reach * (places.y - places.x));

  vec2 strengths = smoothstep(0.8 * least, 1.4 * least, vec2(sharp, kSoftShare * length(change)));
  float is_abrupt = step(2.0 * (steps.x + steps.z), steps.y);
  return max(strengths.x * max(steady, is_abrupt), strengths.y * is_steepest * steady);
}

// The weight of the line between the two, from 0 to 1.
float border_between(Pixel a, Pixel b, vec2 way) {
  // On a smooth surface the step lies in both tangent planes, however steep they are.
  vec3 stride = (b.position - a.position) / world_size(-max(a.position.z, b.position.z));
  float gap = max(abs(dot(stride, a.normal)), abs(dot(stride, b.normal))) - 2.0 * ink.line_stride * frame.pixel;
  float is_joined = a.cover * b.cover * (1.0 - smoothstep(0.002, 0.012, gap));

  float jump = a.cover != b.cover ? 1.0 : smoothstep(0.5 * ink.least_step, 2.5 * ink.least_step, gap);

  float facing = smoothstep(0.15, 0.45, min(abs(a.normal.z), abs(b.normal.z)));
  float crease = border_in(surface_normals, 0.5 + 0.5 * a.normal, 0.5 + 0.5 * b.normal, way, ink.find_reach,
                           0.5 * ink.least_crease, facing);
  float color = border_in(surface_colors, a.color, b.color, way, 1.7 * ink.find_reach, ink.least_color, facing);
  float inner = max(max(crease, color), a.material != b.material ? ink.materials : 0.0);
  float weight = max(ink.least_step < kNever ? jump : 0.0, ink.inner_weight * is_joined * inner);
#ifdef CUTOUTS
  if (((a.material | b.material) & kFoliageBit) != 0u)
    weight = 0.85 * a.cover * b.cover * jump * step_between_masses(own_uv(), way);
#endif
  return weight;
}

void main() {
  ivec2 place = own_place();
  Pixel here = pixel_at(place);
  Pixel right = pixel_at(place + ivec2(ink.line_stride, 0));
  Pixel below = pixel_at(place + ivec2(0, ink.line_stride));
  vec2 found = vec2(border_between(here, right, vec2(1, 0)), border_between(here, below, vec2(0, 1)));

  // The line belongs to the nearest of them.
  Pixel owner = here;
  if (right.position.z > owner.position.z) owner = right;
  if (below.position.z > owner.position.z) owner = below;
  float weight =
      owner.material == 0u ? 0.0 : line_weight(owner.position, owner.normal, rest_at(owner.place, owner.position));
  found *= owner.cover * weight;
#ifdef CUTOUTS
  found = max(found, 0.9 * edge_of_mass(own_uv()));
#endif
  vec2 half_widths = 0.5 * found / kLineBlur;  // in standard deviations
  borders = exp(0.5 * half_widths * half_widths) * smoothstep(0.0, 0.8, half_widths);
}
