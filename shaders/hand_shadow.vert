#version 450
// Hand strokes as the key light sees them, as solid ribbons that face it. Each point has six vertices.
#include "guides.glsl"
#include "hand_point.glsl"

void main() {
  uint index = uint(gl_VertexID) / 6u;
  uint corner = uint[](0u, 1u, 2u, 2u, 1u, 3u)[uint(gl_VertexID) - 6u * index];
  HandPoint start = hand_point(index);
  float opacity = unpackUnorm4x8(start.color).a * layer.strength;
#ifdef HAND_MASK
  opacity *= left_by_mask(mask_cover(start.foot));
#endif
  bool is_drawn = begins_quad(start) && opacity > 0.0;
  HandPoint point = hand_point(index + (is_drawn ? corner >> 1u : 0u));
  Surface surface = hand_surface(point);
  float scale = frame.body_scale * layer.weight;
  float radius = 0.8 * scale * abs(point.radius) * opacity;  // a faint stroke casts a thin shadow
  // It is set back, or it would shade the strokes beside it.
  vec3 place = surface.position + scale * point.reach * surface.along_u -
               2.0 * scale * abs(point.radius) * frame.to_light +
               (corner % 2u == 0u ? radius : -radius) * unit_normal(cross(surface.along_u, frame.to_light));
  gl_Position = vec4(is_drawn ? 2.0 * (frame.shadow_from_view * vec4(place, 1)).xyz - 1.0 : vec3(2), 1);
}
