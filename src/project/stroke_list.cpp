#include "project/stroke_list.h"

#include <algorithm>

#include "core/error.h"

namespace scumble {
namespace {

// Of any of its paint from the node by which that is sorted.
float sorting_reach(const HandStroke& stroke) {
  float longest = 0;
  for_each_segment(stroke, [&](size_t from, size_t to) {
    longest = std::max(longest, glm::distance(stroke.nodes[from].place(), stroke.nodes[to].place()));
  });
  return reach_of(stroke) + longest;
}

Box box_of(const HandStroke& stroke) {
  Box box;
  for (const HandNode& node : stroke.nodes) box.add(node.place());
  return box.widened(reach_of(stroke));
}

// It errs toward yes, which costs only a higher level.
bool touches(const HandStroke& stroke, float reach, const LaidStroke& other) {
  const Box near = other.box.widened(reach);
  const float within = reach + sorting_reach(other);
  return std::ranges::any_of(stroke.nodes, [&](const HandNode& node) {
    const glm::vec3 place = node.place();
    return near.meets({place, place}) && std::ranges::any_of(other.nodes, [&](const HandNode& theirs) {
             return glm::distance(theirs.place(), place) < within;
           });
  });
}

}  // namespace

LaidStroke::LaidStroke(HandStroke stroke) : HandStroke(std::move(stroke)), box(box_of(*this)) {
  for (const HandNode& node : nodes) last_triangle = std::max(last_triangle, node.foot.triangle);
  top = level + sorting_reach(*this);
  for (size_t i = 0; i < nodes.size(); ++i) top += level_step(*this, i);
}

void StrokeList::add(HandStroke stroke) {
  const SharedStroke laid = std::make_shared<const LaidStroke>(std::move(stroke));
  add(std::span(&laid, 1));
}

void StrokeList::add(std::span<const SharedStroke> strokes) {
  size_t nodes = nodes_;
  for (const SharedStroke& stroke : strokes) nodes += stroke->nodes.size();
  if (nodes > kMostHandNodes)
    throw Error("a layer holds at most {} nodes of strokes on one model; go on in another layer", kMostHandNodes);
  Runs runs = *runs_;
  std::shared_ptr<Run> open;
  for (const SharedStroke& stroke : strokes) {
    if (size_ % kRun == 0) {
      runs.push_back(open = std::make_shared<Run>());
    } else if (!open) {
      runs.back() = open = std::make_shared<Run>(*runs.back());
    }
    open->strokes.push_back(stroke);
    open->box.add(stroke->box);
    float& top = open->tops[stroke->is_aloft ? 1 : 0];
    top = std::max(top, stroke->top);
    triangles_needed_ = std::max(triangles_needed_, size_t{stroke->last_triangle} + 1);
    ++size_;
  }
  runs_ = std::make_shared<const Runs>(std::move(runs));
  nodes_ = nodes;
}

size_t StrokeList::shared_start(const StrokeList& other) const {
  const size_t most = std::min(size_, other.size_);
  if (runs_ == other.runs_) return most;
  size_t same = std::min(kRun * (std::ranges::mismatch(*runs_, *other.runs_).in1 - runs_->begin()), most);
  while (same < most && (*this)[same] == other[same]) ++same;
  return same;
}

// The latest are the likeliest to lie highest, and then rule out most of the others a run at a time.
float StrokeList::level_for(const HandStroke& stroke) const {
  const float reach = sorting_reach(stroke);
  const Box box = box_of(stroke);
  float highest = 0;
  for (size_t number = runs_->size(); number-- > 0;) {
    const Run& run = *(*runs_)[number];
    if (run.tops[stroke.is_aloft ? 1 : 0] <= highest || !run.box.meets(box)) continue;
    for (size_t i = run.strokes.size(); i-- > 0;) {
      const LaidStroke& under = *run.strokes[i];
      if (under.top > highest && under.is_aloft == stroke.is_aloft && under.box.meets(box) &&
          touches(stroke, reach, under))
        highest = under.top;
    }
  }
  return highest > 0 ? highest + reach : 0;
}

float StrokeList::top(bool is_aloft) const {
  float highest = 0;
  for (const auto& run : *runs_) highest = std::max(highest, run->tops[is_aloft ? 1 : 0]);
  return highest;
}

bool StrokeList::operator==(const StrokeList& other) const {
  if (size_ != other.size_ || nodes_ != other.nodes_ || mesh_ != other.mesh_) return false;
  for (size_t i = shared_start(other); i < size_; ++i) {
    if ((*this)[i] != other[i] && static_cast<const HandStroke&>(*(*this)[i]) != *other[i]) return false;
  }
  return true;
}

}  // namespace scumble
