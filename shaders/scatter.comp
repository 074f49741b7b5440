#version 450
// Makes each particle's stroke, and the key that sorts or drops it.
#include "jitter.glsl"
#include "visibility.glsl"

layout(local_size_x = 256) in;

layout(std430, binding = kParticleBlock) readonly buffer ParticleBlock { SurfacePoint particles[]; };
layout(std430, binding = kStrokeBlock) writeonly buffer StrokeBlock { Stroke strokes[]; };
layout(std430, binding = kItemsBlock) writeonly buffer ItemsBlock {
  uint item_count;
  uvec2 items[];
};

// Farthest first. It is measured from the model's centre, so panning and zooming cannot reorder strokes.
uint depth_key(vec3 position) {
  float nearness = 0.5 + 0.5 * (mat3(frame.view_from_model) * position).z;
  return uint(clamp(nearness, 0.0, 1.0) * float((1u << kDepthKeyBits) - 1u));
}

void main() {
  uint index = gl_GlobalInvocationID.x;
  if (index >= layer.count) return;
  if (index == 0u) item_count = layer.count;

  SurfacePoint particle = particles[index];
  Surface surface = view_surface(particle);
  float opacity = layer.opacity * smoothstep(0.5 * frame.clear_depth, frame.clear_depth, -surface.position.z);
  float depth = max(-surface.position.z, 0.5 * frame.clear_depth);
  surface.position.z = -depth;

  vec2 point = picture_from_view(surface.position);
  Attributes attributes = look_up(surface, point);
  vec2 extent = stroke_extent(attributes.size, depth);
  if (has_flag(kFadeFlag)) opacity *= soft_visibility(surface, point, extent.y);
  Stroke stroke = jittered_stroke(particle.seed, point, attributes.direction, extent, vec4(attributes.color, opacity));

  bool dropped =
      stroke.color >> 24u == 0u || (has_flag(kCullFlag) && (is_off_picture(stroke) || is_buried(stroke, depth)));
  items[index] = uvec2(dropped ? kDroppedKey : depth_key(particle.position), index);
  if (!dropped) strokes[index] = stroke;
}
