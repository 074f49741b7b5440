// What stroke.vert hands to stroke.frag. Each defines VARYING first.

// A scattered stroke has one colour, and one drawn by hand has one at each node.
#ifdef BY_HAND
#define ALONG_STROKE noperspective
layout(location = 7) noperspective VARYING float in_front;
#else
#define ALONG_STROKE flat
#endif

layout(location = 0) noperspective VARYING vec2 brush_uv;
layout(location = 1) ALONG_STROKE VARYING vec4 paint;  // premultiplied, as is the streak
#ifdef TEXTURED
layout(location = 2) ALONG_STROKE VARYING vec3 streak;
#endif
#ifdef RELIEF
layout(location = 3) ALONG_STROKE VARYING vec2 raking_light;
#endif
#ifdef CUT_FROM_SHEET
layout(location = 4) noperspective VARYING vec2 sheet_uv;
#endif
#if defined(OCCLUDED) || defined(BY_HAND)
layout(location = 5) noperspective VARYING vec3 scene_place;
#endif
#ifdef WET
layout(location = 6) noperspective VARYING float load;  // of the brush, which runs out along the stroke
#endif
