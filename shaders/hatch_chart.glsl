#ifndef HATCH_CHART_GLSL
#define HATCH_CHART_GLSL
// The space in which hatching is laid out. Lines are where evenly spaced planes of that space cut the surface, so they
// need no UVs, never cross or fork, and curve with the form as an engraver's do.
#include "form.glsl"
#include "ink.glsl"

// The surface round a pixel, in that space.
struct Chart {
  vec3 point;
  vec3 normal;
  vec3 along;    // the direction of lines at an angle of 0
  mat2x3 steps;  // for a picture height to the right, and up
  float unit;    // a picture height, on a surface that faces the camera
};

// A set of parallel planes, and how well its lines suit the pixel.
struct Planes {
  vec3 across;
  float number;
  float lead;  // over its nearest rival; from kEndedLead to about 1, where its lines are whole
};

const float kEndedLead = -1.3;

// In view space, along the plane with that normal.
mat2x3 steps_on(vec3 position, vec3 normal) {
  const float kLeastFacing = 0.1;
  vec3 sight = sight_to(position) / -sight_to(position).z;
  float facing = dot(normal, sight);
  facing = facing > 0.0 ? max(facing, kLeastFacing) : min(facing, -kLeastFacing);
  return world_size(-position.z) * (mat2x3(vec3(1, 0, 0), vec3(0, 1, 0)) - outerProduct(sight, normal.xy) / facing);
}

Chart screen_chart(vec2 point) {
  return Chart(vec3(point, 0), vec3(0, 0, 1), vec3(1, 0, 0), mat2x3(vec3(1, 0, 0), vec3(0, 1, 0)), 1.0);
}

// Planes of equal depth cut the surface across its projected normal.
Chart view_chart(vec3 position, vec3 normal) {
  return Chart(position + vec3(0, 0, frame.pivot_depth), normal, cross(normal, vec3(0, 0, 1)),
               steps_on(position, normal), world_size(-position.z));
}

// `slope` is the normal of the very triangle. `rest` and `axes` are as surfaces.glsl gives them.
Chart rest_chart(vec3 position, vec3 normal, vec3 slope, vec3 rest, mat3 axes) {
  float scale = frame.body == kModelBody ? 1.0 / frame.body_scale : 1.0;
  Chart chart = Chart(rest, normal * axes, vec3(0), scale * transpose(axes) * steps_on(position, slope),
                      scale * world_size(-position.z));
#ifdef FORM
  // Bumps would only scatter the choice of planes, so it goes by the slope of all that is near.
  mat3 bend = bend_at(chart.point);
  chart.normal = normalize(bend * chart.normal + 0.15 * chart.normal);
  vec3 along = any_tangent(chart.normal);
  mat2x3 plane = mat2x3(along, cross(chart.normal, along));
  // A small thing in the distance is hatched with one slant, or it would be a tangle.
  float level = ink.level_weight * max(1.0, 0.25 * chart.unit * chart.unit);
  chart.along = plane * halved(combed(settled_angle(bend, plane, level), chart.point, plane));
#endif
  return chart;
}

const int kPlaneSets = 13;

// Through the faces, edges and corners of a cube, so that walls and vases get level and upright lines.
vec3 across_of(float number) {
  vec3 digits = floor((number + 14.5) * vec3(1.0, 1.0 / 3.0, 1.0 / 9.0));
  return normalize(digits - 3.0 * vec3(digits.yz, 0) - 1.0);
}

// The two sets whose lines run most nearly that way. Where one gives way to the other, their strokes interlock.
void choose_planes(Chart chart, vec3 way, out Planes best, out Planes rival) {
  const float kTiltCost = 0.22;  // of planes that cut at a slant, whose lines bend away sooner
  const float kBorder = 0.035;
  vec3 least = vec3(9);
  for (int k = 0; k < kPlaneSets; ++k) {
    vec3 across = across_of(float(k));
    float astray = dot(across, way);
    float tilt = dot(across, chart.normal);
    tilt *= tilt;
    float cost = 1.0 + astray * astray + tilt * (kTiltCost + 0.6 * tilt);
    cost = uintBitsToFloat(floatBitsToUint(cost) & ~15u | uint(k));  // which carries its number along
    least = vec3(min(least.x, cost), clamp(vec2(cost), least.xy, least.yz));
  }
  vec2 numbers = vec2(floatBitsToUint(least.xy) & 15u);
  float lead = (least.y - least.x) / kBorder;
  best = Planes(across_of(numbers.x), numbers.x, lead);
  // The rival must be gone before a third takes its place.
  rival = Planes(across_of(numbers.y), numbers.y, min(-lead, 4.0 * (least.z - least.y) / kBorder + kEndedLead));
}

// The ground has six sets, of which those that look most nearly that way from here are drawn. So its shadows lie level
// from any side, and yet stay where they are.
void choose_on_ground(vec3 way, out Planes best, out Planes rival) {
  const float kApart = radians(30.0);
  float place = atan(way.x, way.z) / kApart;
  vec2 numbers = vec2(round(place), round(place) + (place > round(place) ? 1.0 : -1.0));
  float lead = 14.0 * (0.5 - abs(place - numbers.x));
  numbers = mod(numbers, 6.0);
  best = Planes(vec3(cos(numbers.x * kApart), 0, -sin(numbers.x * kApart)), numbers.x, lead);
  rival = Planes(vec3(cos(numbers.y * kApart), 0, -sin(numbers.y * kApart)), numbers.y, -lead);
}

// Two axes within the planes.
mat2x3 axes_within(Planes planes) {
  vec3 first = normalize(cross(planes.across, vec3(0.13, 0.97, 0.21)));
  return mat2x3(first, cross(planes.across, first));
}
#endif
