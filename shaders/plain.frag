#version 450
#include "mesh_fragment.glsl"

layout(location = 0) out vec4 color;

void main() {
  bool from_behind;
  color = vec4(shade(fragment_surface(from_behind)), 1);
}
