// Sticks, pens and blades.
#include <glm/geometric.hpp>

#include "marks.h"

namespace scumble {
namespace {

// The cover is the pressure, for a sheet to bite into.
Mark chalk(Dice& dice) {
  const Sway sway(dice, 0.14F);
  const float slant = dice.trait(-0.5F, 0.5F);
  const float lean = dice.trait(-1, 1);  // the stick bears on one side, which is crisp; the other crumbles
  const float release = dice.trait(0.12F, 0.45F);
  const float taper = dice.trait(-0.12F, 0.25F);
  const float strand = dice.strand();
  return [=](float x, float y) -> Paint {
    y -= sway.at(x);
    const float along = 7 * x - slant * y;
    const float grain = 0.7F * noise(3.6F * along, 4.3F * y, strand) + 0.55F * noise(7.5F * along, 9 * y, strand + 1);
    const float facets =
        0.7F * noise(0.2F * along, 2.6F * y, strand + 2) + 0.5F * noise(0.3F * along, 7 * y, strand + 3);
    const float side = 1 - taper * x - std::abs(y) + 0.05F * noise(0.8F * along, y, strand + 4);
    const float depth = corner(glm::min(along, 7 - along + 0.4F * facets), side, 0.4F) + 0.09F * grain;
    const float pressure = inside(depth, 0.24F - 0.12F * lean * y) * (0.45F + 0.55F * inside(7 - along, 1.4F)) *
                           (1 - release * x * x + 0.07F + 0.1F * lean * y + 0.16F * facets);
    const float cover = glm::clamp(pressure + 1.3F * grain * pressure * (1.08F - glm::min(pressure, 1.0F)), 0.0F, 1.0F);
    return {cover, cover * (0.2F + 0.06F * facets + 0.04F * grain)};
  };
}

Mark crayon(Dice& dice) {
  const Sway sway(dice, 0.3F);
  const float pressed_at = dice.trait(0.15F, 0.7F);
  const float force = dice.trait(0.55F, 0.85F);
  const float strand = dice.strand();
  return [=](float x, float y) -> Paint {
    y -= sway.at(x) + 0.06F * noise(4 * x, 0, strand);
    const float along = 10 * x;
    const float pressure = 0.55F + 0.45F * bump(x - pressed_at, 0.45F);
    const float grain = rough(2.1F * along, 2.9F * y, strand + 1);
    const float streak = noise(0.2F * along, 3.5F * y, strand + 2);
    const float depth = corner(glm::min(along, 10 - along), 0.5F + 0.5F * pressure - std::abs(y), 0.7F) + 0.13F * grain;
    const float wax = force * pressure + 0.6F * grain + 0.25F * streak - 0.45F * bump(depth, 0.3F);
    const float cover = inside(depth, 0.12F) * inside(wax + 0.1F, 0.6F);
    return {cover, cover * (0.18F + 0.12F * wax)};
  };
}

Mark marker(Dice& dice) {
  const Sway sway(dice, 0.1F);
  const float slant = dice.trait(0.1F, 0.65F);  // one hand holds the chisel one way
  const float taper = dice.trait(-0.1F, 0.18F);
  const float worn = dice.trait(0.03F, 0.11F);
  const float strand = dice.strand();
  return [=](float x, float y) -> Paint {
    y -= sway.at(x);
    const float along = 7 * x - slant * y;
    const float pool = bump(7 - along, 0.6F) + 0.6F * bump(along, 0.3F);
    const float side = 1 - taper * x - std::abs(y) + 0.04F * pool;
    const float depth = corner(glm::min(along, 7 - along), side, 0.25F) + 0.016F * rough(2 * along, 3 * y, strand);
    const float felt = noise(0.15F * along, 4 * y, strand + 1) + 0.7F * noise(0.25F * along, 12 * y, strand + 2);
    const float ink = glm::mix(0.88F + worn * felt * (0.4F + 0.6F * x), 1.0F, glm::min(pool, 1.0F));
    return {inside(depth, 0.06F) * ink, 0.02F};
  };
}

Mark squiggle(Dice& dice) {
  const int turns = static_cast<int>(dice.trait(8, 13));
  const float slant = dice.trait(0.2F, 0.8F);
  const float taper = dice.trait(-0.3F, 0.4F);
  const float radius = dice.trait(0.2F, 0.26F);
  const Sway sway(dice, 0.2F);
  std::vector<glm::vec2> corners;
  for (int i = 0; i <= turns; ++i) {
    const float x = (static_cast<float>(i) + dice.between(-0.3F, 0.3F)) / static_cast<float>(turns);
    const float y = (i % 2 == 0 ? 1.0F : -1.0F) * dice.between(0.62F, 0.9F) * (1 - taper * (x - 0.5F));
    corners.emplace_back(0.3F + 5.4F * x - slant * y, y + sway.at(x));
  }
  return [=](float x, float y) -> Paint {
    float clear = 1;
    for (size_t i = 1; i < corners.size(); ++i) {
      const glm::vec2 leg = corners[i] - corners[i - 1];
      glm::vec2 to = glm::vec2(6 * x, y) - corners[i - 1];
      const float t = glm::clamp(glm::dot(to, leg) / glm::dot(leg, leg), 0.0F, 1.0F);
      const float speed = 4 * t * (1 - t);
      to.x -= (i % 2 == 0 ? 0.1F : -0.04F) * speed;  // the wrist bows each leg
      // Ink pools at the turns, where the pen is slow and passes twice.
      clear *= 1 - (0.94F - 0.1F * speed) * inside(radius * (1.1F - 0.2F * speed) - glm::length(to - t * leg), 0.05F);
    }
    return {1 - clear, 0.02F};
  };
}

Mark gouge(Dice& dice) {
  const Sway sway(dice, 0.25F);
  const float skew = std::exp(dice.trait(-0.5F, 0.4F));  // moves the deepest part of the cut
  const float fullness = dice.trait(0.5F, 0.85F);
  const float snapped_at = dice.trait(0.9F, 1.04F);  // the chip may break off before the blade comes out
  const float strand = dice.strand();
  return [=](float x, float y) -> Paint {
    if (x <= 0 || x >= 1) return {};
    y -= sway.at(x);
    const float t = std::pow(x, skew);
    const float edge = strand + (y > 0 ? 1.0F : 2.0F);
    // The blade follows the grain for a while, and then breaks back to its line.
    const float splinter = glm::fract(5 * x + noise(3 * x, 0, edge));
    const float nicks =
        0.16F * square(splinter) * inside(1 - splinter, 0.06F) * inside(noise(4 * x, 0, edge + 4) + 0.2F, 0.5F) +
        0.08F * rough(4 * x, 0, edge + 2);
    const float side = std::pow(4 * t * (1 - t), fullness) * (1 - nicks) - std::abs(y);
    const float depth = glm::min(side, 14 * (snapped_at - x) + 0.6F * y);
    return {inside(depth, 0.05F), 0.2F * inside(depth, 0.15F)};
  };
}

}  // namespace

std::vector<BrushRecipe> drawing_brushes() {
  return {{"chalk", chalk}, {"crayon", crayon}, {"marker", marker}, {"squiggle", squiggle}, {"gouge", gouge}};
}

}  // namespace scumble
