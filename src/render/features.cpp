// The features of each layer. frame_features.cpp has those of the whole frame.
#include "render/features.h"

#include <algorithm>

#include "project/keys.h"
#include "project/overall.h"
#include "project/relief.h"
#include "project/selection.h"
#include "render/feature_tests.h"

namespace scumble {
namespace {

// In % of height. Between these, the scene's picture is as blurred as a fill wants already.
constexpr float kLeastBlur = 0.2F;
constexpr float kMostFreeBlur = 0.65F;

bool masks_by_shade(const Layer& layer) {
  return layer.mask.tone != Mask{}.tone || layer.mask.value != Mask{}.value || masks_cast_shadows(&layer);
}

bool masks_by_light(const Layer& layer) {
  return masks_by_shade(layer) || (has_strokes(layer) && layer.mask.shine > 0);
}

bool is_solid_all_over(const Layer& layer) {
  return layer.blend == Blend::kNormal && layer.mask == Mask{.softness = layer.mask.softness} && !picks_pieces(layer) &&
         layer.paint.dryness == 0;
}

bool has_painted_mask(const Layer& layer, const Project& project) {
  return layer.mask.painted == PaintedMask::kShows || project.handwork.has(Holds::kMask, written_name(layer));
}

bool has_mask_on(Body body, const Layer& layer, const Project& project) {
  return body == Body::kModel && has_painted_mask(layer, project);
}

// docs/architecture.md gives the reasoning, which holds only for an even coat of whole strokes in depth order.
bool can_bury(const Layer& layer, const Project& project) {
  const bool is_directed = project.handwork.has(Holds::kGuides, "") || has_painted_mask(layer, project);
  const bool is_lone_mesh =
      project.subjects.size() == 1 && !has_relief(project) && !project.subjects.front().model->mesh.is_cloud;
  return is_lone_mesh && !is_directed && layer.trail == 0 && layer.count > 0 && layer.order == PaintOrder::kDepth &&
         is_solid_all_over(layer) && !follows_form(layer.orientation) && layer.jitter.push == 0;
}

bool reads_reference_pictures(const Layer& layer) {
  const References& from = layer.reference;
  return from.color == AttributeSource::kPicture || from.size == AttributeSource::kPicture ||
         from.orientation == AttributeSource::kPicture || layer.orientation.mode == OrientationMode::kEdges;
}

gl::Features hatching_features(const Hatch& hatch, Body body) {
  const bool on_model = body == Body::kModel;
  const bool contour = on_model && hatch.mode == HatchMode::kContour && has_lines(hatch);
  return those_wanted({{"GROUND", body == Body::kGround},
                       {"CONTOUR", contour},
                       {"ON_SCREEN", !is_on_surface(hatch) && !contour},
                       {"FORM", is_on_surface(hatch) && has_lines(hatch) && body != Body::kGround},
                       {"STIPPLE", hatch.pattern == HatchPattern::kStipple},
                       {"HALFTONE", hatch.pattern == HatchPattern::kHalftone},
                       {"HATCH_TEXTURE", has_lines(hatch) && hatch.texture.image != nullptr}});
}

gl::Features outline_features(const Layer& layer, const Project& project) {
  if (has_relief(project)) return {"FOUND_LINES"};  // it has no back to turn inside out
  return those_wanted({{"ENVELOPE", has_envelope(layer.outline)},
                       {"COPIES", layer.outline.envelope == EnvelopeKind::kCopies},
                       {"BROKEN", is_brushed_outline(layer)},
                       {"FOUND_LINES", finds_lines(layer.outline)}});
}

gl::Features paint_features(const Layer& layer) {
  return those_wanted({{"RECOLOR", layer.color != Recolor{.tint = layer.color.tint}},
                       {"TEXTURED", layer.paint.streaks > 0},
                       {"RELIEF", layer.paint.relief > 0},
                       {"WET", layer.paint.wetness > 0},
                       {"DRY", layer.paint.dryness > 0}});
}

gl::Features hand_features(const Layer& layer, const Project& project) {
  const bool has_solid = std::ranges::any_of(project.subjects, is_solid);
  gl::Features features = those_wanted({{"BY_HAND", true},
                                        {"SCENE", has_solid},
                                        {"OCCLUDED", has_solid},
                                        {"LIT", layer.hand.lit > 0},
                                        {"REVEALING", layer.hand.reveal < 100},
                                        {"HAND_MASK", has_painted_mask(layer, project)}});
  features.merge(paint_features(layer));
  return features;
}

// Whether it must know which piece each pixel shows.
bool tells_pieces_apart(const Layer& layer, const Project& project) {
  const bool has_several = project.subjects.size() > 1;
  const Subject& first = project.subjects.front();
  if (is_outline(layer) && (has_cutouts(first) || first.model->materials.size() > 1)) return true;
  return picks_pieces(layer, project) || (is_drawing(layer) && has_several);
}

// Fitting a relief to the view costs a pass for each painting whenever that moves. Paper shifts a fill's look-ups.
bool pays_to_fit(const Project& project) {
  constexpr size_t kMostFitted = 6;
  return !is_camera_keyed(project) && project.paintings.size() <= kMostFitted && !project.style.canvas.paper.image;
}

// A relief's own pixels need none of the scene's pictures, and must not pass through their blur.
void read_any_relief_directly(gl::Features& features, const Project& project) {
  if (!has_relief(project) || !features.contains("CRISP") || features.contains("OUTLINE_MASK") ||
      features.contains("PICKED"))
    return;
  for (const std::string_view name : {"CRISP", "SCENE", "OCCLUDED"}) features.erase(name);
  features.insert("FROM_RELIEF");
  if (pays_to_fit(project)) features.insert("FITTED");
}

}  // namespace

gl::Features layer_features(const Layer& layer, Body body, const Project& project) {
  if (is_painted(layer)) return hand_features(layer, project);
  const bool on_model = body == Body::kModel;
  const bool strokes = has_strokes(layer);
  const bool is_model_fill = on_model && is_fill(layer);
  const bool form = strokes && follows_form(layer.orientation);
  const bool fades = strokes && layer.back_faces == BackFaces::kFade;
  const bool masks_outline = on_model && layer.mask.inside != Mask{}.inside;
  const bool buries = strokes && on_model && can_bury(layer, project);
  // Each model's strokes are sorted apart, so it is the scene's depth that keeps one behind another.
  const bool is_occluded = fades || !strokes || (on_model && project.subjects.size() > 1);
  const bool dilutes = strokes && layer.blend == Blend::kGlaze && layer.wash.dilute;
  gl::Features features = those_wanted({
      {"SURROUNDINGS", !on_model},
      {"ONE_OF_SURROUNDINGS", layer.on == Bodies::kBackdrop || layer.on == Bodies::kGround},
      {"SCENE", is_occluded || !on_model || form || masks_outline || layer.mask.detail > 0},
      {"PICTURES", strokes && on_model && (buries || reads_reference_pictures(layer))},
      {"BURIAL", buries},
      {"CHOSEN", goes_by_density(layer, body)},
      {"FORM", form},
      {"FADE", fades},
      {"OCCLUDED", is_occluded},
      {"TRAIL", strokes && on_model && layer.trail > 0},
      {dilutes ? "DILUTED" : "LIGHT_MASK", masks_by_light(layer)},
      {"SHINE_ALONE", masks_by_light(layer) && !masks_by_shade(layer) && !dilutes && fades},
      {"OUTLINE_MASK", masks_outline},
      {"CRISP", is_model_fill && layer.blur < kLeastBlur},
      {"BLURRED", is_model_fill && layer.blur > kMostFreeBlur},
      {"PICKED", on_model && tells_pieces_apart(layer, project)},
      {"POSES_DRAWN", on_model && is_drawing(layer) && !is_one_rigid_model(project)},
      {"HAND_MASK", has_mask_on(body, layer, project)},
      {"LOCAL_INK", is_drawing(layer) && layer.ink.local > 0},
      {"FACETS", on_model && layer.jitter.facets > 0},
      {"BUNDLES", layer.jitter.shared > 0 || layer.jitter.push > 0},
      {"CUT_FROM_SHEET", layer.sheet.image != nullptr},
  });
  features.merge(paint_features(layer));
  read_any_relief_directly(features, project);
  if (is_hatching(layer)) features.merge(hatching_features(layer.hatch, body));
  if (is_outline(layer)) features.merge(outline_features(layer, project));
  return features;
}

bool hides_model(const Layer& layer, const Project& project) {
  return is_fill(layer) && paints_model(layer) && layer.opacity == 100 && is_solid_all_over(layer) &&
         !has_painted_mask(layer, project);
}

}  // namespace scumble
