#version 450
// A proxy's depth, and its colour if it is a ghost: faint where it faces the eye, and firmer at its rim.
#include "light.glsl"
#include "mesh_fragment.glsl"

layout(location = 0) out vec4 color;

void main() {
  bool from_behind;
  Surface surface = fragment_surface(from_behind);
#ifdef GHOST
  float grazing = 1.0 - abs(dot(surface.normal, normalize(sight_to(surface.position))));
  color = vec4(light_by_ramp(surface, 0.0, 0.0, true).color, 1) * (0.32 + 0.4 * grazing * grazing);
#else
  color = vec4(0);
#endif
}
