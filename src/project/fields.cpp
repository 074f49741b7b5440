#include "project/fields.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/error.h"
#include "param/field_text.h"
#include "project/paintings.h"
#include "project/relief.h"

namespace scumble {
namespace {

size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    size_t diagonal = row[0]++;
    for (size_t j = 0; j < b.size(); ++j) {
      const size_t cost = std::min({row[j] + 1, row[j + 1] + 1, diagonal + (letter == b[j] ? 0 : 1)});
      diagonal = std::exchange(row[j + 1], cost);
    }
  }
  return row.back();
}

// These depend on the rest of the layer, which their own tables cannot see.
bool is_idle(const Layer& layer, std::string_view name) {
  const bool has_texture = is_hatching(layer) && is_textured(layer.hatch);
  const bool is_halftone = is_hatching(layer) && layer.hatch.pattern == HatchPattern::kHalftone;
  const bool is_bare_envelope = is_outline(layer) && !finds_lines(layer.outline);
  if (name == "mask.inside" || name == "jitter.facets") return !paints_model(layer);
  if (name == "wash.dilute") return !has_strokes(layer);
  if (name == "seed") return is_halftone;
  if (name == "ink.width") return has_texture || is_bare_envelope;
  if (name == "ink.pressure") return has_texture || is_halftone;
  if (name == "ink.softness") return has_texture;
  if (name == "ink.fade") return is_bare_envelope;
  if (name == "hatch.follow") return layer.on == Bodies::kGround;
  return name == "hatch.angle" && !is_halftone && layer.hatch.mode == HatchMode::kContour && layer.on == Bodies::kModel;
}

// A relief has no surroundings, is shaded by its paintings, and is seen square on.
bool is_idle_on_relief(const Project& project, std::string_view path) {
  constexpr std::array kGroups{"shading."sv, "backdrop."sv, "ground."sv, "spin."sv, "camera."sv, "models."sv};
  constexpr std::array kKept{"shading.palette"sv, "camera.roll"sv, "camera.distance"sv, "camera.pivot"sv};
  const auto is_start = [&](std::string_view start) { return path.starts_with(start); };
  if (path == "shading.bare") return !project.paintings.empty() || is_map(project.relief);
  if (path == "output.turn" || (is_start("light") && path.ends_with(".fixed"))) return true;
  return std::ranges::any_of(kGroups, is_start) && std::ranges::none_of(kKept, is_start);
}

bool is_idle(const Project& project, std::string_view path) {
  const auto is_empty = [](const ImageRef& painting) { return painting.source.empty(); };
  const bool has_made = project.paintings.size() < 2 || std::ranges::any_of(project.paintings, is_empty);
  if (path.starts_with("relight.") && !is_relit(project)) return true;
  if (path == "relight.shade" || path == "relight.glow") return !has_made;
  if (path == "relight.bands") return project.paintings.size() > 1;
  if (path == "relight.band_softness") return project.relight.basis != Basis::kStepped;
  if (path == "relief.fade") return project.paintings.size() != 1;
  return has_relief(project) && is_idle_on_relief(project, path);
}

}  // namespace

void mark_idle_fields(const Project& project, std::vector<FieldGroup>& groups) {
  for (FieldGroup& group : groups) {
    for (Field& field : group.fields) field.applies = field.applies && !is_idle(project, field.path);
  }
}

std::string layer_path(const Layer& layer) { return "layers." + layer.name; }
std::string subject_path(const Subject& subject) { return "models." + subject.name; }

const Subject* subject_of(const Project& project, std::string_view path) {
  const auto found = std::ranges::find(project.subjects, path.substr(0, path.rfind('.')), subject_path);
  return found == project.subjects.end() ? nullptr : &*found;
}

std::vector<FieldGroup> layer_groups(Layer& layer) {
  const std::string path = layer_path(layer);
  const auto only_if = [](bool applies, FieldGroup group) {
    for (Field& field : group.fields) field.applies = field.applies && applies;
    return group;
  };
  const bool strokes = has_strokes(layer);
  std::vector<FieldGroup> groups{
      bind_group("Layer", path, layer, kLayerParams),
      only_if(is_hatching(layer), bind_group("Hatching", path + ".hatch", layer.hatch, kHatchParams)),
      only_if(is_outline(layer), bind_group("Outline", path + ".outline", layer.outline, kOutlineParams)),
      only_if(is_drawing(layer), bind_group("Ink", path + ".ink", layer.ink, kInkParams)),
      only_if(is_painted(layer), bind_group("Hand strokes", path + ".hand", layer.hand, kHandParams)),
      bind_group("Strokes", path, layer, kMarkParams),
      only_if(strokes, bind_group("Strokes", path, layer, kStrokeParams)),
      bind_group("Strokes", path, layer, kSeedParams),
      only_if(strokes, bind_group("Orientation", path + ".orientation", layer.orientation, kOrientationParams)),
      only_if(strokes, bind_group("Size", path + ".size", layer.size, kStrokeSizeParams)),
      only_if(strokes, bind_group("Jitter", path + ".jitter", layer.jitter, kJitterParams)),
      only_if(strokes || is_painted(layer), bind_group("Paint", path + ".paint", layer.paint, kPaintParams)),
      bind_group("Paint", path + ".paint", layer.paint, kDrynessParams),
      only_if(layer.blend == Blend::kGlaze, bind_group("Wash", path + ".wash", layer.wash, kWashParams)),
      only_if(!is_drawing(layer) || layer.ink.local > 0,
              bind_group("Colour", path + ".color", layer.color, kRecolorParams)),
      only_if(!is_painted(layer), bind_group("Mask", path + ".mask", layer.mask, kMaskParams)),
      only_if(paints_model(layer), bind_group("Mask", path + ".mask", layer.mask, kPaintedMaskParams)),
      only_if(strokes, bind_group("Mask", path + ".mask", layer.mask, kStrokeMaskParams)),
      only_if(strokes && paints_model(layer),
              bind_group("Reference pictures", path + ".reference", layer.reference, kReferencesParams))};
  for (FieldGroup& group : groups) {
    for (Field& field : group.fields)
      field.applies = field.applies && !is_idle(layer, field.path.substr(path.size() + 1));
  }
  return groups;
}

