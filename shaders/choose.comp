#version 450
// Finds the particles that show, so that only those go on to be shaped into strokes.
// Few particles shine, so the look-ups that could only rule out more of them are left to scatter.comp.
#ifdef SHINE_ALONE
#undef SHADOWS
#undef SCENE
#undef PICTURES
#define EITHER_SIDE
#endif
#define SHADOW_TAPS 10
#include "presence.glsl"

layout(local_size_x = kStrokeGroupSize) in;

layout(std430, binding = kScratchBlock) readonly buffer ScratchBlock { uint candidates[]; };
layout(std430, binding = kItemsBlock) writeonly buffer ItemsBlock {
  uint item_count;
  uvec2 items[];
};

void main() {
  uint slot = gl_GlobalInvocationID.x;
  if (slot >= layer.count) return;
  if (slot == 0u) item_count = layer.count;
  uint index = candidates[slot];
  Site site = site_of(index);
  Survey found;
  bool shows = presence(site, index, light_site(site, vec3(0)), found) > kFaintest;
  items[slot] = uvec2(shows ? paint_key(site) : kDroppedKey, index);
}
