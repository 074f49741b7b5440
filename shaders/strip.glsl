#ifndef STRIP_GLSL
#define STRIP_GLSL
// Lays out a stroke's nodes.
#include "probe.glsl"
#include "shaped_stroke.glsl"

// Extents are signed, as jittered_extent() gives them.
struct Plan {
  uint first_node;
  vec2 center;
  vec2 extent;
  float angle;
  vec3 region;
  float tone;
  vec2 trail;  // back along the way that it has come
};

// A stroke that is only partly shown gets fainter, or thinner.
void fade(float shown, inout float width, inout float opacity) {
  shown = max(shown - kFaintest, 0.0) / (1.0 - kFaintest);
  width *= mix(1.0, shown, layer.grow);
  opacity *= mix(shown, min(8.0 * shown, 1.0), layer.grow);
}

// A few strokes trail far and most a little, so that the tail is ragged.
vec2 trail_of(Site site) {
#ifdef TRAIL
  vec3 earlier = site.surface.earlier;
  float share = random_pair(site.particle.seed, 12u).x;
  vec2 trail = layer.trail * mix(0.15, 1.0, share * share) *
               (picture_from_view(vec3(earlier.xy, min(earlier.z, -0.5 * site.depth))) - site.point);
  return trail / (1.0 + length(trail) / kLongestTrail);
#else
  return vec2(0);
#endif
}

// From 0 to 1: how firmly a stroke is turned to lie along its trail.
float pull_of_trail(Plan plan) { return smoothstep(0.0, 0.6 * abs(plan.extent.x), length(plan.trail)); }

vec2 turned_along_trail(vec2 along, Plan plan) {
#ifdef TRAIL
  vec2 way = unit_or_right(plan.trail);
  along = unit_or_right(along + 4.0 * pull_of_trail(plan) * dot(along, way) * way);
#endif
  return along;
}

// `rise` is how much farther the node is than the particle, in picture heights.
void write_node(Site site, Plan plan, uint number, vec2 center, vec2 across, float rise) {
#ifdef TRAIL
  // The mark is stretched along the trail from its leading end, and tapers as the brush lifts.
  vec2 slope = unit_or_right(plan.trail) / abs(plan.extent.x);
  float behind = clamp(0.5 + dot(center - plan.center, slope), 0.0, 1.0);
  center += behind * plan.trail;
  across *= 1.0 - 0.85 * pull_of_trail(plan) * behind * behind;
#endif
#ifdef SURROUNDINGS
  float z = kBehindModel;
#else
  float z = buffer_depth(max(depth_beyond(site.depth, rise), frame.near_depth));
#endif
  nodes[number] = node_at(center, across, z);
}

// One quad that faces the camera. `axes` runs to its tail, and to its lower edge.
void lay_straight(Site site, Plan plan, mat2 axes) {
  float rise = -2.0 * depth_slack(site, vec2(abs(plan.extent.x) + abs(plan.extent.y)));
  write_node(site, plan, plan.first_node, plan.center - axes[0], axes[1], rise);
  write_node(site, plan, plan.first_node + 1u, plan.center + axes[0], axes[1], rise);
}

// A point that walks over the surface, as far as the form's field can tell where that is.
struct Walker {
  vec3 offset;
  vec3 normal;
  vec3 field;  // the field's direction, kept from flipping
  mat3 bend;
};

// Near the angle whose double is given, for angles of under 45°. It returns to 0 at 90°, where it would have to choose
// a side, so a stroke never flips.
float gentle_turn(vec2 twice) { return 0.5 * twice.y * (1.25 - 0.25 * twice.x); }

void walk(inout Walker walker, Site site, vec3 stride, float freedom) {
  walker.offset += stride;
  vec3 point = site.particle.position + site.unit * walker.offset;
  mat3 bend = bend_at(point);
  vec3 lean = (bend - walker.bend) * walker.normal;
  walker.bend = bend;
  vec3 normal = normalize(walker.normal + layer.curve * (lean - walker.normal * dot(lean, walker.normal)));
  // The surface falls away under the stride by half of the angle that it has turned through.
  walker.offset -= 0.5 * dot(stride, normal) * normal;
  walker.normal = normal;
  walker.field = normalize(walker.field - normal * dot(walker.field, normal));
  vec2 twice = form_angle(bend, point, walker.field, cross(normal, walker.field));
  float turn = freedom * layer.curve * gentle_turn(twice / (length(twice) + 0.002));
  walker.field = turned(walker.field, normal, vec2(cos(turn), sin(turn)));
}

