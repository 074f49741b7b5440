#include "editor/gesture.h"

#include <algorithm>

#include "core/error.h"
#include "editor/stroke_making.h"
#include "io/project_images.h"
#include "project/new_layer.h"
#include "project/selection.h"

namespace scumble {
namespace {

// The selected layer if it is a painted one, or else all such that are shown. One could not see what is done in a layer
// that is hidden or partly revealed, so those are refused.
std::vector<const Layer*> painted_layers_for(const Style& style, size_t selected) {
  const Layer& chosen = style.layers[selected];
  std::vector<const Layer*> layers = shown_layers(style);
  std::erase_if(layers,
                [&](const Layer* layer) { return is_painted(chosen) ? layer != &chosen : !is_painted(*layer); });
  if (is_painted(chosen) && layers.empty())
    throw Error("the layer {} is hidden; show it, or select another", chosen.name);
  for (const Layer* layer : layers) {
    if (layer->hand.reveal < 100)
      throw Error("the layer {} is only partly revealed; go to where its Reveal is 100%", layer->name);
  }
  return layers;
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
  const Style& shown = shot.project.style;
  if (holds_ == Holds::kGuides) {
    if (std::ranges::none_of(shot.project.subjects, is_solid))
      throw Error("this tool directs the automatic paint, which shows only while Proxy is Shown");
  } else if (holds_ == Holds::kMask) {
    layer_ = shown.layers[layer].name;
    if (!paints_model(shown.layers[layer]))
      throw Error("masks lie on the model, which the layer {} does not paint; select another", layer_);
  } else if (lays_paint(touch)) {
    begin_paint(project, layer, shown);
  } else {
    begin_retouching(project, layer, shown);
  }
}

void Gesture::begin_paint(Project& project, size_t& layer, const Style& shown) {
  const std::vector<const Layer*> painted = painted_layers_for(shown, layer);
  brush_ = project.handwork.number_of(settings_.brush);
  layer = painted.empty() ? shown.layers.size() : painted.back() - shown.layers.data();
  if (painted.empty()) {
    project.style.layers.push_back(new_layer(project, LayerKind::kPainted));
    load_images(project);
  }
  layer_ = project.style.layers[layer].name;
}

void Gesture::begin_retouching(const Project& project, size_t layer, const Style& shown) {
  const bool mirrors = settings_.symmetry != Symmetry::kNone;
  for (const Layer* painted : painted_layers_for(shown, layer)) {
    layer_ = painted->name;
    for (const Sitter& sitter : sitters_) {
      if (project.handwork.find(key_on(sitter)) == nullptr) continue;
      retouchings_.emplace_back(key_on(sitter),
                                Retouching(strokes_of(project, sitter), sitter, sitters_, settings_.symmetry,
                                           mirrors ? &cache_->at_rest(sitter.subject()) : nullptr));
    }
  }
  if (retouchings_.empty()) throw Error("this tool works on hand strokes, and the layer has none");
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
  constexpr float kLeastInTuft = 40;  // of variation; hairs of one colour would be a blot
  auto seed = static_cast<int>(first_seed);
  const auto add = [&](HandStroke stroke) {
    if (lays_paint(settings_)) stroke.level = strokes.level_for(stroke);
    strokes.add(std::move(stroke));
  };
  for (const Strand& strand : strands_of(path, sitter, settings_, seed)) {
    HandStroke stroke = make_stroke(strand, sitter, settings_, pixel_);
    if (stroke.nodes.empty()) continue;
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
  return strokes.size() > 0 ? Handwork{.lists = {{key_on(sitter), strokes}}} : Handwork{};
}

void Gesture::finish(Project& project) const {
  if (!leaves_stroke(settings_.touch)) project.handwork.tidy();
  if (!leaves_stroke(settings_.touch) || samples_.empty()) return;
  const Path path = path_of(samples_, settings_, pixel_);
  const Sitter& sitter = sitter_under(path);
  StrokeList strokes = strokes_of(project, sitter);
  lay(path, sitter, strokes.size(), strokes);
  if (strokes.size() == 0) throw Error("the stroke did not meet the model, and Overshoot is off");
  project.handwork.lists.insert_or_assign(key_on(sitter), std::move(strokes));
}

}  // namespace scumble
