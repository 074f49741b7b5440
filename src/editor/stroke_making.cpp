#include "editor/stroke_making.h"

#include <glm/gtx/rotate_vector.hpp>

#include <algorithm>

#include "core/random.h"
#include "geometry/normals.h"

namespace scumble {
namespace {

// What is left on the surface, in pieces.
void clip_to_surface(std::vector<Cast>& casts) {
  for (size_t i = 1; i < casts.size(); ++i) casts[i - 1].ends_piece = casts[i - 1].ends_piece || casts[i].is_in_air;
  std::erase_if(casts, [](const Cast& cast) { return cast.is_in_air; });
}

std::vector<Cast> cast_for(const Strand& strand, const Sitter& sitter, const ToolSettings& settings) {
  constexpr float kHairElevation = 60;  // degrees
  constexpr float kFeatherElevation = 8;
  const Touch& touch = settings.touch;
  const Path path =
      is_stamped(touch) ? spaced_out(strand.path, kPercent * settings.size * kPercent * settings.spacing) : strand.path;
  const bool is_hair = touch.tool == Tool::kHair;
  std::vector<Cast> casts = grows(settings) ? cast_from_root(path, sitter, is_hair ? kHairElevation : kFeatherElevation,
                                                             is_hair ? strand.stiffness : 1)
                                            : cast_on_surface(path, sitter);
  if (touch.tool == Tool::kSurface && !settings.overshoot) clip_to_surface(casts);
  // Stamps need no second one where the stroke is parted.
  const auto is_same_point = [](const Cast& a, const Cast& b) { return a.on_path.along == b.on_path.along; };
  if (is_stamped(touch)) casts.erase(std::ranges::unique(casts, is_same_point).begin(), casts.end());
  for (Cast& cast : casts) cast.normal = normal_toward(sitter, cast);
  return casts;
}

float facing_of(const Sitter& sitter, const Cast& cast) {
  return -glm::dot(cast.normal, glm::normalize(sitter.ray_through(cast.on_path.point).direction));
}

// Toward the eye, until it stands that many radii clear.
void lift(std::vector<Cast>& casts, const Sitter& sitter, float height) {
  constexpr float kLeastFacing = 0.4F;
  for (Cast& cast : casts) {
    const float way = height / std::max(facing_of(sitter, cast), kLeastFacing) / sitter.depth_unit();
    cast.depth = std::max(cast.depth - way, 0.2F * cast.depth);
  }
}

// Whether one quad from the first to the last would do for them all. `radius` is in picture heights.
bool is_straight(std::span<const Cast> casts, const Sitter& sitter, float radius, float pixel) {
  const Cast& from = casts.front();
  const Cast& to = casts.back();
  const float depth_unit = sitter.depth_unit() / sitter.height_at(from.depth);
  const float length = to.on_path.along - from.on_path.along;
  if (std::hypot(length, (to.depth - from.depth) * depth_unit) > std::max(2.5F * radius, 0.03F)) return false;
  return std::ranges::all_of(casts, [&](const Cast& cast) {
    const float share = (cast.on_path.along - from.on_path.along) / (length + 1e-12F);
    const PathPoint line = between(from.on_path, to.on_path, share);
    return glm::distance(line.point, cast.on_path.point) < 0.35F * pixel &&
           glm::distance(cast.normal, from.normal) < 0.4F && std::abs(line.pressure - cast.on_path.pressure) < 0.04F &&
           std::abs(glm::mix(from.depth, to.depth, share) - cast.depth) * depth_unit < 0.15F * radius + pixel;
  });
}

std::vector<Cast> thinned_out(std::span<const Cast> casts, const Sitter& sitter, float radius, float pixel) {
  std::vector<Cast> kept{casts.front()};
  for (size_t first = 0, last = 1; last < casts.size(); ++last) {
    const bool can_go_on = last + 1 < casts.size() && !casts[last - 1].ends_piece && !casts[last].ends_piece &&
                           is_straight(casts.subspan(first, last + 2 - first), sitter, radius, pixel);
    if (!can_go_on) kept.push_back(casts[first = last]);
  }
  return kept;
}

HandNode node_of(const Cast& cast, const Sitter& sitter, Tool tool, float height) {
  const PosedSurface& surface = sitter.surface();
  const glm::quat to_rest = glm::inverse(surface.turn_at(cast.foot));
  const glm::vec3 normal = to_rest * cast.normal;
  // What is drawn edge on, or in the air, must still be as wide as the brush.
  const bool is_flat = tool == Tool::kFeather || !cast.is_in_air;
  const float flatness = is_flat ? glm::smoothstep(0.25F, 0.85F, facing_of(sitter, cast)) : 0;
  const glm::vec3 own_normal = surface.model().mesh.blend(cast.foot.triangle, cast.foot.weights, &Vertex::normal);
  HandNode node{
      .foot = cast.foot,
      .foot_place = sitter.rest_place(cast.foot),
      .offset = to_rest * (sitter.place_at(cast.on_path.point, cast.depth) - surface.index().place(cast.foot)),
      .along = cast.on_path.along * height,
      .centiseconds = static_cast<uint16_t>(std::clamp(std::round(100 * cast.on_path.seconds), 0.0F, 65535.0F)),
      .pressure = static_cast<uint8_t>(std::round(255 * std::clamp(cast.on_path.pressure, 0.0F, 1.0F))),
      .flatness = static_cast<uint8_t>(255 * flatness),
      .flags =
          static_cast<uint8_t>((cast.ends_piece ? HandNode::kEndsPiece : 0) | (cast.is_in_air ? HandNode::kInAir : 0) |
                               (glm::dot(own_normal, normal) < 0 ? HandNode::kOnBack : 0))};
  node.set_normal(normal);
  return node;
}

}  // namespace

HandStroke make_stroke(const Strand& strand, const Sitter& sitter, const ToolSettings& settings, float pixel) {
  const Touch& touch = settings.touch;
  const float radius = kPercent * settings.size / 2;
  std::vector<Cast> casts = cast_for(strand, sitter, settings);
  if (casts.empty()) return {};
  const float clearance = lays_paint(touch) ? kPercent * settings.lift : 0;
  if (clearance > 0) lift(casts, sitter, clearance);
  const float height = sitter.height_at(casts[grows(settings) ? 0 : casts.size() / 2].depth);
  HandStroke stroke{.touch = touch, .radius = radius * height, .length = strand.path.back().along * height};
  stroke.is_aloft = grows(settings) || clearance > stroke.radius;
  if (!is_stamped(touch)) casts = thinned_out(casts, sitter, radius, pixel);
  for (const Cast& cast : casts) {
    HandNode& node = stroke.nodes.emplace_back(node_of(cast, sitter, touch.tool, height));
    if (stroke.is_aloft) node.flags |= HandNode::kInAir;
  }
  return stroke;
}

std::vector<Strand> strands_of(const Path& path, const Sitter& sitter, const ToolSettings& settings, int seed) {
  std::vector<Strand> strands{{path}};
  constexpr float kSplay = 0.2F;  // radians, at the edge of the tuft
  Random random(seed);
  const glm::vec2 root = path.front().point;
  const glm::vec2 heading = unit_or_zero({path.back().point - root, 0});
  for (int strand = 1; grows(settings) && strand < settings.strands; ++strand) {
    const float way = std::sqrt(random.unit()) * kPercent * settings.spread;
    const glm::vec2 own_root = root + glm::rotate(glm::vec2(way, 0), random.between(0, glm::two_pi<float>()));
    const float turn =
        random.between(-0.1F, 0.1F) +
        kSplay * (heading.x * (own_root - root).y - heading.y * (own_root - root).x) / (kPercent * settings.spread);
    const float scale = random.between(0.7F, 1.1F);
    const float stiffness = random.between(0.6F, 1.1F);
    if (!sitter.hit_at(own_root)) continue;
    for (PathPoint& each : strands.emplace_back(Strand{path, stiffness}).path) {
      each.point = own_root + scale * glm::rotate(each.point - root, turn);
      each.along *= scale;
    }
  }
  return strands;
}

glm::mat4 mirror_for(Symmetry symmetry) {
  glm::mat4 mirror(1);
  if (const int axis = static_cast<int>(symmetry) - 1; axis >= 0) mirror[axis][axis] = -1;
  return mirror;
}

}  // namespace scumble
