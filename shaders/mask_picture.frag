#version 450
// How much the mask tool has covered the model, and then that there is a model.
#include "mesh_fragment.glsl"

layout(location = 0) out vec4 color;

void main() {
  bool from_behind;
  color = vec4(mask_cover(fragment_surface(from_behind).rest), 1, 0, 1);
}
