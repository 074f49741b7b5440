#include "editor/stroke_script.h"

#include <iomanip>
#include <sstream>

#include "core/error.h"
#include "core/text.h"
#include "editor/hand_queries.h"
#include "param/field_text.h"
#include "project/fields.h"
#include "project/new_layer.h"
#include "project/selection.h"

namespace scumble {

StrokeScript::StrokeScript(Project& project) : project_(project), layer_(main_layer(project.style)) {}

void StrokeScript::set(std::string_view name, std::string_view value) {
  std::vector<Layer>& layers = project_.style.layers;
  if (name == "layer") {
    layer_ = std::ranges::find(layers, value, &Layer::name) - layers.begin();
    if (layer_ < layers.size()) return;
    if (!lays_paint(tools_)) throw UsageError("there is no layer \"{}\"", value);
    check_layer_name(project_, std::string(value));
    layers.push_back(new_layer(project_, LayerKind::kPainted));
    layers.back().name = value;
  } else if (name == "frame") {
    constexpr ParamInfo kFrame{.name = "frame", .max = kMostFrames};
    set_from_text({"frame", &kFrame, &frame_, true}, value);
  } else if (name.starts_with("camera.")) {
    Project trial = project_;
    set_from_text(find_field(camera_group(trial).fields, name), value);
    view_[std::string(name)] = value;
  } else {
    set_from_text(find_field(tool_fields(tools_), "tool." + std::string(name)), value);
  }
}

// The pen is taken to move at an even pace.
PenSample StrokeScript::sample_of(std::string_view word, const std::vector<PenSample>& before) const {
  constexpr double kPace = 0.5;      // picture heights a second
  constexpr double kFarthest = 100;  // picture heights
  std::vector<double> numbers;
  const std::vector<std::string_view> pieces = split(word, ',');
  for (const std::string_view piece : pieces) {
    if (const std::optional<double> number = parse_number(piece)) numbers.push_back(*number);
  }
  const glm::dvec2 size = project_.output.size();
  const bool has_pressure = numbers.size() == 3 && numbers[2] >= 0 && numbers[2] <= 1;
  if (numbers.size() != pieces.size() || (numbers.size() != 2 && !has_pressure) ||
      std::hypot(numbers[0], numbers[1]) > kFarthest * size.y)
    throw UsageError(
        "\"{:.40}\" is neither NAME=VALUE, nor X,Y in pixels, nor X,Y,PRESSURE with a pressure from 0 to 1", word);
  PenSample sample{glm::dvec2(numbers[0] - size.x / 2, size.y / 2 - numbers[1]) / size.y};
  if (has_pressure) sample.pressure = numbers[2];
  if (!before.empty())
    sample.seconds = before.back().seconds + glm::distance(before.back().point, sample.point) / kPace;
  return sample;
}

void StrokeScript::run(std::string_view line) {
  std::vector<PenSample> samples;
  std::istringstream words{std::string(line)};
  for (std::string word; words >> std::quoted(word, '"', '\0') && !word.starts_with('#');) {
    if (const size_t equals = word.find('='); equals != std::string::npos) {
      set(std::string_view(word).substr(0, equals), std::string_view(word).substr(equals + 1));
    } else {
      samples.push_back(sample_of(word, samples));
    }
  }
  if (samples.empty()) return;
  load_brush(tools_);
  Shot shot{project_};
  if (!view_.empty()) set_camera_free(shot.project, keyed_at(project_, frame_).camera);
  for (const auto& [path, value] : view_) set_param(shot.project, path, value);
  shot = shot_at(shot, frame_);
  if (tools_.touch.tool == Tool::kEyedropper) {
    tools_.touch.color = color_under(shot, samples.back().point, cache_).value_or(tools_.touch.color);
    return;
  }
  Gesture gesture(project_, layer_, shot, tools_, 1 / static_cast<float>(project_.output.height), cache_);
  gesture.extend(samples, project_);
  gesture.finish(project_);
}

}  // namespace scumble
