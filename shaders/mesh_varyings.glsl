// The Surface that mesh.vert hands on. Its members go one by one, so that the driver drops those that a pass does not
// read. Each user defines VARYING first.

layout(location = 0) VARYING vec3 mesh_position;
layout(location = 1) VARYING vec3 mesh_normal;
layout(location = 2) VARYING vec3 mesh_along_u;
layout(location = 3) VARYING vec3 mesh_along_v;
layout(location = 4) VARYING vec2 mesh_uv;
layout(location = 5) VARYING vec4 mesh_color;
layout(location = 6) VARYING vec3 mesh_earlier;
layout(location = 7) flat VARYING uint piece;
#ifdef DEFORMED
layout(location = 8) VARYING vec3 mesh_rest;
layout(location = 9) VARYING mat3 mesh_axes;
#endif
