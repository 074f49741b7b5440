#include "editor/gesture.h"

#include <algorithm>

#include "core/error.h"
#include "core/random.h"
#include "editor/stroke_making.h"
#include "io/project_images.h"
#include "project/new_layer.h"
#include "project/selection.h"

namespace scumble {
namespace {

// The selected layer if it is a painted one, or else the highest such that is shown.
std::optional<size_t> painted_layer_near(const Style& style, size_t selected) {
  if (is_painted(style.layers[selected])) return selected;
  std::optional<size_t> highest;
  for (const Layer* layer : shown_layers(style)) {
    if (is_painted(*layer)) highest = layer - style.layers.data();
  }
  return highest;
}

void refuse_hidden(const Style& style, size_t layer) {
  if (std::ranges::count(shown_layers(style), &style.layers[layer]) == 0)
    throw Error("the layer {} is hidden; show it, or select another", style.layers[layer].name);
}

// The nearest model at that point, and where it is met.
std::optional<std::pair<const Sitter*, RayHit>> nearest_sitter(std::span<const Sitter> sitters, glm::vec2 point) {
  std::optional<std::pair<const Sitter*, RayHit>> nearest;
  for (const Sitter& sitter : sitters) {
    const std::optional<RayHit> hit = sitter.hit_at(point);
    if (hit && (!nearest || hit->distance < nearest->second.distance)) nearest = {&sitter, *hit};
  }
  return nearest;
}

}  // namespace

Gesture::Gesture(Project& project, size_t& layer, const Shot& shot, ToolSettings settings, float pixel,
                 SurfaceCache& cache)
    : settings_(std::move(settings)),
      pixel_(pixel),
      cache_(&cache),
      holds_(holds_of(settings_.touch)),
      sitters_(Sitter::all_in(shot, cache)) {
  const Touch& touch = settings_.touch;
  if (sitters_.empty()) throw Error("there is no model to paint on: each is hidden or missing");
  if (touch.tool == Tool::kEyedropper) throw Error("the eyedropper leaves no stroke");
  if (directs(touch)) {
    if (holds_ == Holds::kGuides) return;
    layer_ = project.style.layers[layer].name;
    if (!paints_model(project.style.layers[layer]))
      throw Error("masks lie on the model, which the layer {} does not paint; select another", layer_);
    return;
  }
  const std::optional<size_t> painted = painted_layer_near(shot.project.style, layer);
  if (painted) refuse_hidden(shot.project.style, *painted);
  if (!painted && !lays_paint(touch)) throw Error("this tool works on hand strokes, and there are none yet");
  if (lays_paint(touch)) brush_ = project.handwork.number_of(settings_.brush);
  layer = painted.value_or(project.style.layers.size());
  if (!painted) {
    project.style.layers.push_back(new_layer(project, LayerKind::kPainted));
    load_images(project);
  }
  layer_ = project.style.layers[layer].name;
  for (const Sitter& sitter : sitters_) {
    if (lays_paint(touch) || project.handwork.find(key_on(sitter)) == nullptr) continue;
    const bool mirrors = settings_.symmetry != Symmetry::kNone;
    retouchings_.emplace_back(key_on(sitter), Retouching(strokes_of(project, sitter), sitter, settings_.symmetry,
                                                         mirrors ? &cache.at_rest(sitter.subject()) : nullptr));
  }
}

StrokeList Gesture::strokes_of(const Project& project, const Sitter& sitter) const {
  const MeshStamp& stamp = cache_->stamp(sitter.subject());
  const StrokeList* strokes = project.handwork.find(key_on(sitter));
  return strokes != nullptr ? rebound(*strokes, *sitter.subject().model, stamp) : StrokeList(stamp);
}

void Gesture::extend(std::span<const PenSample> samples, Project& project) {
  const size_t first = samples_.size();
  samples_.insert(samples_.end(), samples.begin(), samples.end());
  for (auto& [key, retouching] : retouchings_) {
    bool has_changed = false;
    for (size_t i = first; i < samples_.size(); ++i)
      has_changed =
          retouching.sweep(samples_[std::max<size_t>(i, 1) - 1].point, samples_[i].point, settings_) || has_changed;
    if (!has_changed) continue;
    const StrokeList& left = project.handwork.lists.insert_or_assign(key, retouching.strokes()).first->second;
    if (left.size() == 0) project.handwork.lists.erase(key);
  }
}

// The first that it meets; or else the one that it starts nearest to.
const Sitter& Gesture::sitter_under(const Path& path) const {
  if (sitters_.size() == 1) return sitters_.front();
  for (const PathPoint& each : path) {
    if (const auto nearest = nearest_sitter(sitters_, each.point)) return *nearest->first;
  }
  return *std::ranges::min_element(sitters_, {}, [&](const Sitter& sitter) {
    const Cast cast = cast_on_surface({path.front()}, sitter).front();
    return glm::distance(sitter.seen(sitter.surface().index().place(cast.foot)).point, path.front().point);
  });
}

void Gesture::lay(const Path& path, const Sitter& sitter, size_t first_seed, StrokeList& strokes) const {
  constexpr float kHairLevels = 0.4F;  // of its length: neighbours mostly keep their order as the model turns
  constexpr float kLeastInTuft = 40;   // of variation; hairs of one colour would be a blot
  auto seed = static_cast<int>(first_seed);
  const auto add = [&](HandStroke stroke) {
    if (lays_paint(settings_)) stroke.level = strokes.level_for(stroke);
    if (stroke.touch.tool == Tool::kHair)
      stroke.level += kHairLevels * std::min(stroke.length, 1.0F) * Random(stroke.seed).unit();
    strokes.add(std::move(stroke));
  };
  for (const Path& strand : strands_of(path, sitter, settings_, seed)) {
    HandStroke stroke = make_stroke(strand, sitter, settings_, pixel_);
    stroke.brush = brush_;
    stroke.seed = seed++;
    if (stroke.seed != static_cast<int>(first_seed))
      stroke.touch.variation = std::max(stroke.touch.variation, kLeastInTuft);
    add(stroke);
    if (settings_.symmetry == Symmetry::kNone) continue;
    bind_to_nearest(stroke, mirror_for(settings_.symmetry), cache_->at_rest(sitter.subject()));
    add(std::move(stroke));
  }
}

Handwork Gesture::wet(const Project& project) const {
  if (!lays_paint(settings_) || samples_.empty()) return {};
  const Path path = path_of(samples_, settings_, pixel_);
  const Sitter& sitter = sitter_under(path);
  const StrokeList* dry = project.handwork.find(key_on(sitter));
  StrokeList strokes(cache_->stamp(sitter.subject()));
  lay(path, sitter, dry != nullptr ? dry->size() : 0, strokes);
  return {.lists = {{key_on(sitter), strokes}}};
}

void Gesture::finish(Project& project) const {
  if (!leaves_stroke(settings_.touch)) project.handwork.tidy();
  if (!leaves_stroke(settings_.touch) || samples_.empty()) return;
  const Path path = path_of(samples_, settings_, pixel_);
  const Sitter& sitter = sitter_under(path);
  StrokeList strokes = strokes_of(project, sitter);
  lay(path, sitter, strokes.size(), strokes);
  project.handwork.lists.insert_or_assign(key_on(sitter), std::move(strokes));
}

std::optional<Color> color_under(const Shot& shot, glm::vec2 point, SurfaceCache& cache) {
  const std::vector<Sitter> sitters = Sitter::all_in(shot, cache);
  const auto nearest = nearest_sitter(sitters, point);
  std::optional<Color> color;
  if (nearest && is_solid(nearest->first->subject())) {
    const auto& [sitter, hit] = *nearest;
    color = Color::from_unit(color_at(*sitter->subject().model, static_cast<uint32_t>(hit.triangle), hit.weights,
                                      shot.project.style.shading.bare.unit()));
  }
  for (const Layer* layer : shown_layers(shot.project.style)) {
    for (const Sitter& sitter : sitters) {
      const Subject& subject = sitter.subject();
      const StrokeList* strokes = shot.project.handwork.find({Holds::kPaint, layer->name, subject.name});
      if (strokes == nullptr || (nearest && nearest->first != &sitter)) continue;
      const StrokeList bound = rebound(*strokes, *subject.model, cache.stamp(subject));
      if (const std::optional<Color> own = Retouching(bound, sitter).color_at(point)) color = own;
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

}  // namespace scumble
