#include "render/draft.h"

#include <glm/common.hpp>

#include <cmath>

#include "project/overall.h"
#include "project/selection.h"

namespace scumble {
namespace {

bool is_plain_fill(const Layer& layer) {
  return is_fill(layer) && layer.blend == Blend::kNormal && layer.mask == Mask{} && !picks_pieces(layer);
}

// Then the gaps between its strokes show much the same colour as they do.
bool lies_on_fill(const Layer& layer, std::span<const Layer* const> below) {
  return std::ranges::all_of(kBodies, [&](Body body) {
    return !paints(layer, body) || std::ranges::any_of(below, [&](const Layer* other) {
      return is_plain_fill(*other) && paints(*other, body);
    });
  });
}

void simplify(Layer& layer, int rows) {
  constexpr float kFinest = 1;  // pixels wide
  constexpr float kFinestFinish = 4;
  constexpr float kBroad = 10;
  const float pixels = layer.width / 100 * static_cast<float>(rows);
  const bool repeats_part_of_fill = !paints_model(layer) && layer.color == Recolor{} &&
                                    (layer.mask.value != Mask{}.value || layer.mask.cast.from > 0);
  layer.visible =
      pixels >= (is_finishing(layer) || layer.density < 100 || repeats_part_of_fill ? kFinestFinish : kFinest);
  // The particles that a higher density adds are painted under the others.
  layer.density = std::min(layer.density, glm::mix(90.0F, 180.0F, std::min(pixels / kBroad, 1.0F)));
}

// By whole octaves, which leaves out every other line and moves none.
void coarsen(Layer& hatching, int rows) {
  constexpr float kClosest = 2.4F;  // pixels; closer lines show only as a grey
  const float pixels = hatching.hatch.spacing / 100 * static_cast<float>(rows);
  const float factor = std::exp2(std::max(std::ceil(std::log2(kClosest / pixels)), 0.0F));
  for (float* size : {&hatching.hatch.spacing, &hatching.hatch.texture_size, &hatching.ink.width, &hatching.length})
    *size *= factor;
}

}  // namespace

void simplify_for_draft(Shot& shot, int rows) {
  std::vector<Layer>& layers = shot.project.style.layers;
  const std::vector<const Layer*> shown = shown_layers(shot.project.style);
  for (size_t i = 0; i < shown.size(); ++i) {
    const auto index = static_cast<size_t>(shown[i] - layers.data());
    Layer& layer = layers[index];
    if (is_hatching(layer)) coarsen(layer, rows);
    const bool is_body_paint = has_strokes(layer) && layer.blend == Blend::kNormal && !is_ink(layer);
    if (index != shot.layer && !layer.solo && is_body_paint && lies_on_fill(layer, std::span(shown).first(i)))
      simplify(layer, rows);
  }
}

}  // namespace scumble
