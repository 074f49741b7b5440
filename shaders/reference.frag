#version 450
#include "attributes.glsl"
#include "mesh_fragment.glsl"
#include "reference_outputs.glsl"

// Under `coats` of opacity laid at random, exp(-coats) of what lies behind still shows; even placement leaves less.
// Six coats leave under one level in 255.
const float kHidingCoats = 6.0;

// Counts the coats as if the surface faced the camera, where its strokes lie farthest apart.
float buried_depth(vec2 extent, float depth) {
  vec2 world_extent = extent * world_size(depth);
  float coats = layer.paint_density * world_extent.x * world_extent.y;
  bool hides = coats >= kHidingCoats && depth > frame.clear_depth;
  return hides ? depth + 0.5 * max(world_extent.x, world_extent.y) : kNoSurface;
}

void main() {
  bool from_behind;
  Surface surface = fragment_surface(from_behind);
  Attributes attributes = surface_attributes(surface, light_model(surface));
  float depth = -surface.position.z;
  color = vec4(attributes.color, from_behind);
  size = attributes.size;
  orientation = doubled(attributes.direction);
  depths = vec2(depth, buried_depth(stroke_extent(attributes.size, growth_at(depth)), depth));
}
