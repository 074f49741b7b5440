#pragma once

#include <glm/common.hpp>
#include <glm/gtc/constants.hpp>

#include <cmath>
#include <functional>
#include <string_view>
#include <vector>

#include "core/random.h"
#include "generators.h"

namespace scumble {

struct Paint {
  float cover = 0;
  float height = 0;  // 0 is the canvas, 0.5 the body of an oil stroke, and 1 its tallest ridge
};

// x runs from 0 where the stroke lands to 1 at its tail, and y from -1 to 1 across it. A mark may stray a little
// beyond these, since it is fitted to its cell afterwards.
using Mark = std::function<Paint(float x, float y)>;

// Pictures are seeded by name, so that adding one changes no other.
inline uint64_t seed_of(std::string_view name) {
  uint64_t seed = 0;
  for (const char letter : name) seed = Random(seed + static_cast<uint8_t>(letter)).bits();
  return seed;
}

// The chances of one variant of a brush.
class Dice {
 public:
  static constexpr int kVariants = 8;

  Dice(uint64_t seed, int variant) : shared_(seed), own_(Random(seed + 1 + variant).bits()), variant_(variant) {}

  // Each variant gets another eighth of the range, so that they differ more than luck would have them. All must ask
  // for their traits in the same order.
  float trait(float low, float high) {
    int place = variant_;
    for (int last = kVariants - 1; last > 0; --last) {
      const int other = static_cast<int>(shared_.bits() % (last + 1));
      if (place == last || place == other) place = last + other - place;
    }
    return glm::mix(low, high, (static_cast<float>(place) + own_.unit()) / kVariants);
  }

  float between(float low, float high) { return own_.between(low, high); }
  float strand() { return own_.between(0, 30); }  // for noise()

 private:
  Random shared_;
  Random own_;
  int variant_;
};

struct BrushRecipe {
  std::string_view name;
  Mark (*make)(Dice&);
};

std::vector<BrushRecipe> oil_brushes();
std::vector<BrushRecipe> thin_brushes();
std::vector<BrushRecipe> drawing_brushes();

// Repeats every 1 in x and in y. Its level and contrast are set afterwards.
struct SheetRecipe {
  std::string_view name;
  float (*height)(float x, float y);
};

std::vector<SheetRecipe> sheets();

inline uint8_t level(float value) { return static_cast<uint8_t>(std::lround(255 * glm::clamp(value, 0.0F, 1.0F))); }

inline float square(float x) { return x * x; }

// 0 outside, and 1 once `depth` inside is past `softness`.
inline float inside(float depth, float softness) { return glm::smoothstep(0.0F, softness, depth); }

inline float bump(float distance, float radius) { return std::exp(-square(distance / radius)); }

// How far inside two edges that meet in a corner of that radius.
inline float corner(float a, float b, float radius) {
  return radius - std::hypot(glm::max(radius - a, 0.0F), glm::max(radius - b, 0.0F)) +
         glm::max(glm::min(a, b) - radius, 0.0F);
}

// Noise with two finer ones on top: a torn edge, or a grain.
inline float rough(float x, float y, float strand) {
  return 0.75F * noise(x, y, strand) + 0.42F * noise(2.1F * x, 2.1F * y, strand + 0.3F) +
         0.22F * noise(4.3F * x, 4.3F * y, strand + 0.6F);
}

// A bow and an S, since no hand draws straight.
struct Sway {
  Sway(Dice& dice, float most) : bow(dice.trait(-most, most)), snake(0.45F * dice.trait(-most, most)) {}
  float at(float x) const { return bow * std::sin(glm::pi<float>() * x) + snake * std::sin(glm::two_pi<float>() * x); }

  float bow;
  float snake;
};

}  // namespace scumble
