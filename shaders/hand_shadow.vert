#version 450
// Hand strokes as the key light sees them, as solid ribbons that face it. Each point has six vertices.
#include "hand_point.glsl"

void main() {
  uint index = uint(gl_VertexID) / 6u;
  uint corner = uint[](0u, 1u, 2u, 2u, 1u, 3u)[uint(gl_VertexID) - 6u * index];
  bool is_drawn = begins_quad(points[index]) && points[index].color >> 24u > 64u;
  HandPoint point = points[index + (is_drawn ? corner >> 1u : 0u)];
  Surface surface = hand_surface(point);
  float scale = frame.body_scale * layer.weight;
  float radius = 0.8 * scale * abs(point.radius);
  // It is set back, or it would shade the strokes beside it.
  vec3 place = surface.position + scale * point.reach * surface.along_u - 2.5 * radius * frame.to_light +
               (corner % 2u == 0u ? radius : -radius) * unit_normal(cross(surface.along_u, frame.to_light));
  gl_Position = vec4(is_drawn ? 2.0 * (frame.shadow_from_view * vec4(place, 1)).xyz - 1.0 : vec3(2), 1);
}
