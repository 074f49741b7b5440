#include "editor/casting.h"

#include <algorithm>

#include "geometry/normals.h"

namespace scumble {
namespace {

std::optional<Cast> cast_point(const PathPoint& point, const Sitter& sitter) {
  const std::optional<RayHit> hit = sitter.hit_at(point.point);
  if (!hit) return std::nullopt;
  return Cast{point, hit->distance, {static_cast<uint32_t>(hit->triangle), hit->weights}};
}

// For a point that misses the model.
Cast cast_beside(const PathPoint& point, const Sitter& sitter) {
  const SurfaceIndex& surface = sitter.surface().index();
  Cast cast{point, sitter.seen(glm::vec3(0)).depth, {}, true};
  for (int round = 0; round < 3; ++round) {
    cast.foot = surface.nearest(sitter.place_at(point.point, cast.depth));
    cast.depth = sitter.seen(surface.place(cast.foot)).depth;
  }
  cast.depth = std::max(cast.depth, 0.05F / sitter.depth_unit());
  return cast;
}

// In picture heights. Two limbs that touch in this pose are still far apart at rest.
float separation(const Cast& a, const Cast& b, const Sitter& sitter) {
  const float posed = std::abs(a.depth - b.depth) * sitter.depth_unit();
  const float at_rest = glm::distance(sitter.rest_place(a.foot), sitter.rest_place(b.foot));
  return std::max(posed, at_rest / 3) / sitter.height_at(a.depth);
}

// A steep slope looks like a jump too, but shrinks as one looks closer.
bool is_jump(Cast from, Cast to, const Sitter& sitter) {
  constexpr float kLeastJump = 0.008F;
  for (int round = 0; round < 10; ++round) {
    if (separation(from, to, sitter) < kLeastJump) return false;
    const std::optional<Cast> middle = cast_point(between(from.on_path, to.on_path, 0.5F), sitter);
    if (!middle) return true;
    (separation(from, *middle, sitter) > separation(*middle, to, sitter) ? to : from) = *middle;
  }
  return true;
}

// The second piece starts where the first ends, so that no chink shows from here.
void part_before(const Cast& next, std::vector<Cast>& casts) {
  Cast start = next;
  start.on_path = casts.back().on_path;
  casts.back().ends_piece = true;
  casts.push_back(start);
}

void fly(std::span<const PathPoint> points, const Cast& from, std::vector<Cast>& casts) {
  for (const PathPoint& point : points) casts.push_back({point, from.depth, from.foot, true});
}

// Through the air from one part of the model to another. Each carries half, and if they lie at different depths, or may
// move apart, the halves are not joined.
void bridge(std::span<const PathPoint> points, const Cast& from, const Cast& to, const Sitter& sitter,
            std::vector<Cast>& casts) {
  const float length = to.on_path.along - from.on_path.along + 1e-12F;
  const bool is_level = separation(from, to, sitter) < 1.5F * length;
  for (size_t i = 0; i < points.size(); ++i) {
    const Cast& nearer = i < points.size() / 2 ? from : to;
    const float depth = glm::mix(from.depth, to.depth, (points[i].along - from.on_path.along) / length);
    const Cast cast{points[i], is_level ? depth : nearer.depth, nearer.foot, true};
    if (i == points.size() / 2 && (!is_level || !sitter.subject().model->rig.points.empty())) part_before(cast, casts);
    casts.push_back(cast);
  }
}

// From the last point on the surface, out to an end of the stroke. It leaves as the surface was sloping, and levels
// off.
template <class Casts>
void glide(const Casts& edge, const Casts& start, const Casts& end, const Sitter& sitter) {
  constexpr float kReach = 0.025F;  // picture heights
  constexpr float kSteepest = 2;
  const auto away = [&](const Cast& cast) { return std::abs(cast.on_path.along - edge->on_path.along); };
  Casts back = edge;
  while (back != start && away(*back) < kReach && !back->ends_piece && !(back - 1)->ends_piece) --back;
  const float most = kSteepest * sitter.height_at(edge->depth) / sitter.depth_unit();
  const float slope = std::clamp((edge->depth - back->depth) / (away(*back) + 1e-9F), 0.0F, most);
  for (Casts cast = edge + 1; cast != end; ++cast)
    cast->depth += slope * kReach * (1 - std::exp(-away(*cast) / kReach));
}

}  // namespace

std::vector<Cast> cast_on_surface(const Path& path, const Sitter& sitter) {
  std::vector<Cast> casts;
  std::optional<Cast> last;
  for (auto point = path.begin(), missed = point; point != path.end(); ++point) {
    const std::optional<Cast> cast = cast_point(*point, sitter);
    if (!cast) continue;
    if (last && missed != point) {
      bridge({missed, point}, *last, *cast, sitter, casts);
    } else if (last && is_jump(*last, *cast, sitter)) {
      part_before(*cast, casts);
    } else {
      fly({missed, point}, *cast, casts);
    }
    casts.push_back(*cast);
    last = cast;
    missed = point + 1;
  }
  const Cast end = last ? *last : cast_beside(path.front(), sitter);
  fly({std::ranges::upper_bound(path, last ? last->on_path.along : -1, {}, &PathPoint::along), path.end()}, end, casts);
  if (!last) return casts;
  const auto is_on_surface = [](const Cast& cast) { return !cast.is_in_air; };
  glide(std::make_reverse_iterator(std::ranges::find_if(casts, is_on_surface) + 1), casts.rbegin(), casts.rend(),
        sitter);
  glide(std::find_if(casts.rbegin(), casts.rend(), is_on_surface).base() - 1, casts.begin(), casts.end(), sitter);
  return casts;
}

glm::vec3 normal_toward(const Sitter& sitter, const Cast& cast) {
  const PosedSurface& surface = sitter.surface();
  const auto& [triangle, weights] = cast.foot;
  const glm::vec3 smooth =
      surface.turn_at(cast.foot) * unit_or_zero(surface.model().mesh.blend(triangle, weights, &Vertex::normal));
  const glm::vec3 face = area_vector(surface.index().corners(triangle));
  const glm::vec3 sight = sitter.ray_through(cast.on_path.point).direction;
  const bool is_edge_on = cast.is_in_air && std::abs(glm::dot(smooth, glm::normalize(sight))) < 0.5F;
  return !is_edge_on && glm::dot(face, sight) * glm::dot(face, smooth) > 0 ? -smooth : smooth;
}

std::vector<Cast> cast_from_root(const Path& path, const Sitter& sitter, float elevation, float stiffness) {
  constexpr float kSteepest = 1.0F;  // radians from the picture's plane; beyond, its length would be a guess
  const std::optional<Cast> hit = cast_point(path.front(), sitter);
  const Cast root = hit ? *hit : cast_beside(path.front(), sitter);
  const glm::vec2 start = path.front().point;
  const auto away = [&](const PathPoint& each) { return glm::distance(each.point, start); };
  const glm::vec2 heading = unit_or_zero({std::ranges::max(path, {}, away).point - start, 0});

  // Of the ways that look like the heading, the one at that angle to the surface, or else the nearest to it.
  const glm::vec3 normal = normal_toward(sitter, root);
  const glm::vec3 to_eye = -glm::normalize(sitter.ray_through(start).direction);
  const glm::vec3 aside =
      unit_or_zero(sitter.place_at(start + heading, root.depth) - sitter.place_at(start, root.depth));
  const glm::vec2 parts(glm::dot(aside, normal), std::max(glm::dot(to_eye, normal), 1e-3F));
  const float wanted = std::asin(std::min(std::sin(glm::radians(elevation)) / glm::length(parts), 1.0F));
  const float rise =
      std::tan(std::clamp(wanted - std::atan2(parts.x, parts.y), elevation > 45 ? 0 : -kSteepest, kSteepest));

  std::vector<Cast> casts;
  const float depth_per_height = sitter.height_at(root.depth) / sitter.depth_unit();
  for (const PathPoint& point : path) {
    float depth = std::max(root.depth - stiffness * rise * depth_per_height * glm::dot(point.point - start, heading),
                           0.2F * root.depth);
    // In a hollow it rides up the surface, but it passes behind what stands well in front.
    const std::optional<Cast> under = cast_point(point, sitter);
    if (under && under->depth < depth && depth - under->depth < 1.5F * depth_per_height * point.along)
      depth = std::max(
          under->depth,
          casts.empty() ? 0 : casts.back().depth - 3 * depth_per_height * (point.along - casts.back().on_path.along));
    casts.push_back({point, depth, root.foot, true});
  }
  return casts;
}

}  // namespace scumble
