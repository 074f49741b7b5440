#pragma once

#include <array>

#include "param/param.h"

namespace scumble {

struct Choice {
  unsigned char index;
  bool operator==(const Choice&) const = default;
};

// A copy of what a ValueRef points at.
using Value = std::variant<bool, int, float, Range, glm::vec3, Color, Ramp, Polyline, NameList, ImageRef, Choice>;

Value value_of(const ValueRef& reference);
ValueRef reference_to(Value& value);

// Both must be of one type.
void assign(const ValueRef& reference, const Value& value);

// How a value goes from one key to the next. `smooth` flows through keys, and never overshoots one.
enum class Ease : uint8_t { kSmooth, kLinear, kIn, kOut, kInOut, kHold };
inline constexpr std::array<std::string_view, 6> kEaseNames{"smooth", "linear", "in", "out", "in-out", "hold"};

// Throws UsageError if there is none of that name.
Ease ease_named(std::string_view name);

struct Key {
  double seconds;
  Value value;
  Ease ease = Ease::kSmooth;
  bool operator==(const Key&) const = default;
};

// Keys that are nearer in time than this are one. It is under half a frame at any rate.
inline constexpr double kSameMoment = 0.002;

// One parameter through time. Before its first key and after its last, it holds. Numbers and colours blend, and
// anything else changes at a key.
struct Curve {
  std::vector<Key> keys;  // in order of time; at least one when it is evaluated

  // Replaces any key at that moment.
  void set(Key key);
  const Key* key_at(double seconds) const;
  void remove(double seconds);

  // A `lag` looks a little earlier or later, as motion blur does, but never across a cut.
  Value at(double seconds, const ParamInfo& info, double lag = 0) const;

  // Of a float, from 0 on.
  double integral(double seconds, const ParamInfo& info) const;

  bool operator==(const Curve&) const = default;
};

}  // namespace scumble
