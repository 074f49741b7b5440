#ifndef MATERIAL_GLSL
#define MATERIAL_GLSL
// The material of the part of the mesh that is being drawn.
#include "surface.glsl"

layout(binding = kMaterialUnit) uniform sampler2D material_texture;
uniform vec4 material_color;
uniform vec4 material_uv;  // scale, then offset
uniform bool material_is_cutout;
uniform bool material_is_foliage;
uniform bool material_is_surfel;

// Outside a fragment shader, this reads the texture's finest level.
vec4 with_material(vec4 vertex_color, vec2 uv, out bool is_cut_away) {
  vec4 texel = texture(material_texture, texture_place(uv * material_uv.xy + material_uv.zw));
  is_cut_away = (material_is_cutout && texel.a < 0.5) || (material_is_surfel && dot(uv, uv) > 1.0);
  return vertex_color * material_color * vec4(texel.rgb, material_is_cutout ? 1.0 : texel.a);
}
#endif
