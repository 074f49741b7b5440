#version 450
#include "light.glsl"
#include "mesh_fragment.glsl"

layout(location = 0) out vec4 color;

void main() {
  bool from_behind;
  color = vec4(light_model(fragment_surface(from_behind)).color, 1);
}
