#include "param/field_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>

#include "core/error.h"
#include "core/text.h"

namespace scumble {
namespace {

// A number, or one over another, as in 24000/1001.
std::optional<double> parse_fraction(std::string_view text) {
  const size_t bar = text.find('/');
  if (bar == std::string_view::npos) return parse_number(text);
  const std::optional<double> above = parse_number(text.substr(0, bar));
  const std::optional<double> below = parse_number(text.substr(bar + 1));
  return above && below && *below != 0 ? std::optional(*above / *below) : std::nullopt;
}

// Empty unless every piece between the commas is a number within the limits.
std::vector<float> parse_numbers(std::string_view text, const ParamInfo& info) {
  std::vector<float> numbers;
  for (const std::string_view piece : split(text, ',')) {
    const std::optional<double> number = parse_fraction(piece);
    if (!number || static_cast<float>(*number) < info.min || static_cast<float>(*number) > info.max) return {};
    numbers.push_back(static_cast<float>(*number));
  }
  return numbers;
}

bool parse(std::string_view text, const ParamInfo& /*info*/, bool* value) {
  const std::string word = to_lower(text);
  const bool on = word == "true" || word == "on" || word == "1";
  if (!on && word != "false" && word != "off" && word != "0") return false;
  *value = on;
  return true;
}

bool parse(std::string_view text, const ParamInfo& info, float* value) {
  const std::vector<float> numbers = parse_numbers(text, info);
  if (numbers.size() != 1) return false;
  *value = numbers[0];
  return true;
}

bool parse(std::string_view text, const ParamInfo& info, int* value) {
  float number = 0;
  if (!parse(text, info, &number) || number != std::floor(number)) return false;
  *value = static_cast<int>(number);
  return true;
}

bool parse(std::string_view text, const ParamInfo& info, Range* value) {
  const std::vector<float> numbers = parse_numbers(text, info);
  if (numbers.empty() || numbers.size() > 2) return false;
  const bool mirrored = numbers.size() == 1 && info.either_way;
  const Range range{mirrored ? 0 - numbers[0] : numbers[0], numbers.back()};
  if (range.from < info.min || range.from > info.max) return false;
  *value = range;
  return true;
}

bool parse(std::string_view text, const ParamInfo& info, glm::vec3* value) {
  const std::vector<float> numbers = parse_numbers(text, info);
  if (numbers.size() != 3) return false;
  *value = {numbers[0], numbers[1], numbers[2]};
  return true;
}

bool parse(std::string_view text, const ParamInfo& /*info*/, Color* value) {
  if (text.starts_with('#')) text.remove_prefix(1);
  const std::optional<uint32_t> rgb = parse_hex(text);
  if (text.size() != 6 || !rgb) return false;
  value->bytes = glm::u8vec3(*rgb >> 16U, *rgb >> 8U, *rgb);
  return true;
}

// Each stop is "PLACE:#rrggbb". Stops without a place are spread evenly.
bool parse(std::string_view text, const ParamInfo& /*info*/, Ramp* value) {
  constexpr ParamInfo kPlace{.max = 100};
  const std::vector<std::string_view> pieces = split(text, ',');
  if (pieces.empty() || pieces.size() > kMostRampStops) return false;
  std::vector<RampStop> stops;
  for (const std::string_view piece : pieces) {
    const std::vector<std::string_view> halves = split(piece, ':');
    RampStop stop{100 * static_cast<float>(stops.size()) / static_cast<float>(std::max<size_t>(pieces.size() - 1, 1))};
    if (halves.empty() || halves.size() > 2 || !parse(trim(halves.back()), kPlace, &stop.color)) return false;
    if (halves.size() == 2 && !parse(halves.front(), kPlace, &stop.place)) return false;
    stops.push_back(stop);
  }
  std::ranges::stable_sort(stops, {}, &RampStop::place);
  value->stops = std::move(stops);
  return true;
}

// Each point is "X:Y".
bool parse(std::string_view text, const ParamInfo& /*info*/, Polyline* value) {
  constexpr ParamInfo kShare{.max = 100};
  std::vector<glm::vec2> points;
  for (const std::string_view piece : split(text, ',')) {
    const std::vector<std::string_view> halves = split(piece, ':');
    glm::vec2& point = points.emplace_back();
    if (halves.size() != 2 || !parse(halves[0], kShare, &point.x) || !parse(halves[1], kShare, &point.y)) return false;
  }
  if (points.empty() || points.size() > kMostPolylinePoints) return false;
  std::ranges::stable_sort(points, {}, [](glm::vec2 point) { return point.x; });
  value->points = std::move(points);
  return true;
}

bool parse(std::string_view text, const ParamInfo& /*info*/, NameList* value) {
  value->text = text;
  return true;
}

bool parse(std::string_view text, const ParamInfo& /*info*/, ImageRef* value) {
  *value = {std::string(text)};
  return true;
}

bool parse(std::string_view text, const ParamInfo& info, ChoiceRef value) {
  const auto found = std::ranges::find(info.choices, to_lower(text));
  if (found == info.choices.end()) return false;
  *value.index = static_cast<unsigned char>(found - info.choices.begin());
  return true;
}

std::string color_text(Color color) {
  return fmt::format("#{:02x}{:02x}{:02x}", color.bytes.r, color.bytes.g, color.bytes.b);
}

std::string ramp_text(const Ramp& ramp) {
  std::vector<std::string> pieces;
  pieces.reserve(ramp.stops.size());
  for (const auto& [place, color] : ramp.stops) pieces.push_back(fmt::format("{}:{}", place, color_text(color)));
  return fmt::format("{}", fmt::join(pieces, ","));
}

std::string polyline_text(const Polyline& line) {
  std::string text;
  for (const glm::vec2 point : line.points) text += fmt::format("{}{}:{}", text.empty() ? "" : ",", point.x, point.y);
  return text;
}

}  // namespace

std::string value_text(const Field& field) {
  return std::visit(Overloaded{
                        [](auto* number) { return fmt::format("{}", *number); },
                        [](Range* range) { return fmt::format("{},{}", range->from, range->to); },
                        [](glm::vec3* v) { return fmt::format("{},{},{}", v->x, v->y, v->z); },
                        [](Color* color) { return color_text(*color); },
                        [](Ramp* ramp) { return ramp_text(*ramp); },
                        [](Polyline* line) { return polyline_text(*line); },
                        [](NameList* list) { return list->text; },
                        [](ImageRef* image) { return image->source; },
                        [&](ChoiceRef choice) { return std::string(field.info->choices[*choice.index]); },
                    },
                    field.value);
}

std::string accepted_text(const Field& field) {
  const ParamInfo& info = *field.info;
  const std::string limits(trim(fmt::format("{} to {} {}", info.min, info.max, info.unit)));
  return std::visit(
      Overloaded{
          [](bool*) -> std::string { return "true or false"; },
          [&](int*) { return "a whole number, " + limits; },
          [&](float*) { return std::string(limits); },
          [&](Range*) { return (info.either_way ? "FROM,TO or N for -N,N, each " : "FROM,TO, each ") + limits; },
          [&](glm::vec3*) { return "X,Y,Z, each " + limits; },
          [](Color*) -> std::string { return "#rrggbb"; },
          [](Ramp*) { return fmt::format("1 to {} of PLACE:#rrggbb, with places from 0 to 100", kMostRampStops); },
          [](Polyline*) { return fmt::format("1 to {} of X:Y, each from 0 to 100", kMostPolylinePoints); },
          [](NameList*) -> std::string { return "names, with commas between"; },
          [](ImageRef*) -> std::string { return "a picture"; },
          [&](ChoiceRef) { return fmt::format("one of {}", fmt::join(info.choices, ", ")); },
      },
      field.value);
}

void set_from_text(const Field& field, std::string_view text) {
  if (!std::visit([&](auto value) { return parse(text, *field.info, value); }, field.value)) {
    throw UsageError("{} cannot be \"{}\": it takes {}", field.path, text, accepted_text(field));
  }
}

}  // namespace scumble