// How much a stroke may go on into what the probe shows, from 0 to 1. It may stay as far astray as `allowed`.
float welcome(Site site, Plan plan, vec3 offset, float slack, float allowed) {
  Probe probed = probe(site, offset, slack);
  probed.astray = max(probed.astray - allowed, 0.0) / (1.0 - 0.7 * allowed);
  float looseness = mix(site.looseness, 1.0, 0.6 * frame.lost * (1.0 - smoothstep(0.15, 0.5, plan.tone)));
  float tolerance = mix(0.07, 0.55, looseness * looseness) + 0.12 * looseness;
  return 1.0 - layer.stop * smoothstep(0.6 * tolerance, 1.8 * tolerance, difference(probed, plan.region));
}

// Each side of the node draws in from a border.
void lay_node(Site site, Plan plan, uint number, Walker walker, vec2 turn, float slack) {
  const float kNarrowest = 0.2;
  vec3 across = -0.5 * plan.extent.y * cross(walker.normal, turned(walker.field, walker.normal, turn));
  float lower = mix(kNarrowest, 1.0, welcome(site, plan, walker.offset + across, slack, 0.0));
  float upper = mix(kNarrowest, 1.0, welcome(site, plan, walker.offset - across, slack, 0.0));
  vec3 middle = walker.offset + 0.5 * (lower - upper) * across;
  write_node(site, plan, number, plan.center + site.picture_from_offset * middle,
             site.picture_from_offset * across * 0.5 * (lower + upper),
             dot(site.depth_from_offset, walker.offset) - 1.6 * slack);
}

// The angle that brings a stroke along a line, given as a doubled angle. One that lies square across it would have to
// choose a side, and might flip, so it stays and fades instead.
float turn_along(vec2 line, float pull, float heading, inout float shown) {
  vec2 twice = rotated(line, -2.0 * heading);
  float angle = pull > 0.0 ? 0.5 * atan(twice.y, twice.x) : 0.0;
  shown *= 1.0 - pull * smoothstep(radians(40.0), radians(85.0), abs(angle));
  return pull * angle * (1.0 - smoothstep(radians(58.0), radians(90.0), abs(angle)));
}

// Traces the field both ways from the particle. Gives the axes at the stroke's middle, as lay_straight() takes them.
mat2 lay_curved(Site site, Plan plan, Survey found, inout float opacity) {
  const float kShortestStride = 0.12;
  vec3 point = site.particle.position;
  vec3 tangent = any_tangent(site.normal);
  mat3 bend = bend_at(point);
  vec2 field = halved(form_angle(bend, point, tangent, cross(site.normal, tangent)));
  Walker start = Walker(vec3(0), site.normal, turned(tangent, site.normal, field), bend);
  float shown = 1.0;
  float heading = atan(field.y, field.x);
  float pull = layer.follow * smoothstep(0.015, 0.16, length(found.border));
  float angle = plan.angle + turn_along(-found.border, pull, heading + plan.angle, shown);
#ifdef TRAIL
  vec2 way = plan.trail * (site.picture_from_offset * mat2x3(tangent, cross(site.normal, tangent)));
  angle += turn_along(doubled(unit_or_right(way)), pull_of_trail(plan), heading + angle, shown);
#endif
  vec2 turn = vec2(cos(angle), sin(angle));
  // A part that is much thinner than the brush is left to a finer one.
  shown *= 1.0 - min(2.0 * layer.stop, 1.0) * smoothstep(0.75, 1.0, found.astray);
  fade(shown, plan.extent.y, opacity);

  float slack = depth_slack(site, abs(plan.extent));
  uint half_count = layer.segments / 2u;
  uint middle = plan.first_node + half_count;
  lay_node(site, plan, middle, start, turn, slack);
  Walker walker = start;
  float run = 1.0;
  for (uint k = 0u; k < layer.segments; ++k) {
    bool backward = k >= half_count;
    if (k == half_count) {
      walker = start;
      run = 1.0;
    }
    vec3 stride =
        (backward ? -plan.extent.x : plan.extent.x) / float(layer.segments) * turned(walker.field, walker.normal, turn);
    run *= welcome(site, plan, walker.offset + stride, slack, found.astray);
    float share = max(run, kShortestStride);
    walk(walker, site, share * stride, share);
    lay_node(site, plan, backward ? middle + half_count - 1u - k : middle + 1u + k, walker, turn, slack);
  }
  vec3 along = turned(start.field, site.normal, turn);
  return mat2(site.picture_from_offset * along * plan.extent.x,
              site.picture_from_offset * cross(along, site.normal) * plan.extent.y);
}
#endif
