#include "project/paintings.h"
#include "project/relief.h"
#include "project/selection.h"
#include "render/feature_tests.h"
#include "render/features.h"

namespace scumble {
namespace {

gl::Features blend_features(const Project& project) {
  const Basis basis = basis_of(project);
  return those_wanted({{"CUBIC", basis == Basis::kCubic},
                       {"STEPPED", basis == Basis::kStepped},
                       {"BILINEAR", basis == Basis::kBilinear}});
}

gl::Features relief_features(const Project& project) {
  const Relief& relief = project.relief;
  const bool glass = has_glass(relief);
  return those_wanted({{"RELIEF_SHEET", true},
                       {"DEPTH_SHADOWS", relief.height.heights && relief.shadows > 0},
                       {"SUBSURFACE", relief.scatter > kLeastGlowingScatter},
                       {"MAP", is_map(relief)},
                       {"CONTOUR_LINES", is_map(relief) && relief.contours > 0},
                       {"BACKGROUND", relief.background.image != nullptr},
                       {"BARE_SHAPE", project.output.transparent},
                       {"GLASS", glass},
                       {"FOREGROUND", glass && relief.foreground.image},
                       {"GLOSS", glass && relief.gloss > 0},
                       {"WATER_LINE", has_water(relief)},
                       {"RIPPLES", has_water(relief) && relief.ripples > 0}});
}

gl::Features mesh_features(const Project& project) {
  const Shading& shading = project.style.shading;
  return those_wanted(
      {{"SHADOWS", shading.shadows > 0 || std::ranges::any_of(shown_layers(project.style), masks_cast_shadows)},
       {"OCCLUSION", shading.occlusion > 0},
       {"OCCLUSION_DRAWN", shading.occlusion > 0 && !is_one_rigid_model(project)},
       {"CUTOUTS", std::ranges::any_of(project.subjects, has_cutouts)},
       {"HILLS", project.style.backdrop.hills > 0},
       {"PAINTINGS", is_relit(project)}});
}

}  // namespace

gl::Features frame_features(const Shot& shot, const Tile& tile) {
  const Project& project = shot.project;
  const bool is_white = project.light.color == Light{}.color && project.light.strength == Light{}.strength;
  gl::Features features =
      those_wanted({{"COLORED_LIGHTS", !is_white || std::ranges::any_of(project.more_lights, is_on)},
                    {"TILED", !tile.is_whole()},
                    {"PALETTE", project.style.shading.palette.image != nullptr},
                    {"TRANSPARENT", is_on_clear(shot)}});
  features.merge(has_relief(project) ? relief_features(project) : mesh_features(project));
  if (is_relit(project)) features.merge(blend_features(project));
  return features;
}

}  // namespace scumble
