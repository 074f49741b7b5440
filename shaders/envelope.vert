#version 450
// The model, inflated or displaced by a width that is set on the picture. Without ENVELOPE, it is where it is.
#include "mesh.glsl"
#include "outline.glsl"

layout(binding = kEnvelopeUnit) uniform usamplerBuffer envelope_words;  // as render/gpu_model.cpp packs them

layout(location = 0) out vec2 uv;
layout(location = 1) out vec3 rest;
layout(location = 2) out vec2 shift;  // in the picture
layout(location = 3) out vec3 position;
layout(location = 4) flat out uint piece;

uniform float copy_angle;

void main() {
  SurfacePoint vertex = mesh_vertex(gl_VertexID);
  position = (frame.view_from_body * vec4(posed_vertex(gl_VertexID, vertex.position).position, 1)).xyz;
  uv = vertex.uv;
  rest = vertex.position;
  piece = frame.first_piece + vertex.piece;
  shift = vec2(0);
  vec3 moved = position;
#ifdef ENVELOPE
  const float kLongestMitre = 1.3;
  uvec4 words = texelFetch(envelope_words, gl_VertexID);
  vec3 outward = view_surface(vertex, posed_vertex(int(words.w), rest)).axes *
                 vec3(unpackHalf2x16(words.x), uintBitsToFloat(words.y));
  float width = ink.envelope_width * line_weight(position, unit_normal(outward), rest);
  // A thin part gets a finer line, or it would drown in it.
  float girth = uintBitsToFloat(words.z) * frame.body_scale / world_size(max(-position.z, frame.near_depth));
  width *= clamp(0.3 * girth / ink.envelope_width, 0.12, 1.0);
#ifdef COPIES
  shift = width * rotated(vec2(1, 0), copy_angle);
#else
  vec3 sight = sight_to(position);
  shift = outward.xy - outward.z * sight.xy / min(sight.z, -1e-6);
  shift *= width * min(kLongestMitre / (length(shift) + 1e-6), 1.0);
#endif
  // It lies a little deeper too, or it would show through sheets that have two sides.
  float deeper = ink.envelope_width + width;
  float depth = depth_beyond(-position.z, deeper);
  moved = vec3(position.xy * (is_flat() ? 1.0 : 1.0 + deeper / frame.focal) + shift * world_size(depth), -depth);
#endif
  gl_Position = clip_from_view(moved);
  gl_Position.z = 0.5 * (gl_Position.z - gl_Position.w);  // which leaves room beyond the model's far side
}
