#include "app/options.h"

#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/gtx/component_wise.hpp>

#include <algorithm>
#include <cmath>

#include "core/error.h"
#include "core/text.h"
#include "editor/keying.h"
#include "editor/stroke_script.h"
#include "geometry/proxies.h"
#include "io/files.h"
#include "io/image_file.h"
#include "io/model_file.h"
#include "io/open_file.h"
#include "io/project_file.h"
#include "io/project_images.h"
#include "io/project_needs.h"
#include "io/relief_files.h"
#include "project/camera.h"
#include "project/cast.h"
#include "project/fields.h"
#include "project/keys.h"
#include "project/paintings.h"
#include "project/relief.h"
#include "project/selection.h"
#include "project/typed_settings.h"

namespace scumble {
namespace {

std::vector<double> parse_list(std::string_view option, std::string_view text, char separator, std::string_view form) {
  std::vector<double> numbers;
  const std::vector<std::string_view> pieces = split(text, separator);
  for (const std::string_view piece : pieces) {
    if (const std::optional<double> number = parse_number(piece)) numbers.push_back(*number);
  }
  if (numbers.size() != pieces.size() || pieces.size() != split(form, separator).size()) {
    throw UsageError("{} takes {}, not \"{}\"", option, form, text);
  }
  return numbers;
}

glm::dvec3 parse_point(std::string_view option, std::string_view text) {
  const std::vector<double> numbers = parse_list(option, text, ',', "X,Y,Z");
  return {numbers[0], numbers[1], numbers[2]};
}

void draw_strokes(const Options& options, Project& project) {
  if (project.subjects.empty()) throw UsageError("strokes need a model to lie on");
  StrokeScript script(project);
  for (const std::string& file : options.stroke_files) {
    const std::string text = read_text_file(file);
    for (size_t number = 1; const std::string_view line : split(text, '\n')) {
      try {
        script.run(line);
      } catch (const Error& error) {
        throw Error("{}:{}: {}", file, number, error.what());
      }
      ++number;
    }
  }
  for (const std::string& line : options.strokes) script.run(line);
}

// Most options are short names for parameters.
void apply_shorthands(const Options& options, Project& project) {
  const auto set = [&](std::string_view path, const std::string& text) {
    if (!text.empty()) set_outright(project, path, text);
  };
  set("output.fps", options.fps);
  set("output.frames", options.frames);
  set("output.turntable", options.turntable);
  set("output.turn", options.turn);
  set("output.passes", options.passes);
  set("output.bits", options.bits);
  set("output.supersample", options.supersample);
  set("output.shutter", options.shutter);
  set("hold.pose", options.hold);
  set("camera.from", options.camera);
  set("camera.fov", options.fov);
  if (!project.subjects.empty()) {
    set(subject_path(project.subjects.front()) + ".clip", options.clip);
    set(subject_path(project.subjects.front()) + ".speed", options.speed);
  }
  if (!options.frames.empty() && project.output.frames == 0) throw UsageError("--frames takes 1 or more");
  if (!options.turntable.empty()) stop_spin(project);
  if (options.transparent) project.output.transparent = true;
  if (!options.size.empty()) {
    const std::vector<double> sides = parse_list("--size", to_lower(options.size), 'x', "WIDTHxHEIGHT");
    set("output.width", fmt::format("{}", sides[0]));
    set("output.height", fmt::format("{}", sides[1]));
  }
  if (!options.light.empty()) {
    const glm::dvec3 direction = parse_point("--light", options.light);
    if (direction == glm::dvec3(0)) throw UsageError("--light takes a direction, and 0,0,0 is none");
    project.keys.erase("light.direction");
    project.light.direction = direction / std::max(1.0, glm::compMax(glm::abs(direction)));
  }
}

void aim_camera(const Options& options, Project& project) {
  if (has_relief(project) && !(options.eye + options.target + options.fov).empty())
    throw UsageError("a relief is seen square on; pan and zoom with camera.pivot and camera.distance");
  if ((options.eye.empty() && options.target.empty()) || project.subjects.empty()) return;
  const Mesh& mesh = project.subjects.front().model->mesh;

  project.camera.from = {};
  for (const std::string_view path : kCameraPaths) {
    if (path != "camera.fov" && path != "camera.roll") project.keys.erase(std::string(path));
  }
  look_at(
      project.camera,
      options.eye.empty() ? eye_position(framed_camera(project)) : mesh.from_file(parse_point("--eye", options.eye)),
      options.target.empty() ? (project.camera.pivot == glm::vec3(0) ? stage_of(project).center : project.camera.pivot)
                             : mesh.from_file(parse_point("--target", options.target)));
}

View chosen_view(const Options& options) {
  if (options.view.empty()) return options.plain ? View::kPlain : View::kPainting;
  const auto* found = std::ranges::find(kViewNames, options.view);
  if (found == kViewNames.end()) throw UsageError("--view takes one of {}", fmt::join(kViewNames, ", "));
  return static_cast<View>(found - kViewNames.begin());
}

size_t chosen_layer(const Options& options, const Style& style) {
  const std::vector<Layer>& layers = style.layers;
  if (options.layer.empty()) return main_layer(style);
  const auto found = std::ranges::find(layers, options.layer, &Layer::name);
  if (found == layers.end()) throw UsageError("there is no layer \"{}\"", options.layer);
  return found - layers.begin();
}

void take_pictures(const Options& options, Project& project) {
  if (!has_relief(project) && !(options.normals.empty() && options.height.empty()))
    throw UsageError("--normals and --height stand in place of a model; give them or FILE, not both");
  if (options.paintings.size() > kMostPaintings) throw UsageError("--shade takes at most {} paintings", kMostPaintings);
  if (!options.normals.empty()) set_outright(project, "relief.normals", options.normals);
  if (!options.height.empty()) set_outright(project, "relief.height", options.height);
  if (has_picture_ending(options.file) && !project.paintings.empty() && !options.paintings.empty())
    throw UsageError("{} is a painting too; give them all after --shade, from dark to lit", options.file);
  if (const auto model = std::ranges::find_if(options.paintings, has_model_ending); model != options.paintings.end())
    throw UsageError("--shade takes every name that follows it; put {} before it", *model);
  if (!options.paintings.empty()) project.paintings.clear();
  for (const std::string& painting : options.paintings) project.paintings.push_back({painting});
}

Project open_subject(const Options& options, Faults* faults) {
  Project project = blank_project();
  Faults forgiven;  // the model that is replaced need not be there
  if (names_a_subject(options)) {
    project = open_file(options.file.empty() ? kReliefSheet : options.file, project,
                        options.revised.empty() ? faults : &forgiven);
  }
  // Someone who places the eye knows the file's axes, and gets no guess at which is up.
  if (has_model_ending(options.file) && !options.eye.empty()) project.camera.up = UpAxis::kY;
  take_pictures(options, project);
  if (has_relief(project) && ending_of(options.file) != kProjectEnding) {
    load_images(project, faults);
    size_output_to_relief(project);
  }
  return project;
}

}  // namespace

bool names_a_subject(const Options& options) {
  return !options.file.empty() || !options.normals.empty() || !options.height.empty() || !options.paintings.empty();
}

Shot open_with_options(const Options& options, Faults* faults) {
  Project project = open_subject(options, faults);
  if (!options.revised.empty()) {
    if (project.subjects.empty()) throw UsageError("--model needs a project whose model it replaces");
    revise_subject(project, project.subjects.front().name, load_subject(options.revised));
    if (faults == nullptr) refuse_missing(project);
  }
  for (const std::string& file : options.added) add_subject(project, load_subject(file));
  if (!options.style.empty()) {
    project.style = restyled(project.style, project.handwork, read_style(options.style));
    fit_style_to_models(project);
  }
  drop_stray_keys(project);
  // A layer that the strokes add can be set too, once it is there.
  const bool draws = !options.strokes.empty() || !options.stroke_files.empty();
  std::vector<std::string_view> later;
  for (const std::string_view setting : options.settings) {
    const auto is_its = [&](const Layer& layer) { return setting.starts_with(layer_path(layer) + "."); };
    if (draws && setting.starts_with("layers.") && std::ranges::none_of(project.style.layers, is_its)) {
      later.push_back(setting);
    } else {
      apply_setting(project, setting);
    }
  }
  apply_shorthands(options, project);
  aim_camera(options, project);
  if (draws && has_relief(project)) load_images(project, faults);
  if (draws) draw_strokes(options, project);
  for (const std::string_view setting : later) apply_setting(project, setting);
  for (const std::string& key : options.keys) add_typed_key(project, key);
  if (options.there_and_back) {
    go_there_and_back(project);
    if (!options.frames.empty()) set_outright(project, "output.frames", options.frames);
  }
  load_images(project, faults);
  return {project, 0, chosen_view(options), chosen_layer(options, project.style)};
}

std::pair<int, int> frame_range(const Options& options, const Project& project) {
  const int last = clip_length(project) - 1;
  if (options.range.empty()) return {0, last};
  const std::pair<int, int> range = parse_range(options.range);
  if (range.second > last) {
    throw UsageError("--range {} is not a part of the clip, whose frames are 0-{}", options.range, last);
  }
  return range;
}

std::pair<int, int> parse_range(std::string_view text) {
  const std::vector<double> ends = parse_list("--range", text, '-', "FIRST-LAST");
  if (ends[0] > ends[1] || ends[1] > 1e9 || ends[0] != std::floor(ends[0]) || ends[1] != std::floor(ends[1])) {
    throw UsageError("--range takes the numbers of two frames, the lower first, not \"{}\"", text);
  }
  return {static_cast<int>(ends[0]), static_cast<int>(ends[1])};
}

}  // namespace scumble
