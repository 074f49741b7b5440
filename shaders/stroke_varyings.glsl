// What stroke.vert hands to stroke.frag. Each defines VARYING first.

layout(location = 0) noperspective VARYING vec2 brush_uv;
layout(location = 1) flat VARYING vec4 paint;  // premultiplied, as is the streak
#ifdef TEXTURED
layout(location = 2) flat VARYING vec3 streak;
#endif
#ifdef RELIEF
layout(location = 3) flat VARYING vec2 raking_light;
#endif
#ifdef CUT_FROM_SHEET
layout(location = 4) noperspective VARYING vec2 sheet_uv;
#endif
#ifdef OCCLUDED
layout(location = 5) noperspective VARYING vec3 scene_place;
#endif
#ifdef WET
layout(location = 6) noperspective VARYING float load;  // of the brush, which runs out along the stroke
#endif
