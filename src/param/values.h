#pragma once

#include <glm/common.hpp>
#include <glm/ext/vector_uint3_sized.hpp>
#include <glm/vec3.hpp>

#include <memory>
#include <string>
#include <vector>

#include "core/brush.h"
#include "core/heights.h"

namespace scumble {

inline constexpr float kPercent = 0.01F;

// `from` may lie above `to`, which turns a mapping round.
struct Range {
  float from = 0;
  float to = 0;
  bool operator==(const Range&) const = default;
};

// sRGB, in the eight bits that its "#rrggbb" form holds.
struct Color {
  glm::u8vec3 bytes{0};
  static Color from_unit(glm::vec3 unit) { return {glm::clamp(unit, 0.0F, 1.0F) * 255.0F + 0.5F}; }
  glm::vec3 unit() const { return glm::vec3(bytes) / 255.0F; }
  bool operator==(const Color&) const = default;
};

struct RampStop {
  float place = 0;  // percent
  Color color;
  bool operator==(const RampStop&) const = default;
};

inline constexpr size_t kMostRampStops = 8;

// Colours that blend from one to the next. There is at least one stop, and their places never fall.
struct Ramp {
  std::vector<RampStop> stops{{}};
  Color at(float place) const;
  bool operator==(const Ramp&) const = default;
};

inline constexpr size_t kMostPolylinePoints = 8;

// Straight lines through points, which are in percent both ways. There is at least one, and their x never falls.
struct Polyline {
  std::vector<glm::vec2> points{glm::vec2(0)};
  float at(float x) const;
  bool operator==(const Polyline&) const = default;
};

// Names, such as those of a model's objects, with commas between. `*` and `?` are wildcards.
struct NameList {
  std::string text;
  std::vector<std::string> names() const;
  bool matches(const std::string& name) const;
  bool operator==(const NameList&) const = default;
};

// A picture that the user chose. `source` is a built-in name or a path, or empty for none.
// load_images() reads it into `brush` if it is one, and otherwise into `image`. A depth map has `heights` as well.
struct ImageRef {
  std::string source;
  std::shared_ptr<const Image> image;
  std::shared_ptr<const Brush> brush;
  bool is_missing = false;  // then a brush has a stand-in, and any other picture has none
  std::shared_ptr<const Heights> heights;
  bool operator==(const ImageRef&) const = default;
};

}  // namespace scumble
