#include "param/curve.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/error.h"

namespace scumble {
namespace {

// Calls `visit` with each number of the value that can blend, and stores what it leaves there.
template <class Visit>
void for_each_number(Value& value, Visit visit) {
  const auto rounded = [&]<class Whole>(Whole& whole) {
    auto number = static_cast<float>(whole);
    visit(number);
    whole = static_cast<Whole>(std::lround(number));
  };
  const auto each = [](auto& vector, const auto& take) {
    for (int k = 0; k < 3; ++k) take(vector[k]);
  };
  std::visit(Overloaded{
                 [](auto& /*does_not_blend*/) {},
                 [&](int& number) { rounded(number); },
                 [&](float& number) { visit(number); },
                 [&](Range& range) { visit(range.from), visit(range.to); },
                 [&](glm::vec3& vector) { each(vector, visit); },
                 [&](Color& color) { each(color.bytes, rounded); },
                 [&](Ramp& ramp) {
                   ramp.stops.resize(kMostRampStops, RampStop(ramp.stops.back()));
                   for (RampStop& stop : ramp.stops) visit(stop.place), each(stop.color.bytes, rounded);
                   ramp.stops.erase(std::ranges::unique(ramp.stops).begin(), ramp.stops.end());
                   std::ranges::stable_sort(ramp.stops, {}, &RampStop::place);
                 },
                 [&](Polyline& line) {
                   line.points.resize(kMostPolylinePoints, glm::vec2(line.points.back()));
                   for (glm::vec2& point : line.points) visit(point.x), visit(point.y);
                   line.points.erase(std::ranges::unique(line.points).begin(), line.points.end());
                   std::ranges::stable_sort(line.points, {}, [](glm::vec2 point) { return point.x; });
                 },
             },
             value);
}

std::vector<double> numbers_of(Value value) {
  std::vector<double> numbers;
  for_each_number(value, [&](float& number) { numbers.push_back(number); });
  return numbers;
}

// The slope at a key between two others: the harmonic mean, with which a cubic cannot overshoot.
double slope_between(double before, double after) {
  return before * after > 0 ? 2 * before * after / (before + after) : 0;
}

// The second and third of four keys are the ends of the span. An end that has no neighbour is given twice.
double blend(std::array<double, 4> values, std::array<double, 4> times, Ease ease, double t) {
  const auto slope = [&](int k) {
    return times[k + 1] > times[k] ? (values[k + 1] - values[k]) / (times[k + 1] - times[k]) : 0;
  };
  const double even = std::lerp(values[1], values[2], t * t * (3 - 2 * t));
  switch (ease) {
    case Ease::kLinear: return std::lerp(values[1], values[2], t);
    case Ease::kIn: return std::lerp(values[1], values[2], t * t);
    case Ease::kOut: return std::lerp(values[1], values[2], t * (2 - t));
    case Ease::kInOut: return even;
    case Ease::kHold: return values[1];
    case Ease::kSmooth: break;
  }
  return even + (times[2] - times[1]) * t * (1 - t) *
                    ((1 - t) * slope_between(slope(0), slope(1)) - t * slope_between(slope(1), slope(2)));
}

// Angles take the short way round, and sizes and distances change by an even factor.
double blend_on_scale(std::array<double, 4> values, std::array<double, 4> times, Ease ease, double t,
                      const ParamInfo& info) {
  if (info.wraps) {
    for (int k = 1; k < 4; ++k) values[k] = values[k - 1] + std::remainder(values[k] - values[k - 1], 360.0);
    return std::remainder(blend(values, times, ease, t), 360.0);
  }
  if (!info.logarithmic || std::ranges::min(values) <= 0) return blend(values, times, ease, t);
  const auto [least, most] = std::ranges::minmax(values);
  for (double& value : values) value = std::log(value);
  return std::clamp(std::exp(blend(values, times, ease, t)), least, most);
}

constexpr double kRounding = 1e-4;  // of a time that was typed, such as 0.6667

double short_of_cuts(const std::vector<Key>& keys, double from, double to) {
  const bool blends = !numbers_of(keys.front().value).empty();
  for (size_t i = 1; i < keys.size(); ++i) {
    if (blends && keys[i - 1].ease != Ease::kHold) continue;
    const double cut = keys[i].seconds;
    to = cut <= from + kRounding ? std::max(to, cut) : std::min(to, cut - 2 * kRounding);
  }
  return to;
}

}  // namespace

Value value_of(const ValueRef& reference) {
  return std::visit(Overloaded{[](auto* value) { return Value(*value); },
                               [](ChoiceRef choice) { return Value(Choice{*choice.index}); }},
                    reference);
}

ValueRef reference_to(Value& value) {
  return std::visit(Overloaded{[](auto& held) { return ValueRef(&held); },
                               [](Choice& choice) { return ValueRef(ChoiceRef{&choice.index}); }},
                    value);
}

void assign(const ValueRef& reference, const Value& value) {
  std::visit(Overloaded{[&]<class Type>(Type* target) { *target = std::get<Type>(value); },
                        [&](ChoiceRef choice) { *choice.index = std::get<Choice>(value).index; }},
             reference);
}

Ease ease_named(std::string_view name) {
  const auto* found = std::ranges::find(kEaseNames, name);
  if (found == kEaseNames.end())
    throw UsageError("there is no easing \"{}\"; there are {}", name, fmt::join(kEaseNames, ", "));
  return static_cast<Ease>(found - kEaseNames.begin());
}

void Curve::set(Key key) {
  remove(key.seconds);
  const auto after = std::ranges::upper_bound(keys, key.seconds, {}, &Key::seconds);
  keys.insert(after, std::move(key));
}

const Key* Curve::key_at(double seconds) const {
  const auto found = std::ranges::upper_bound(keys, seconds - kSameMoment, {}, &Key::seconds);
  return found != keys.end() && found->seconds < seconds + kSameMoment ? &*found : nullptr;
}

void Curve::remove(double seconds) {
  if (const Key* key = key_at(seconds)) keys.erase(keys.begin() + (key - keys.data()));
}

Value Curve::at(double seconds, const ParamInfo& info, double lag) const {
  if (lag != 0) seconds = short_of_cuts(keys, seconds, seconds + lag);
  const auto next = std::ranges::upper_bound(keys, seconds + kRounding, {}, &Key::seconds) - keys.begin();
  if (next == 0) return keys.front().value;
  const Key& from = keys[next - 1];
  if (next == std::ssize(keys) || seconds < from.seconds + kRounding) return from.value;

  std::array<double, 4> times{};
  std::array<std::vector<double>, 4> numbers;
  for (int k = 0; k < 4; ++k) {
    const Key& key = keys[std::clamp<ptrdiff_t>(next - 2 + k, 0, std::ssize(keys) - 1)];
    times[k] = key.seconds;
    numbers[k] = numbers_of(key.value);
  }
  if (next >= 2 && keys[next - 2].ease == Ease::kHold) times[0] = times[1];  // a cut lends no speed
  if (keys[next].ease == Ease::kHold) times[3] = times[2];

  const double t = (seconds - times[1]) / (times[2] - times[1]);
  Value value = from.value;
  size_t i = 0;
  for_each_number(value, [&](float& number) {
    const std::array values{numbers[0][i], numbers[1][i], numbers[2][i], numbers[3][i]};
    number = static_cast<float>(blend_on_scale(values, times, from.ease, t, info));
    ++i;
  });
  return value;
}

// Two-point Gauss quadrature between keys, which is exact for a cubic.
double Curve::integral(double seconds, const ParamInfo& info) const {
  constexpr double kNode = 0.21132486540518713;
  double sum = 0;
  double start = 0;
  for (size_t next = 0; next <= keys.size() && start != seconds; ++next) {
    const double end = next < keys.size() ? std::min(keys[next].seconds, seconds) : seconds;
    for (const double share : {kNode, 1 - kNode})
      sum += (end - start) / 2 * std::get<float>(at(std::lerp(start, end, share), info));
    start = end;
  }
  return sum;
}

}  // namespace scumble
