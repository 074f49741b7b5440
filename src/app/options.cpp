#include "app/options.h"

#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/gtx/component_wise.hpp>

#include <algorithm>
#include <cmath>

#include "core/error.h"
#include "core/text.h"
#include "io/open_file.h"
#include "io/project_file.h"
#include "io/project_images.h"
#include "project/camera.h"
#include "project/fields.h"
#include "project/selection.h"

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

// Most options are short names for parameters.
void apply_shorthands(const Options& options, Project& project) {
  const auto set = [&](std::string_view path, const std::string& text) {
    if (!text.empty()) set_param(project, path, text);
  };
  set("output.fps", options.fps);
  set("output.frames", options.frames);
  set("output.turntable", options.turntable);
  set("camera.fov", options.fov);
  if (!options.frames.empty() && project.output.frames == 0) throw UsageError("--frames takes 1 or more");
  if (!options.turntable.empty()) project.spin = {};
  if (options.transparent) project.output.transparent = true;
  if (!options.size.empty()) {
    const std::vector<double> sides = parse_list("--size", to_lower(options.size), 'x', "WIDTHxHEIGHT");
    set("output.width", fmt::format("{}", sides[0]));
    set("output.height", fmt::format("{}", sides[1]));
  }
  if (!options.light.empty()) {
    const glm::dvec3 direction = parse_point("--light", options.light);
    if (direction == glm::dvec3(0)) throw UsageError("--light takes a direction, and 0,0,0 is none");
    project.light.direction = direction / std::max(1.0, glm::compMax(glm::abs(direction)));
  }
}

void aim_camera(const Options& options, Project& project) {
  if ((options.eye.empty() && options.target.empty()) || !project.subject.model) return;
  const Mesh& mesh = project.subject.model->mesh;
  look_at(
      project.camera,
      options.eye.empty() ? eye_position(framed_camera(project)) : mesh.from_file(parse_point("--eye", options.eye)),
      options.target.empty() ? project.camera.pivot : mesh.from_file(parse_point("--target", options.target)));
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

}  // namespace

Shot open_with_options(const Options& options) {
  Project project = blank_project();
  if (!options.file.empty()) project = open_file(options.file, project);
  if (!options.style.empty()) project.style = read_style(options.style);
  for (const std::string_view setting : options.settings) {
    const size_t equals = setting.find('=');
    if (equals == std::string_view::npos) throw UsageError("--set takes PATH=VALUE, not \"{}\"", setting);
    set_param(project, setting.substr(0, equals), setting.substr(equals + 1));
  }
  apply_shorthands(options, project);
  aim_camera(options, project);
  load_images(project);
  return {project, 0, chosen_view(options), chosen_layer(options, project.style)};
}

std::pair<int, int> frame_range(const Options& options, const Output& output) {
  const int last = clip_length(output) - 1;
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
