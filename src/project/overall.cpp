#include "project/overall.h"

#include <glm/common.hpp>

#include <cmath>

#include "project/fields.h"
#include "project/selection.h"

// Each control is a factor here. Every formula leaves its value as it is, to the last bit, when that factor is 1.

namespace scumble {
namespace {

constexpr float kLargestStroke = 50;         // % of height, as in the table
constexpr double kMostAddedCount = 640'000;  // more would take many seconds to seed

float above_one(float factor) { return std::max(factor - 1, 0.0F); }
float below_one(float factor) { return std::max(1 - factor, 0.0F); }

// Of a line, or of the colour in a wash.
float weight_at(float thickness) { return 1 - 0.55F * below_one(thickness) + 0.4F * above_one(thickness); }

bool is_sheer(const Layer& layer) { return layer.blend == Blend::kGlaze || layer.blend == Blend::kMultiply; }

// Falls in proportion, and rises ever more slowly toward `most`, so that it never stops short at its limit.
float scaled_toward(float value, float factor, float most, float added = 0) {
  if (factor <= 1 || value >= most) return value * std::min(factor, 1.0F);
  return most - (most - value) * std::exp(-(factor - 1) * (value + added) / (most - value));
}

// About its middle.
void widen(Range& range, float factor, float most, float added = 0) {
  const float half = std::abs(range.to - range.from) / 2;
  const float step = std::copysign(1.0F, range.to - range.from) * (scaled_toward(half, factor, most, added) - half);
  range = {range.from - step, range.to + step};
}

void scale(Range& range, float factor) { range = {range.from * factor, range.to * factor}; }

// The number of strokes changes by taking more or fewer of the same particles.
void scale_amount(Layer& layer, float factor) {
  layer.density *= factor;
  if (layer.count == 0) return;
  const double most = std::max<double>(layer.count, kMostAddedCount);
  layer.count = static_cast<int>(std::clamp(std::round(layer.count * double{factor}), 1.0, most));
}

// A line along the outline is as heavy as the band that it lies in.
void scale_band(Mask& mask, float factor) {
  for (float* end : {&mask.inside.from, &mask.inside.to}) {
    if (*end < kDeepestInside && factor != 1) *end = std::min(*end * factor, 0.99F * kDeepestInside);
  }
}

void resize(Layer& layer, float factor) {
  if (!has_strokes(layer)) return;
  const float area = layer.length * layer.width;
  layer.length = std::min(layer.length * factor, kLargestStroke);
  layer.width = std::min(layer.width * factor, kLargestStroke);
  layer.jitter.push *= factor;
  scale(layer.jitter.position, factor);
  const float density = layer.density;
  scale_amount(layer, area / (layer.length * layer.width));
  layer.density = density;
}

// From 0 for strokes as wide as the main layer's to 1 for those of an eighth.
float fineness_of(const Layer& layer, const Layer& main) {
  return glm::clamp(std::log2(main.width / layer.width) / 3, 0.0F, 1.0F);
}

// What draws the eyes and the contours grows less than the rest, or it would only blot them out. Finishing strokes also
// get choosier, since a longer reach finds detail everywhere and they would hide the large strokes.
void set_size(Layer& layer, float size, float fineness) {
  const bool draws = is_finishing(layer) || layer.mask.inside.to < kDeepestInside;
  const float growth = draws && size > 1 ? std::pow(size, 1 - 0.55F * fineness) : size;
  resize(layer, growth);
  scale_band(layer.mask, std::sqrt(size));
  if (size <= 1 || layer.mask.detail == 0) return;
  layer.mask.detail *= std::pow(growth, 0.45F);
  scale_amount(layer, 1 / std::sqrt(size));
}

// Finishing layers go as the detail falls, the finest first. As it rises, they spread to quieter places.
void set_detail(Layer& layer, float detail, float fineness) {
  if (!has_strokes(layer)) return;
  const float less = below_one(detail);
  const float more = above_one(detail);
  if (!is_finishing(layer)) {
    resize(layer, 1 + (is_ink(layer) ? 0.2F : 0.5F) * less - 0.15F * more);
    if (layer.count == 0 && layer.density < 100) scale_amount(layer, 1 - 0.6F * less + 0.5F * more);
    layer.reference.blur += 1.5F * less;
    return;
  }
  const float kept = std::max(1 - less / (1 - 0.3F * fineness), 0.0F);
  scale_amount(layer, kept + 0.2F * more);
  layer.opacity *= std::min(8 * kept, 1.0F);
  layer.mask.detail *= 1 + 0.5F * less - 0.55F * more;
  layer.mask.focus *= 1 - 0.7F * more;
  resize(layer, 1 - 0.25F * more);
  if (kept == 0) layer.visible = layer.solo = false;
}

// For a style that has no small strokes of its own.
Layer finer_than(Layer layer, float more) {
  layer.name += kFinerEnding;
  layer.count = 0;
  layer.density = 260 * more;
  layer.opacity *= std::min(8 * more, 1.0F);
  layer.back_faces = BackFaces::kFade;
  layer.order = PaintOrder::kSteady;
  layer.reference = {};
  layer.seed = layer.seed % kLastSeed + 1;
  layer.mask.detail = 9;
  resize(layer, 0.4F);
  return layer;
}

// Ink has one colour, so it is the hand that varies.
void set_variation(Layer& layer, float variation) {
  Jitter& jitter = layer.jitter;
  if (is_ink(layer)) {
    widen(jitter.size, variation, 85);
    widen(jitter.angle, variation, 90, 3);
  }
  // Some is added where there is little to multiply, and more to sheer colour, which shows less of it.
  const float least_broken = is_sheer(layer) ? 50 : 22;
  widen(jitter.hue, variation, 50, is_sheer(layer) && !is_ink(layer) ? 12 : 0);
  widen(jitter.saturation, variation, 70);
  widen(jitter.value, variation, 28, is_ink(layer) ? 0 : 2);
  jitter.broken = scaled_toward(jitter.broken, variation, 100, std::max(least_broken - jitter.broken, 0.0F));
  jitter.facets = scaled_toward(jitter.facets, 0.3F + 0.7F * variation, 36);
  layer.paint.streaks = scaled_toward(layer.paint.streaks, 0.4F + 0.6F * variation, 100);
}

// Paint stands higher, a wash or a marker carries more colour, chalk is pressed harder, and a line is heavier.
void set_thickness(Layer& layer, float thickness) {
  constexpr float kLeastRelief = 0.01F;  // none at all would take other shaders, and stall the slider
  constexpr float kChalky = 35;          // dryness
  const float less = below_one(thickness);
  const float more = above_one(thickness);
  Paint& paint = layer.paint;
  const bool can_stand = has_strokes(layer) && !is_sheer(layer) && !is_ink(layer) && paint.dryness < kChalky;
  paint.relief = scaled_toward(paint.relief, std::max(thickness, kLeastRelief), 200,
                               can_stand ? std::max(75 - paint.relief, 0.0F) : 0);
  paint.dryness = scaled_toward(paint.dryness, 1 + 0.15F * less - 0.15F * more, 100);
  const auto broaden = [&](float factor) {
    layer.width *= factor;
    layer.density *= factor;  // which keeps the same particles
  };
  const float weight = weight_at(thickness);
  if (is_ink(layer)) {
    broaden(weight);
  } else if (is_sheer(layer)) {
    layer.opacity = scaled_toward(layer.opacity, weight, 100);
  } else if (has_strokes(layer)) {
    layer.opacity *= 1 - 0.42F * less;
    broaden(1 + 0.1F * more);
    paint.wetness *= 1 - 0.3F * more;
  }
  if (!has_strokes(layer) && layer.mask.inside.to < kDeepestInside) scale_band(layer.mask, weight);
}

// Strokes that follow the form feel for its borders, and the renderer loosens those. Dots, and the straight strokes of
// a layer with a count, are blind to them. They stray from their particles instead, or shrink to keep inside.
void set_looseness(Layer& layer, float looseness) {
  const bool are_dots = layer.count == 0 && layer.jitter.angle == Range{-180, 180} && paints_model(layer);
  if (!has_strokes(layer) || follows_form(layer.orientation) || (layer.count == 0 && !are_dots)) return;
  const float usual = are_dots ? 80 : Edges{}.looseness;  // at which they are as written
  const float looser = std::max(looseness - usual, 0.0F) / (100 - usual);
  const float tighter = std::max(usual - looseness, 0.0F) / usual;
  if (!are_dots) widen(layer.jitter.angle, 1 - 0.8F * tighter + 2 * looser, 90);
  widen(layer.jitter.position, 1 - tighter + looser, 10, (are_dots ? 0.9F : 0.3F) * layer.length);
  resize(layer, 1 - 0.25F * tighter);
}

// Hatching and outlines. Detail takes the lesser lines away or brings more, and makes the hatching finer.
void adjust_drawing(Layer& layer, const Overall& overall) {
  const float size = overall.stroke_size / 100;
  const float detail = overall.detail / 100;
  const float variation = overall.variation / 100;
  const float weight = weight_at(overall.thickness / 100);
  const float grain =
      is_hatching(layer) ? size * (1 + 0.5F * below_one(detail) - 0.25F * above_one(detail)) : std::sqrt(size);
  layer.length *= size;
  layer.ink.width *= grain * weight;
  layer.ink.pressure = scaled_toward(layer.ink.pressure, variation, 100, 10);
  Hatch& hatch = layer.hatch;
  hatch.spacing *= grain;
  hatch.texture_size *= grain;
  hatch.wobble = scaled_toward(hatch.wobble, 0.5F + 0.5F * variation, 100);
  if (is_textured(hatch)) layer.opacity = scaled_toward(layer.opacity, weight, 100);
  Outline& outline = layer.outline;
  outline.width *= grain * weight;
  for (float* setting : {&outline.steps, &outline.creases, &outline.colors})
    *setting = scaled_toward(*setting, 0.1F + 0.9F * detail, 100);
}

void keep_in_range(Layer& layer) {
  for (const Field& field : flatten(layer_groups(layer))) {
    const auto clamp = [&](float& value) { value = std::clamp(value, field.info->min, field.info->max); };
    if (auto* const* number = std::get_if<float*>(&field.value)) clamp(**number);
    if (auto* const* range = std::get_if<Range*>(&field.value)) {
      clamp((*range)->from);
      clamp((*range)->to);
    }
  }
}

}  // namespace

std::vector<Layer> painted_layers(const Style& style) {
  std::vector<Layer> layers = style.layers;
  if (layers.empty()) return layers;
  const Overall& overall = style.overall;
  const Layer& main = style.layers[main_layer(style)];
  const bool any_solo = std::ranges::any_of(layers, &Layer::solo);
  for (Layer& layer : layers) {
    if (any_solo) layer.visible = layer.solo;  // or all the others would come back when a solo layer fades out
    set_detail(layer, overall.detail / 100, fineness_of(layer, main));
  }
  const auto has_detail = [](const Layer& layer) {
    return is_drawing(layer) || (has_strokes(layer) && layer.mask.detail > 0);
  };
  if (overall.detail > 100 && has_strokes(main) && std::ranges::none_of(layers, has_detail))
    layers.push_back(finer_than(layers[main_layer(style)], overall.detail / 100 - 1));

  for (size_t i = 0; i < layers.size(); ++i) {
    Layer& layer = layers[i];
    if (is_drawing(layer)) {
      adjust_drawing(layer, overall);
    } else if (is_painted(layer)) {
      layer.paint.relief = scaled_toward(layer.paint.relief, overall.thickness / 100, 200);
    } else {
      set_size(layer, overall.stroke_size / 100, fineness_of(layer, main));
      set_variation(layer, overall.variation / 100);
      set_thickness(layer, overall.thickness / 100);
      set_looseness(layer, style.edges.looseness);
    }
    if (i >= style.layers.size() || layer != style.layers[i]) keep_in_range(layer);
  }
  return layers;
}

}  // namespace scumble
