// Paint without much body: a starved brush, single hairs, water and air.
#include "hairs.h"
#include "marks.h"

namespace scumble {
namespace {

Mark dry(Dice& dice) {
  const Sway sway(dice, 0.16F);
  const float load = dice.trait(-0.02F, 0.16F);
  const float heaviest = dice.trait(0.15F, 0.55F);
  const float lean = dice.trait(-0.16F, 0.16F);
  const float strand = dice.strand();
  const HairTracks hairs(dice, {static_cast<int>(dice.trait(6, 10)), 0.12F, 0.2F, 0.08F});
  return [=](float x, float y) -> Paint {
    y -= sway.at(x);
    const HairTracks::Trace trace = hairs.at(x, y);
    const float depth = corner(7 * x + 0.4F * trace.coarse, 1 - std::abs(y), 0.5F);
    const float reach = glm::min(depth, 7 * (1.02F - x));
    if (reach <= 0) return {};
    // Patches and tooth outweigh the tracks: long thin streaks would read as fur.
    const float tooth = 0.7F * noise(22 * x, 4.5F * y, strand) + 0.55F * noise(48 * x, 9 * y, strand + 1) +
                        0.45F * noise(5 * x, 1.4F * y, strand + 2);
    const float touch = load + 0.3F * bump(x - heaviest, 0.4F) + lean * y + 0.35F * (glm::min(trace.film, 1.1F) - 1) +
                        0.2F * trace.coarse + 0.17F * trace.fine + 0.5F * tooth - 0.6F * bump(reach, 0.2F);
    const float cover = inside(touch, 0.46F) * inside(reach, 0.05F);
    return {cover, cover * (0.12F + 0.16F * touch)};
  };
}

// One hair or tine, which swells with pressure.
struct Line {
  float first;
  float last;
  float start_lane;
  float end_lane;
  float radius;
  float strand;
};

Mark lines_mark(const std::vector<Line>& lines, Sway sway, float wander, float skips, float height) {
  return [=](float x, float y) {
    Paint paint;
    for (const Line& line : lines) {
      const float t = (x - line.first) / (line.last - line.first);
      float away = y - sway.at(x) - glm::mix(line.start_lane, line.end_lane, x);
      if (t <= 0 || t >= 1 || std::abs(away) > 2 * (line.radius + wander)) continue;
      away += wander * (noise(2.2F * x, 0, line.strand) + 0.3F * noise(7 * x, 0, line.strand + 3));
      const float radius = line.radius * (1 + 0.4F * rough(4 * x, 2 * y, line.strand + 1)) * (1 - 0.4F * t * t) *
                           std::sqrt(glm::min(glm::min(t / 0.04F, (1 - t) / 0.06F), 1.0F));
      const float wet = 1 - skips * t * (0.8F + 1.2F * rough(13 * x, 6 * y, line.strand + 2));
      const float cover = inside(radius - std::abs(away), 0.035F) * inside(wet, 0.5F);
      if (cover > paint.cover) paint = {cover, height * cover * (1.1F - 0.3F * t - 0.5F * square(away / radius))};
    }
    return paint;
  };
}

Mark fan(Dice& dice) {
  const Sway sway(dice, 0.15F);
  const float root = dice.trait(0.55F, 0.9F);
  const int hairs = static_cast<int>(dice.trait(10, 15));
  std::vector<Line> lines;
  for (int i = 0; i < hairs; ++i) {
    const float lane = 2 * (static_cast<float>(i) + dice.between(0.1F, 0.9F)) / static_cast<float>(hairs) - 1;
    lines.push_back({0.1F * lane * lane + dice.between(0, 0.14F), 1 - 0.1F * lane * lane - dice.between(0, 0.25F),
                     root * lane, lane, dice.between(0.045F, 0.085F), dice.strand()});
  }
  return lines_mark(lines, sway, 0.04F, dice.trait(0.45F, 0.85F), 0.3F);
}

Mark rake(Dice& dice) {
  const Sway sway(dice, 0.2F);
  const int tines = static_cast<int>(dice.trait(3, 6));
  const float pitch = 2 / static_cast<float>(tines);
  std::vector<Line> lines;
  for (int i = 0; i < tines; ++i) {
    const float lane = pitch * (static_cast<float>(i) + 0.5F) - 1;
    lines.push_back({0.25F * square(dice.between(0, 1)), 1 - 0.3F * square(dice.between(0, 1)),
                     lane + pitch * dice.between(-0.18F, 0.18F), lane + pitch * dice.between(-0.2F, 0.2F),
                     pitch * dice.between(0.22F, 0.38F), dice.strand()});
  }
  return lines_mark(lines, sway, 0.1F, dice.trait(0.45F, 0.9F), 0.45F);
}

Mark rigger(Dice& dice) {
  const Sway sway(dice, 0.4F);
  const float pressed_at = dice.trait(0.12F, 0.7F);
  const float lightest = dice.trait(0.5F, 0.75F);
  const float dryness = dice.trait(0.1F, 1);
  const float strand = dice.strand();
  return [=](float x, float y) -> Paint {
    y -= sway.at(x) + 0.07F * noise(5 * x, 0, strand);
    const float width = glm::mix(lightest, 1.0F, bump(x - pressed_at, 0.36F)) *
                        (1 + 0.13F * rough(5 * x, y, strand + 1)) *
                        (0.55F + 0.45F * inside(glm::min(x, 0.6F * (1 - x)) + 0.03F, 0.17F));
    const float depth = corner(14 * glm::min(x, 1 - x), width - std::abs(y), 0.5F * lightest);
    const float track = noise(4 * x, 2.6F * y / width, strand + 2);
    const float wet = 1 - dryness * x * x * (0.7F - 1.2F * track + 0.6F * noise(40 * x, 4 * y, strand + 3));
    const float cover = inside(depth, 0.07F) * inside(wet, 0.4F);
    return {cover, cover * inside(depth + 0.1F, 0.5F) * (0.2F + 0.22F * width + 0.07F * track)};
  };
}

// The renderer finds the rim of merged washes by a threshold, so the cover is a long ramp and not an edge.
Mark wash(Dice& dice) {
  const Sway sway(dice, 0.22F);
  const float taper = dice.trait(-0.25F, 0.25F);
  const float lobes = dice.trait(0.24F, 0.4F);
  const float strand = dice.strand();
  return [=](float x, float y) -> Paint {
    const float along = 5 * x;
    const float side = 1 + taper * (2 * x - 1) - std::abs(y - sway.at(x));
    const float depth = corner(glm::min(along, 5 - along), side, 0.9F);
    const float outline =
        lobes * noise(0.8F * along, 0.9F * y, strand) + 0.08F * noise(2 * along, 2.2F * y, strand + 1);
    const float ramp = glm::clamp((depth + outline) / 0.68F, 0.0F, 1.0F);
    return {ramp * (1 + ramp * (1 - ramp)), 0.06F};
  };
}

// A clump of hairs, which parts from its neighbours as the ink gives out.
struct Streak {
  float lane;
  float half_width;
  float parts_at;
  float ends_at;
  float strand;
};

// There are few streaks, and all edges are hard, so that the white still shows in a line a few pixels wide.
Mark sumi(Dice& dice) {
  const Sway sway(dice, 0.07F);
  const int clumps = static_cast<int>(dice.trait(5, 8));
  const float pointed = dice.trait(0.09F, 0.19F);
  const float dries_at = dice.trait(0.42F, 0.54F);
  const float lean = dice.trait(-0.7F, 0.7F);  // the lane of the brush's tip, which lands first and leaves last
  const float strand = dice.strand();
  const float pitch = 2 / static_cast<float>(clumps);
  std::vector<Streak> streaks;
  float edge = -1;
  for (int i = 1; i <= clumps; ++i) {
    const float next = pitch * (static_cast<float>(i) + (i < clumps ? dice.between(-0.27F, 0.27F) : 0)) - 1;
    const float lane = (edge + next) / 2;
    const float off_tip = std::abs(lane - lean);
    streaks.push_back({lane, (next - edge) / 2, dries_at + dice.between(-0.09F, 0.2F) - 0.06F * off_tip,
                       1.04F - 0.1F * off_tip - dice.between(0, 0.11F), dice.strand()});
    edge = next;
  }
  return [=](float x, float y) -> Paint {
    if (x <= 0) return {};
    const float landing = square(1 - glm::min(x / pointed, 1.0F));
    const float lifting = square(glm::max(x - 0.55F, 0.0F) / 0.45F);
    const float width = (1 - landing) * (1 - 0.36F * lifting) * (1 + 0.08F * noise(5 * x, 0, strand));
    y -= sway.at(x) + lean * (0.5F * landing + 0.25F * lifting);
    float depth = -1;
    for (const Streak& streak : streaks) {
      const float away = y - width * streak.lane + 0.04F * inside(x - 0.4F, 0.4F) * noise(4 * x, 0, streak.strand);
      const float side = streak.strand + (away > 0 ? 1.0F : 2.0F);
      const float parted = inside(x - streak.parts_at + 0.1F, 0.24F);
      const float gap = parted * (0.155F + 0.075F * noise(6 * x, 0, side) + 0.03F * rough(26 * x, 0, side)) - 0.09F;
      const float tip = glm::min((streak.ends_at - x) / 0.12F, 1.0F);
      if (tip <= 0) continue;
      // Near its end the clump skips over the paper.
      const float skip = inside(rough(21 * x, 3 * y, streak.strand + 3) - 0.15F, 0.5F) * inside(1 - tip, 0.6F);
      depth =
          glm::max(depth, (width * streak.half_width - width * gap) * std::sqrt(tip) - 0.09F * skip - std::abs(away));
    }
    const float outline = width - std::abs(y) + 0.035F * (1 - landing) * rough(16 * x, y, strand + 1);
    return {inside(glm::min(depth, outline) + 0.005F, 0.025F), 0.02F};
  };
}

Mark soft(Dice& /*dice*/) {
  return [](float x, float y) { return Paint{inside(1 - std::hypot(2 * x - 1, y), 0.85F), 0.06F}; };
}

Mark sponge(Dice& dice) {
  const float load = dice.trait(0.2F, 0.45F);
  const float scale = dice.trait(3.2F, 5);
  const float strand = dice.strand();
  return [=](float x, float y) -> Paint {
    const glm::vec2 at(2.8F * x - 1.4F, y);
    const float depth = 1.05F - std::hypot(2 * x - 1, y) + 0.2F * noise(1.2F * at.x, 1.2F * y, strand);
    if (depth <= 0) return {};
    const float pores = rough(scale * at.x, scale * y, strand + 1) + 0.35F * noise(1.7F * at.x, 1.7F * y, strand + 2);
    const float touch = load + 0.8F * pores - 0.7F * (1 - inside(depth, 0.4F));
    const float cover = inside(touch, 0.16F) * inside(depth, 0.04F);
    return {cover, cover * (0.12F + 0.2F * touch)};
  };
}

}  // namespace

std::vector<BrushRecipe> thin_brushes() {
  return {{"dry", dry},   {"fan", fan},   {"rake", rake},     {"rigger", rigger},
          {"wash", wash}, {"soft", soft}, {"sponge", sponge}, {"sumi", sumi}};
}

}  // namespace scumble
