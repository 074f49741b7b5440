#version 450
#define SHADOW_TAPS 16
#include "data.glsl"
#include "mesh_fragment.glsl"

layout(std430, binding = kPickedBlock) readonly buffer PickedBlock { uint object_ids[]; };  // for each piece

void main() {
  bool from_behind;
  Surface surface = fragment_surface(from_behind);
  // As in Lit: where a surface faces away from the light, that is shade and not a cast shadow.
  float shadow = cast_shadow(surface.position, surface.normal) * faces_light(surface.normal);
#ifdef RELIEF_SHEET
  shadow = light_model(surface).blocked;
#endif
  write_data(surface.position, surface.earlier, surface.normal, object_ids[piece], shadow, true);
}
