#ifndef LOOKUP_GLSL
#define LOOKUP_GLSL
// How a stroke reads the reference pictures.
#include "attributes.glsl"
#include "reference_inputs.glsl"

// The four texels round a point of the picture, in textureGather's order.
struct Footprint {
  vec2 uv;  // of the corner that they share
  ivec2 first;
  vec4 weights;  // bilinear
};

const ivec2 kGatherOrder[4] = ivec2[](ivec2(0, 1), ivec2(1, 1), ivec2(1, 0), ivec2(0, 0));

Footprint footprint_at(vec2 point) {
  vec2 texels = vec2(textureSize(depth_picture, 0));
  vec2 place = clamp(uv_from_picture(point), 0.0, 1.0) * texels - 0.5;
  vec2 first = floor(place);
  vec2 far = place - first;
  vec2 near = 1.0 - far;
  return Footprint((first + 1.0) / texels, ivec2(first),
                   vec4(near.x * far.y, far.x * far.y, far.x * near.y, near.x * near.y));
}

// Depths along one surface differ by this much over `span` picture heights: more where it slopes away.
float depth_tolerance(Surface surface, float span) {
  float facing = abs(dot(surface.normal, normalize(sight_to(surface.position))));
  return span * world_size(-surface.position.z) * (1.0 + 1.0 / max(facing, 0.15));
}

// From 0 to 1: that the surface there is inside out, or a sheet seen from its back.
float seen_from_behind(vec2 point) { return textureLod(color_picture, uv_from_picture(point), 0).a; }

// Only texels of the particle's own surface count. Whatever weight the others had goes to the particle's own
// attributes, so a stroke never takes the colour of the background or of something in front of it.
Attributes look_up(Surface surface, vec2 point, Attributes own) {
  Footprint footprint = footprint_at(point);
  vec4 depths = textureGather(depth_picture, footprint.uv, 0);
  float tolerance = depth_tolerance(surface, 1.5 * layer.texel);
  vec2 outside = max(abs(point) - 0.5 * vec2(frame.aspect, 1), 0.0);
  float on_picture = max(1.0 - (outside.x + outside.y) / (4.0 * layer.texel), 0.0);

  Attributes seen = Attributes(vec3(0), vec2(0), vec2(0));
  float trust = 0.0;
  for (int k = 0; k < 4; ++k) {
    ivec2 texel = inside_picture(footprint.first + kGatherOrder[k]);
    float weight = on_picture * footprint.weights[k] * same_surface(-surface.position.z, depths[k], tolerance);
    seen.color += weight * texelFetch(color_picture, texel, 0).rgb;
    seen.size += weight * texelFetch(size_picture, texel, 0).xy;
    seen.direction += weight * texelFetch(orientation_picture, texel, 0).xy;
    trust += weight;
  }

  vec3 taken = layer.from_picture;
  vec3 left = 1.0 - taken * trust;
  vec2 line = halved(taken.z * seen.direction + left.z * doubled(own.direction));
  return Attributes(taken.x * seen.color + left.x * own.color, taken.y * seen.size + left.y * own.size,
                    dot(line, own.direction) < 0.0 ? -line : line);
}
#endif