std::vector<FieldGroup> style_groups(Style& style) {
  return {bind_group("Overall", "overall", style.overall, kOverallParams),
          bind_group("Edges", "edges", style.edges, kEdgesParams),
          bind_group("Shading", "shading", style.shading, kShadingParams),
          bind_group("Backdrop", "backdrop", style.backdrop, kBackdropParams),
          bind_group("Ground", "ground", style.ground, kGroundParams),
          bind_group("Canvas", "canvas", style.canvas, kCanvasParams)};
}

FieldGroup subject_group(Subject& subject) {
  return bind_group("Model", subject_path(subject), subject, kSubjectParams);
}
FieldGroup spin_group(Project& project) { return bind_group("Spin", "spin", project.spin, kSpinParams); }
FieldGroup camera_group(Project& project) { return bind_group("Camera", "camera", project.camera, kCameraParams); }
FieldGroup output_group(Project& project) { return bind_group("Output", "output", project.output, kOutputParams); }
FieldGroup hold_group(Project& project) { return bind_group("Hold", "hold", project.hold, kHoldParams); }

std::vector<FieldGroup> scene_groups(Project& project) {
  constexpr std::array kLightTitles{"Light"sv, "Light 2"sv, "Light 3"sv, "Light 4"sv};
  std::vector<FieldGroup> groups{spin_group(project)};
  for (size_t i = 0; i < kLightPaths.size(); ++i)
    groups.push_back(
        bind_group(kLightTitles.at(i), std::string(kLightPaths.at(i)), light_of(project, i), kLightParams));
  groups.insert(groups.end(), {bind_group("Focus", "focus", project.focus, kFocusParams), camera_group(project),
                               hold_group(project), output_group(project)});
  return groups;
}

FieldGroup relief_slots(Relief& relief) { return bind_group("Pictures", "relief", relief, kReliefSlots); }

std::vector<FieldGroup> relighting_groups(Project& project) {
  std::vector<FieldGroup> groups{bind_group("Blend", "relight", project.relight, kRelightParams)};
  if (!has_relief(project)) return groups;
  groups.insert(groups.end(),
                {relief_slots(project.relief), bind_group("Shape", "relief", project.relief, kReliefShapeParams),
                 bind_group("Map", "relief", project.relief, kReliefMapParams),
                 bind_group("Glass and water", "relief", project.relief, kReliefGlassParams)});
  return groups;
}

Field painting_field(Project& project, size_t slot) {
  static constexpr ParamInfo kInfo{.name = "painting"};
  return {painting_slot_name(project, slot), &kInfo, &project.paintings.at(slot), true};
}

Field hand_brush_field(ImageRef& brush) {
  static constexpr ParamInfo kInfo{.name = "brush of hand strokes", .role = ImageRole::kBrush};
  return {"hand_brushes", &kInfo, &brush, true};
}

std::string slot_name(const Field& field) {
  if (field.path.starts_with("relief.")) return fmt::format("the {} slot", field.info->name);
  return field.info->name == "painting" ? fmt::format("the {} slot", field.path) : "";
}

std::vector<Field> flatten(const std::vector<FieldGroup>& groups) {
  std::vector<Field> fields;
  for (const FieldGroup& group : groups) fields.insert(fields.end(), group.fields.begin(), group.fields.end());
  return fields;
}

std::vector<Field> all_fields(Project& project) {
  std::vector<FieldGroup> groups;
  const auto add = [&](std::vector<FieldGroup> more) { std::ranges::move(more, std::back_inserter(groups)); };
  for (Layer& layer : project.style.layers) add(layer_groups(layer));
  add(style_groups(project.style));
  for (Subject& subject : project.subjects) add({subject_group(subject)});
  add(relighting_groups(project));
  add(scene_groups(project));
  return flatten(groups);
}

const Field& find_field(const std::vector<Field>& fields, std::string_view path) {
  const auto found = std::ranges::find(fields, path, &Field::path);
  if (found != fields.end()) return *found;
  const auto nearest =
      std::ranges::min_element(fields, {}, [&](const Field& field) { return edit_distance(field.path, path); });
  throw UsageError("there is no parameter \"{}\"; the nearest is {}", path, nearest->path);
}

void set_param(Project& project, std::string_view path, std::string_view text) {
  set_from_text(find_field(all_fields(project), path), text);
}

}  // namespace scumble
