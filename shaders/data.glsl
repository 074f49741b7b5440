#ifndef DATA_GLSL
#define DATA_GLSL
// The passes that hold facts about the surface, not paint. docs/output.md says what each channel means.
#include "color.glsl"
#include "shadows.glsl"

layout(std140, binding = kDataBlock) uniform DataBlock { DataUniforms shown; };

layout(location = 0) out vec4 data;

// Points are in view space, and `earlier` in that of the frame before. An `id` of 0 is no model.
void write_data(vec3 point, vec3 earlier, vec3 normal, uint id, float shadow, bool is_surface) {
  const float kNoDepth = 1e10;
  const float kFullMotion = 0.1;  // picture heights
  bool is_raw = shown.is_raw != 0u;
  vec3 value;
  if (shown.kind == kDepthData) {
    vec3 eye = frame.stage_from_view[3].xyz;
    float nearness = 0.5 + 0.5 * ((is_flat() ? dot(eye, frame.stage_from_view[2].xyz) : length(eye)) + point.z);
    value = vec3(is_raw ? (is_surface ? (-point.z - frame.setback) * frame.file_units : kNoDepth)
                        : float(is_surface) * nearness);
  } else if (shown.kind == kNormalData) {
    value = mix(vec3(0), normal, bvec3(is_surface));
    value = is_raw ? value : 0.5 + 0.5 * value;
  } else if (shown.kind == kIdData) {
    vec3 color = rgb_from_hsv(vec3(0.618034 * float(id), 0.85 - 0.25 * float(id % 3u), 1.0 - 0.07 * float(id % 7u)));
    value = is_raw || id == 0u ? vec3(id) : color;
  } else if (shown.kind == kShadowData) {
    value = vec3(shadow);
  } else {
    vec2 shift = frame.focal * point.xy / -point.z - frame.earlier_focal * earlier.xy / max(-earlier.z, 1e-6);
    // Without perspective, a zoom is in the earlier focal length, which leaves the sky as it was.
    if (is_flat()) {
      shift = is_surface ? (frame.focal * point.xy - frame.earlier_focal * earlier.xy) / frame.pivot_depth
                         : frame.focal * (point.xy / -point.z - earlier.xy / max(-earlier.z, 1e-6));
    }
    value = is_raw ? vec3(shift / frame.pixel, 0) : vec3(0.5 + 0.5 * shift / kFullMotion, 0);
  }
  data = vec4(is_raw ? value : clamp(value, 0.0, 1.0), 1);
}
#endif
