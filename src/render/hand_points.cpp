#include "render/hand_points.h"

#include <glm/packing.hpp>

#include "core/oklab.h"
#include "core/random.h"
#include "geometry/normals.h"
#include "gl/driver.h"
#include "shaders/shared.h"

namespace scumble {
namespace {

constexpr float kUsualLength = 8;         // of a brush's mark, in radii
constexpr float kShortestStroke = 0.05F;  // seconds

// From 0 to 1. On a long stroke the mark's head and tail keep their shape. Its middle is run through forward and back
// again, since drawing it out without end would smooth away the bristles.
float place_in_mark(const HandStroke& stroke, float along) {
  constexpr float kEnd = 0.33F;     // of the mark
  constexpr float kLongestLeg = 8;  // radii
  const float end = kEnd * std::min(kUsualLength * stroke.radius, stroke.length);
  const auto share = [&](float from, float to) {
    return glm::clamp((along - from) / (to - from + 1e-20F), 0.0F, 1.0F);
  };
  const float legs = 1 + 2 * std::floor((stroke.length - 2 * end) / (2 * kLongestLeg * stroke.radius + 1e-20F) + 0.2F);
  const float middle = 1 - std::abs(1 - std::fmod(legs * share(end, stroke.length - end), 2.0F));
  return kEnd * share(0, end) + (1 - 2 * kEnd) * middle + kEnd * share(stroke.length - end, stroke.length);
}

// Over about the stroke's own width, or a ribbon would fold at every small kink.
glm::vec3 tangent_at(const HandStroke& stroke, size_t node) {
  const std::vector<HandNode>& nodes = stroke.nodes;
  const auto reach = [&](int step) {
    glm::vec3 place = nodes[node].place();
    float left = stroke.radius;
    for (size_t i = node; left > 0 && i + step < nodes.size() && !nodes[step > 0 ? i : i - 1].has(HandNode::kEndsPiece);
         i += step) {
      const float gap = glm::distance(place, nodes[i + step].place());
      place = glm::mix(place, nodes[i + step].place(), gap > left ? left / gap : 1.0F);
      left -= gap;
    }
    return place;
  };
  const glm::vec3 tangent = unit_or_zero(reach(1) - reach(-1));
  return tangent != glm::vec3(0) ? tangent : unit_or_zero(glm::cross({0.01F, 1, 0.02F}, nodes[node].unit_normal()));
}

// Mostly in lightness, and a little from warm to cool.
glm::vec3 varied_color(const Touch& touch, uint32_t seed) {
  if (touch.variation == 0) return touch.color.unit();
  Random random(seed);
  const glm::vec3 step{random.between(-0.17F, 0.17F), random.between(-0.035F, 0.035F), random.between(-0.06F, 0.06F)};
  return srgb_from_oklab(oklab_from_srgb(touch.color.unit()) + kPercent * touch.variation * step);
}

void add_points(const HandStroke& stroke, float start, std::vector<gpu::HandPoint>& points) {
  const bool is_stamps = is_stamped(stroke.touch);
  float level = stroke.level;
  for (size_t i = 0; i < stroke.nodes.size(); ++i) {
    const HandNode& node = stroke.nodes[i];
    const uint32_t seed =
        Random(stroke.seed + (is_stamps ? uint64_t{glm::floatBitsToUint(node.along)} << 20U : 0)).bits();
    const float pressure = static_cast<float>(node.pressure) / 255;
    const float radius = stroke.radius * width_at(stroke.touch, pressure);
    const bool joins = !is_stamps && i + 1 < stroke.nodes.size() && !node.has(HandNode::kEndsPiece);
    const auto tip = static_cast<uint32_t>(stroke.brush * kHandTips + seed / 2 % kHandTips);
    level += level_step(stroke, i);
    gpu::HandPoint point{
        .foot = node.foot_place,
        .triangle = node.foot.triangle,
        .offset = node.offset,
        .color = glm::packUnorm4x8({varied_color(stroke.touch, seed), opacity_at(stroke.touch, pressure)}),
        .weights = node.foot.weights,
        .normal = glm::packSnorm4x8({node.unit_normal(), static_cast<float>(node.flatness) / 255}),
        .tangent = glm::packSnorm4x8({tangent_at(stroke, i), node.has(HandNode::kInAir) ? 0 : 1}),
        .radius = seed % 2 == 0 ? radius : -radius,
        .level = level,
        .seconds = start + static_cast<float>(node.centiseconds) / 100,
        .mark_length = std::min(stroke.length, kUsualLength * stroke.radius),
        .gap = joins ? glm::distance(node.place(), stroke.nodes[i + 1].place()) : 0,
        .seed = seed,
        .mark = tip << gpu::kTipShift | (stroke.is_aloft ? gpu::kAloft : 0) |
                (stroke.touch.tool != Tool::kSurface ? gpu::kRooted : 0)};
    if (is_stamps) {
      point.reach = kPercent * stroke.touch.stamp_length * radius;
      point.mark_length = 2 * point.reach;
      gpu::HandPoint& head = points.emplace_back(point);
      head.reach = -point.reach;
      head.mark |= gpu::kJoinsNext;
    }
    const float place = is_stamps ? 1 : place_in_mark(stroke, node.along);
    point.mark |= static_cast<uint32_t>(place * 65535 + 0.4F) << gpu::kMarkShift | (joins ? gpu::kJoinsNext : 0);
    points.push_back(point);
  }
}

}  // namespace

void HandPoints::follow(const StrokeList& strokes, const Model& model, const MeshStamp& stamp) {
  starts_.resize(bound_.follow(strokes, model, stamp) + 1);
  const size_t kept = count();
  std::vector<gpu::HandPoint> fresh;
  for (size_t i = starts_.size() - 1; i < bound_.size(); ++i) {
    const HandStroke& stroke = *bound_.strokes()[i];
    const float start = seconds();
    add_points(stroke, start, fresh);
    starts_.push_back(
        {static_cast<uint32_t>(kept + fresh.size()), std::max(fresh.back().seconds, start) + kShortestStroke});
  }
  if (fresh.empty()) return;
  gl::storage_barrier();
  if (points_.bytes() < count() * sizeof(gpu::HandPoint)) {
    gl::Buffer larger("hand strokes",
                      std::min<size_t>(2 * size_t{count()}, 2 * kMostHandNodes) * sizeof(gpu::HandPoint));
    larger.copy_from(points_, kept * sizeof(gpu::HandPoint));
    words_ = gl::Texture("hand strokes", larger, GL_RGBA32UI, sizeof(glm::uvec4));
    points_ = std::move(larger);
  }
  points_.write(kept * sizeof(gpu::HandPoint), std::span<const gpu::HandPoint>(fresh));
}

static_assert(sizeof(gpu::HandPoint) == 5 * sizeof(glm::uvec4), "as hand_point.glsl reads it");

void HandPoints::bind() const { words_.bind(gpu::kHandPointUnit); }

}  // namespace scumble
