#include "editor/hand_queries.h"

#include <algorithm>

#include "editor/retouching.h"
#include "project/paintings.h"
#include "project/relief.h"
#include "project/selection.h"

namespace scumble {
namespace {

void add_traces(const HandStroke& stroke, const Sitter& sitter, std::vector<Trace>& traces) {
  bool is_open = false;
  for (const HandNode& node : stroke.nodes) {
    const auto [point, depth] = sitter.seen(sitter.posed_place(node));
    const std::optional<RayHit> hit = sitter.hit_at(point);
    const bool is_seen =
        depth > 0 && (!hit || (depth - hit->distance) * sitter.depth_unit() < 0.02F * sitter.height_at(depth));
    if (is_seen && !is_open) traces.push_back({{}, 2 * stroke.radius / sitter.height_at(depth), stroke.touch.undoes});
    if (is_seen) traces.back().points.push_back(point);
    is_open = is_seen && !node.has(HandNode::kEndsPiece);
  }
}

glm::vec3 surface_color(const Project& project, const Subject& subject, uint32_t triangle, glm::vec2 weights) {
  const Mesh& mesh = subject.model->mesh;
  const glm::vec3 own = color_at(*subject.model, triangle, weights, project.style.shading.bare.unit());
  if (subject.name != project.subjects.front().name) return own;
  const glm::vec2 uv = is_relief(subject)
                           ? 0.5F + glm::vec2(mesh.blend(triangle, weights, &Vertex::position)) / relief_extent(project)
                           : mesh.blend(triangle, weights, &Vertex::uv);
  const glm::vec4 painted = painted_color(project, {uv.x, 1 - uv.y});
  return glm::mix(own, glm::vec3(painted), painted.a);
}

}  // namespace

std::optional<Color> color_under(const Shot& shot, glm::vec2 point, SurfaceCache& cache) {
  const std::vector<Sitter> sitters = Sitter::all_in(shot, cache);
  const auto nearest = nearest_sitter(sitters, point);
  std::optional<Color> color;
  if (nearest && is_solid(nearest->first->subject())) {
    const auto& [sitter, hit] = *nearest;
    color = Color::from_unit(
        surface_color(shot.project, sitter->subject(), static_cast<uint32_t>(hit.triangle), hit.weights));
  }
  for (const Layer* layer : shown_layers(shot.project.style)) {
    for (const Sitter& sitter : sitters) {
      const Subject& subject = sitter.subject();
      const StrokeList* strokes = shot.project.handwork.find({Holds::kPaint, layer->name, subject.name});
      if (strokes == nullptr || !is_painted(*layer) || (nearest && nearest->first != &sitter)) continue;
      const StrokeList bound = rebound(*strokes, *subject.model, cache.stamp(subject));
      if (const std::optional<Color> own = Retouching(bound, sitter, sitters).color_at(point)) color = own;
    }
  }
  return color;
}

std::vector<Color> recent_colors(const Handwork& handwork, size_t most) {
  constexpr size_t kMostLookedAt = 2000;
  std::vector<Color> colors;
  for (const auto& [key, strokes] : handwork.lists) {
    for (size_t back = 1; back <= std::min(strokes.size(), kMostLookedAt) && colors.size() < most; ++back) {
      const Touch& touch = strokes[strokes.size() - back]->touch;
      if (has_color(touch) && std::ranges::count(colors, touch.color) == 0) colors.push_back(touch.color);
    }
  }
  return colors;
}

std::vector<Trace> traces_of(const Shot& shot, Tool tool, SurfaceCache& cache) {
  const Holds holds = holds_of({.tool = tool});
  const std::string layer = holds == Holds::kMask ? viewed_layer(shot).name : "";
  std::vector<Trace> traces;
  if (!directs({.tool = tool}) || !shot.project.handwork.has(holds, layer)) return traces;
  for (const Sitter& sitter : Sitter::all_in(shot, cache)) {
    const Subject& subject = sitter.subject();
    const StrokeList* strokes = shot.project.handwork.find({holds, layer, subject.name});
    const StrokeList bound =
        strokes != nullptr ? rebound(*strokes, *subject.model, cache.stamp(subject)) : StrokeList();
    for (size_t i = 0; i < bound.size(); ++i) {
      if (bound[i]->touch.tool == tool) add_traces(*bound[i], sitter, traces);
    }
  }
  return traces;
}

}  // namespace scumble
