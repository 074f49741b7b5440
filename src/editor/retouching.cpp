#include "editor/retouching.h"

#include <algorithm>
#include <utility>

#include "editor/stroke_making.h"

namespace scumble {
namespace {

// It stands on the nearer one's foot.
HandNode node_between(const HandNode& from, const HandNode& to, float share) {
  HandNode node = share < 0.5F ? from : to;
  node.offset = glm::mix(from.place(), to.place(), share) - node.foot_place;
  node.along = glm::mix(from.along, to.along, share);
  node.centiseconds = static_cast<uint16_t>(glm::mix<float>(from.centiseconds, to.centiseconds, share));
  node.pressure = static_cast<uint8_t>(glm::mix<float>(from.pressure, to.pressure, share));
  node.flags &= static_cast<uint8_t>(~HandNode::kEndsPiece);
  return node;
}

// A ribbon's piece needs two nodes, and a sliver of one is only dirt.
void end_piece(std::vector<HandNode>& piece, const HandStroke& stroke, bool is_cut, std::vector<HandNode>& nodes) {
  if (piece.size() > 1 && (!is_cut || piece.back().along - piece.front().along > 0.2F * stroke.radius)) {
    piece.back().flags |= HandNode::kEndsPiece;
    nodes.insert(nodes.end(), piece.begin(), piece.end());
  }
  piece.clear();
}

}  // namespace

Retouching::Retouching(const StrokeList& strokes, Sitter sitter, std::span<const Sitter> all, Symmetry symmetry,
                       const SurfaceIndex* at_rest)
    : sitter_(std::move(sitter)), symmetry_(symmetry), at_rest_(at_rest), mesh_(strokes.mesh()) {
  std::ranges::copy_if(all, std::back_inserter(hiding_), [&](const Sitter& other) {
    return is_solid(other.subject()) || other.subject().name == sitter_.subject().name;
  });
  entries_.reserve(strokes.size());
  for (size_t i = 0; i < strokes.size(); ++i) entries_.push_back(entry_of(strokes[i]));
}

Retouching::Sight Retouching::sight_of(const HandStroke& stroke) const {
  Sight sight;
  sight.nodes.reserve(stroke.nodes.size());
  for (const HandNode& node : stroke.nodes) {
    const auto [point, depth] = sight.nodes.emplace_back(sitter_.seen(sitter_.posed_place(node)));
    if (depth > 0) sight.box.add(Box{{point, 0}, {point, 0}}.widened(stroke.radius / sitter_.height_at(depth)));
  }
  return sight;
}

Retouching::Entry Retouching::entry_of(SharedStroke stroke) const {
  Entry entry{std::move(stroke)};
  entry.sights.push_back(sight_of(*entry.stroke));
  if (symmetry_ == Symmetry::kNone) return entry;
  HandStroke mirrored = *entry.stroke;
  const glm::mat4 mirror = mirror_for(symmetry_);
  if (sitter_.subject().model->rig.points.empty()) {
    for (HandNode& node : mirrored.nodes) node.offset = moved(mirror, node.place()) - node.foot_place;
  } else {
    bind_to_nearest(mirrored, mirror, *at_rest_);
  }
  entry.sights.push_back(sight_of(mirrored));
  return entry;
}

bool Retouching::is_under(const HandStroke& stroke, Sitter::Seen seen, const Sweep& sweep) const {
  if (seen.depth <= 0) return false;
  const float height = sitter_.height_at(seen.depth);
  const float reach = sweep.radius + (sweep.cuts ? 0 : stroke.radius / height);
  if (distance_to_segment(sweep.from, sweep.to, seen.point) > reach) return false;
  return std::ranges::all_of(hiding_, [&](const Sitter& sitter) {
    const std::optional<RayHit> hit = sitter.hit_at(seen.point);
    return !hit || (seen.depth - hit->distance) * sitter_.depth_unit() < 0.6F * stroke.radius + 0.02F * height;
  });
}

std::optional<glm::vec2> Retouching::covered(const HandStroke& stroke, Sitter::Seen from, Sitter::Seen to,
                                             const Sweep& sweep) const {
  constexpr float kStep = 0.001F;  // picture heights
  const float length = glm::distance(from.point, to.point);
  const float reach = sweep.radius + length + stroke.radius / sitter_.height_at(std::max(from.depth, 1e-6F));
  if (distance_to_segment(sweep.from, sweep.to, from.point) > reach) return std::nullopt;
  const int steps = static_cast<int>(std::clamp(length / kStep, 1.0F, 256.0F));
  std::optional<glm::vec2> shares;
  for (int step = 0; step <= steps; ++step) {
    const float share = static_cast<float>(step) / static_cast<float>(steps);
    if (is_under(stroke, {glm::mix(from.point, to.point, share), glm::mix(from.depth, to.depth, share)}, sweep))
      shares = {shares ? shares->x : share, share};
  }
  return shares;
}

bool Retouching::touches(const HandStroke& stroke, const Sight& sight, const Sweep& sweep) const {
  if (!sight.box.meets(box_round(std::array{glm::vec3(sweep.from, 0), glm::vec3(sweep.to, 0)}).widened(sweep.radius)))
    return false;
  bool is_touched = false;
  for_each_segment(stroke, [&](size_t from, size_t to) {
    is_touched = is_touched || covered(stroke, sight.nodes[from], sight.nodes[to], sweep);
  });
  return is_touched;
}

std::vector<HandNode> Retouching::nodes_left(const HandStroke& stroke, const Sight& sight, const Sweep& sweep) const {
  std::vector<HandNode> nodes;
  std::vector<HandNode> piece;
  bool is_cut = false;
  for_each_segment(stroke, [&](size_t from, size_t to) {
    const std::optional<glm::vec2> gone = covered(stroke, sight.nodes[from], sight.nodes[to], sweep);
    const HandNode& node = stroke.nodes[from];
    if (!gone || gone->x > 0) (is_stamped(stroke.touch) ? nodes : piece).push_back(node);
    if (gone && gone->x > 0) piece.push_back(node_between(node, stroke.nodes[to], gone->x));
    if (gone || from == to) end_piece(piece, stroke, std::exchange(is_cut, from != to) || gone, nodes);
    if (gone && gone->y < 1) piece.push_back(node_between(node, stroke.nodes[to], gone->y));
  });
  return nodes;
}

bool Retouching::sweep(glm::vec2 from, glm::vec2 to, const ToolSettings& settings) {
  const bool recolors = settings.touch.tool == Tool::kRecolor;
  const Sweep sweep{from, to, kPercent * settings.size / 2, !recolors && !settings.whole_strokes};
  bool has_changed = false;
  for (Entry& entry : entries_) {
    for (size_t side = 0; side < entry.sights.size() && !entry.is_recolored; ++side) {
      if (!touches(*entry.stroke, entry.sights[side], sweep)) continue;
      HandStroke stroke = *entry.stroke;
      Color& color = stroke.touch.color;
      if (recolors) {
        color =
            Color::from_unit(glm::mix(color.unit(), settings.touch.color.unit(), kPercent * settings.touch.opacity));
      } else {
        stroke.nodes = sweep.cuts ? nodes_left(stroke, entry.sights[side], sweep) : std::vector<HandNode>();
      }
      if (stroke == *entry.stroke) continue;
      entry = stroke.nodes.empty() ? Entry{} : entry_of(std::make_shared<const LaidStroke>(std::move(stroke)));
      entry.is_recolored = recolors;
      has_changed = true;
    }
  }
  return has_changed;
}

StrokeList Retouching::strokes() const {
  std::vector<SharedStroke> left;
  for (const Entry& entry : entries_) {
    if (entry.stroke) left.push_back(entry.stroke);
  }
  StrokeList list(mesh_);
  list.add(left);
  return list;
}

std::optional<Color> Retouching::color_at(glm::vec2 point) const {
  const LaidStroke* top = nullptr;
  for (const Entry& entry : entries_) {
    if ((top == nullptr || entry.stroke->is_aloft || !top->is_aloft) &&
        touches(*entry.stroke, entry.sights.front(), {point, point, 0}))
      top = entry.stroke.get();
  }
  return top != nullptr ? std::optional(top->touch.color) : std::nullopt;
}

}  // namespace scumble
