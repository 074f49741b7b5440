#ifndef MATERIAL_GLSL
#define MATERIAL_GLSL
// The material of the part of the mesh that is being drawn.
#include "surface.glsl"

layout(binding = kMaterialUnit) uniform sampler2D material_texture;
uniform vec4 material_color;
uniform vec4 material_uv;  // scale, then offset

// Outside a fragment shader, this reads the texture's finest level.
vec4 with_material(vec4 vertex_color, vec2 uv) {
  return vertex_color * material_color * texture(material_texture, texture_place(uv * material_uv.xy + material_uv.zw));
}
#endif
