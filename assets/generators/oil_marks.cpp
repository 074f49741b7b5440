// Paint with body: what a brush or a knife leaves of oil and gouache.
#include "marks.h"
#include "oil_stroke.h"

namespace scumble {
namespace {

int count(float value) { return static_cast<int>(value); }

Mark bristle(Dice& dice) {
  const float dry = dice.trait(0, 1);
  return oil_mark(dice, {.head = {count(dice.trait(5, 9)), 0.07F + 0.1F * dry, 0.08F + 0.14F * dry, 0.04F + 0.1F * dry},
                         .start_width = dice.trait(0.72F, 1),
                         .end_width = dice.trait(0.68F, 1),
                         .widest_at = dice.trait(0.2F, 0.65F),
                         .start_round = dice.trait(0.35F, 0.95F),
                         .end_round = dice.trait(0.3F, 0.7F),
                         .wobble = 0.07F,
                         .dryness = 0.2F + 0.6F * dry,
                         .body = 0.55F - 0.1F * dry});
}

Mark flat(Dice& dice) {
  const float dry = dice.trait(0, 1);
  return oil_mark(dice, {.aspect = 3,
                         .head = {count(dice.trait(6, 10)), 0.02F + 0.08F * dry, 0.04F + 0.1F * dry, 0.08F * dry},
                         .sway = 0.1F,
                         .start_width = dice.trait(0.88F, 1),
                         .end_width = dice.trait(0.8F, 1),
                         .start_round = 0.14F,
                         .end_round = 0.12F,
                         .wobble = 0.04F,
                         .dryness = 0.08F + 0.55F * dry * dry,
                         .body = 0.46F,
                         .tracks = 0.13F,
                         .lift = 0.2F * (1 - dry)});
}

Mark filbert(Dice& dice) {
  return oil_mark(dice, {.head = {count(dice.trait(4, 7)), dice.trait(0.01F, 0.07F), 0.07F, 0},
                         .sway = 0.22F,
                         .start_width = dice.trait(0.62F, 0.95F),
                         .end_width = dice.trait(0.55F, 0.95F),
                         .widest_at = dice.trait(0.25F, 0.7F),
                         .start_round = 1,
                         .end_round = dice.trait(0.6F, 1),
                         .wobble = 0.05F,
                         .dryness = dice.trait(0, 0.3F),
                         .stain = 0.5F,
                         .tracks = 0.12F,
                         .scratches = 0.03F,
                         .banks = 0.17F,
                         .lift = dice.trait(0, 0.2F)});
}

Mark round_brush(Dice& dice) {
  return oil_mark(dice, {.aspect = 4,
                         .head = {count(dice.trait(4, 7)), 0.03F, 0.05F, 0},
                         .sway = 0.26F,
                         .start_width = dice.trait(0.35F, 0.6F),
                         .end_width = dice.trait(0.28F, 0.5F),
                         .widest_at = dice.trait(0.25F, 0.65F),
                         .start_round = 1,
                         .end_round = 0.9F,
                         .wobble = 0.08F,
                         .dryness = dice.trait(0, 0.4F),
                         .tracks = 0.13F,
                         .scratches = 0.04F,
                         .banks = 0.16F});
}

Mark impasto(Dice& dice) {
  return oil_mark(dice, {.aspect = 3,
                         .head = {count(dice.trait(4, 7)), dice.trait(0.02F, 0.13F), 0.04F, 0.03F},
                         .sway = 0.2F,
                         .start_width = dice.trait(0.72F, 1),
                         .end_width = dice.trait(0.62F, 1),
                         .widest_at = dice.trait(0.2F, 0.7F),
                         .start_round = dice.trait(0.5F, 1),
                         .end_round = 0.6F,
                         .wobble = 0.11F,
                         .dryness = dice.trait(0, 0.3F),
                         .stain = 0.1F,
                         .body = 0.6F,
                         .tracks = 0.28F,
                         .scratches = 0.07F,
                         .banks = 0.32F,
                         .bead = 0.3F,
                         .lumps = 0.16F,
                         .lift = dice.trait(0.1F, 0.4F)});
}

Mark dab(Dice& dice) {
  return oil_mark(dice, {.aspect = 1.8F,
                         .head = {count(dice.trait(4, 7)), dice.trait(0.03F, 0.15F), 0.1F, 0.03F},
                         .sway = 0.3F,
                         .start_width = dice.trait(0.85F, 1),
                         .end_width = dice.trait(0.42F, 0.8F),
                         .widest_at = dice.trait(0.2F, 0.4F),
                         .start_round = dice.trait(0.6F, 1),
                         .end_round = 0.6F,
                         .wobble = 0.08F,
                         .dryness = dice.trait(0.05F, 0.4F),
                         .body = 0.54F,
                         .lift = dice.trait(0, 0.2F)});
}

Mark dot(Dice& dice) {
  return oil_mark(dice, {.aspect = 1.1F,
                         .head = {count(dice.trait(4, 6)), 0.01F, 0.03F, 0},
                         .start_width = dice.trait(0.8F, 1),
                         .end_width = dice.trait(0.7F, 1),
                         .widest_at = 0.5F,
                         .start_round = dice.trait(0.8F, 1),
                         .end_round = dice.trait(0.7F, 1),
                         .slant = 0.2F,
                         .wobble = 0.085F,
                         .dryness = dice.trait(0, 0.15F),
                         .tracks = 0.07F,
                         .scratches = 0.02F,
                         .banks = 0.14F,
                         .bead = 0.14F,
                         .lumps = 0.09F,
                         .lift = dice.trait(0.03F, 0.16F)});
}

Mark gouache(Dice& dice) {
  return oil_mark(dice, {.head = {count(dice.trait(5, 9)), dice.trait(0.01F, 0.08F), 0.04F, 0.03F},
                         .start_width = dice.trait(0.7F, 1),
                         .end_width = dice.trait(0.6F, 1),
                         .widest_at = dice.trait(0.2F, 0.7F),
                         .start_round = dice.trait(0.2F, 0.9F),
                         .end_round = dice.trait(0.2F, 0.7F),
                         .slant = 0.6F,
                         .wobble = 0.05F,
                         .dryness = square(dice.trait(0, 0.6F)),
                         .stain = 0,
                         .body = 0.2F,
                         .tracks = 0.04F,
                         .scratches = 0.018F,
                         .banks = 0.025F,
                         .bead = 0.03F,
                         .lumps = 0.015F});
}

// The blade's edge rules one side and the start. The paint thins away from it, and tears where it no longer touches.
Mark knife(Dice& dice) {
  const float flip = dice.trait(-1, 1) < 0 ? -1 : 1;
  const float start_slant = dice.trait(-0.8F, 0.8F);
  const float end_slant = dice.trait(-0.6F, 0.6F);
  const float taper = dice.trait(-0.8F, 0.8F);
  const float knee = dice.trait(0.3F, 0.7F);
  const float skips = dice.trait(0.4F, 1.05F);
  const float paused_at = dice.trait(1.5F, 4.5F);
  const Sway sway(dice, 0.1F);
  const float strand = dice.strand();
  return [=](float x, float y) -> Paint {
    y = flip * y - sway.at(x);
    const float along = 6 * x;
    const float ruled = y + 1 + 0.025F * rough(along, 0, strand);
    const float cut = glm::max(0.0F, taper * (x - knee) / (taper > 0 ? 1 - knee : knee));
    const float torn = 1 - cut - y + 0.13F * rough(0.8F * along, 2 * y, strand + 1);
    const float start = along - 0.3F - start_slant * y + 0.09F * rough(0, 1.2F * y, strand + 2);
    const float end = 5.8F - along + end_slant * y + 0.2F * rough(0.5F * along, 1.6F * y, strand + 3);
    const float depth = glm::min(corner(start, ruled, 0.15F), glm::min(torn, end));
    if (depth <= 0) return {};
    const float drag = rough(0.14F * along, 2 * y, strand + 7);
    const float thin = glm::max(0.8F * bump(end, 1.6F), (0.35F + 0.6F * x) * bump(torn, 0.75F));
    const float wet =
        0.85F - skips * thin + (0.65F * rough(1.5F * along, 3 * y, strand + 4) + 0.3F * drag) * (0.3F + thin);
    const float lip = bump(ruled - 0.14F, 0.12F) * (0.3F + 0.3F * noise(0.7F * along, 0, strand + 5)) +
                      bump(start - 0.2F, 0.2F) * (0.2F + 0.3F * noise(0, 1.1F * y, strand + 6));
    // Where the blade paused it left a wave, parallel to the start.
    const float past = along - paused_at - start_slant * y + 0.25F * rough(0, 1.3F * y, strand + 8);
    const float wave = bump(past, past > 0 ? 0.14F : 1.0F) * inside(noise(0, 0.7F * y, strand + 10) + 0.4F, 0.7F);
    const float slab = 0.53F - 0.1F * y - 0.16F * x - 0.12F * thin + 0.09F * inside(drag, 0.16F) + 0.14F * wave +
                       0.05F * noise(0.6F * along, y, strand + 11) + 0.015F * noise(0.3F * along, 11 * y, strand + 9);
    const float scraped = 1 - 0.4F * thin * inside(0.1F - drag, 0.5F);
    return {inside(depth, 0.04F) * inside(wet, 0.14F) * scraped,
            (slab + lip) * scraped * inside(depth, 0.1F) * inside(wet + 0.1F, 0.4F)};
  };
}

}  // namespace

std::vector<BrushRecipe> oil_brushes() {
  return {{"bristle", bristle}, {"flat", flat}, {"filbert", filbert}, {"round", round_brush}, {"impasto", impasto},
          {"dab", dab},         {"dot", dot},   {"gouache", gouache}, {"knife", knife}};
}

}  // namespace scumble
