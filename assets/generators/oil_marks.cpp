// Paint with body: what a brush or a knife leaves of oil and gouache.
#include "hairs.h"
#include "marks.h"

namespace scumble {
namespace {

// Lengths are in half-widths of the stroke, as it is seen once it has been stretched to `aspect`.
struct Oil {
  float aspect = 3.5F;
  HairTracks::Head head;
  float sway = 0.16F;
  float start_width = 0.9F;  // as shares of the widest
  float end_width = 0.8F;
  float widest_at = 0.3F;
  float start_round = 0.7F;  // the radius of the corners, up to 1
  float end_round = 0.4F;
  float slant = 0.4F;  // the most that either end leans
  float wobble = 0.06F;
  float dryness = 0.3F;  // how much of the canvas's tooth breaks through
  float body = 0.5F;     // this and the rest are heights
  float tracks = 0.17F;
  float scratches = 0.07F;
  float banks = 0.22F;  // of paint pushed to the sides
  float bead = 0.22F;
  float lumps = 0.04F;
  float lift = 0;  // the crest left where a wet brush leaves the canvas
};

float width_at(const Oil& oil, float x) {
  return x < oil.widest_at ? glm::mix(1.0F, oil.start_width, square(1 - x / oil.widest_at))
                           : glm::mix(1.0F, oil.end_width, square((x - oil.widest_at) / (1 - oil.widest_at)));
}

Mark oil_mark(Dice& dice, const Oil& oil) {
  const Sway sway(dice, oil.sway);
  const float start_slant = dice.trait(-oil.slant, oil.slant);
  const float end_slant = dice.trait(-oil.slant, oil.slant);
  const float lean = dice.trait(-0.8F, 0.8F);  // a tilted brush banks its paint on one side
  const float strand = dice.strand();
  const HairTracks hairs(dice, oil.head);
  return [=](float x, float y) -> Paint {
    const float length = 2 * oil.aspect;
    const float width = glm::max(width_at(oil, x), 0.02F);
    y -= sway.at(x);
    if (std::abs(y) > width + 0.25F) return {};
    const float along = length * x;
    // Hairs splay as the brush is pressed down, so the tracks fan out from the start.
    const float lane = y / width * (1 + 0.15F * oil.start_round * bump(along, 1));
    const HairTracks::Trace trace = hairs.at(x - end_slant * y / length, 0.97F * lane);
    const float side = width - std::abs(y) + oil.wobble * width * rough(0.55F * along, 0.8F * y, strand);
    const float start = along - start_slant * y + oil.wobble * (1.5F * trace.coarse + 2 * noise(0, 2 * y, strand + 1));
    const float end = length - along + end_slant * y + oil.wobble * 2.5F * trace.coarse;
    const float depth = x < 0.5F ? corner(start, side, oil.start_round * oil.start_width)
                                 : corner(end, side, oil.end_round * oil.end_width);
    if (depth <= 0) return {};

    const float tooth = 0.65F * noise(2.4F * along, 6 * y, strand + 2) + 0.5F * noise(6 * along, 10 * y, strand + 3);
    const float thirst = oil.dryness * (0.15F + square(x) + 0.7F * x * bump(side, 0.22F));
    const float wet = trace.film + 1.2F * square(1 - glm::min(x, 1.0F)) - 0.3F - 0.45F * thirst +
                      (0.12F + 0.8F * thirst) * tooth + thirst * (0.6F * trace.coarse + 0.4F * trace.fine);
    const float cover = inside(depth, 0.05F) * inside(wet, 0.26F);

    const float bank = bump(side - 0.17F, 0.12F) * (1 + (y > 0 ? lean : -lean)) * inside(1 - x, 0.45F) *
                       (0.8F + 0.6F * noise(0.7F * along, y, strand + 4));
    const float landed = glm::min(depth, start);
    const float bead = bump(landed - 0.3F, 0.24F) * bump(start, 0.9F) * (1.2F + 0.6F * noise(0, 1.8F * y, strand + 5)) -
                       0.4F * bump(start - 1.2F, 0.6F) * inside(side, 0.5F);
    const float crest = bump(depth - 0.25F, 0.2F) * bump(end, 0.7F) * (1 + trace.coarse);
    const float combed = 0.35F + 0.65F * inside(start, 1.2F);
    const float height = oil.body * (1.08F - (0.15F + 0.6F * oil.dryness) * square(x)) +
                         combed * (oil.tracks * trace.coarse + oil.scratches * trace.fine) + oil.banks * bank +
                         oil.bead * bead + oil.lift * crest + oil.lumps * rough(0.8F * along, 1.7F * y, strand + 6);
    const float shoulder = 1 - square(1 - glm::min(depth / 0.15F, 1.0F));
    return {cover, height * shoulder * (0.25F + 0.75F * inside(wet, 0.7F))};
  };
}

int count(float value) { return static_cast<int>(value); }

Mark bristle(Dice& dice) {
  const float dry = dice.trait(0, 1);
  return oil_mark(dice, {.head = {count(dice.trait(5, 9)), 0.1F + 0.17F * dry, 0.1F + 0.16F * dry, 0.1F + 0.2F * dry},
                         .start_width = dice.trait(0.72F, 1),
                         .end_width = dice.trait(0.68F, 1),
                         .widest_at = dice.trait(0.2F, 0.65F),
                         .start_round = dice.trait(0.35F, 0.95F),
                         .end_round = dice.trait(0.3F, 0.7F),
                         .dryness = 0.15F + 0.55F * dry,
                         .body = 0.55F - 0.1F * dry});
}

Mark flat(Dice& dice) {
  const float dry = dice.trait(0, 1);
  return oil_mark(dice, {.aspect = 3,
                         .head = {count(dice.trait(6, 10)), 0.03F + 0.12F * dry, 0.05F + 0.1F * dry, 0.15F * dry},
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
  return oil_mark(dice, {.head = {count(dice.trait(4, 7)), dice.trait(0.03F, 0.13F), 0.08F, 0.08F},
                         .sway = 0.22F,
                         .start_width = dice.trait(0.62F, 0.95F),
                         .end_width = dice.trait(0.55F, 0.95F),
                         .widest_at = dice.trait(0.25F, 0.7F),
                         .start_round = 1,
                         .end_round = dice.trait(0.6F, 1),
                         .wobble = 0.05F,
                         .dryness = dice.trait(0, 0.22F),
                         .tracks = 0.12F,
                         .scratches = 0.03F,
                         .banks = 0.17F,
                         .lift = dice.trait(0, 0.2F)});
}

Mark round_brush(Dice& dice) {
  return oil_mark(dice, {.aspect = 4,
                         .head = {count(dice.trait(4, 7)), 0.06F, 0.08F, 0.1F},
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
                         .head = {count(dice.trait(4, 7)), dice.trait(0.05F, 0.22F), 0.07F, 0.12F},
                         .sway = 0.2F,
                         .start_width = dice.trait(0.72F, 1),
                         .end_width = dice.trait(0.62F, 1),
                         .widest_at = dice.trait(0.2F, 0.7F),
                         .start_round = dice.trait(0.5F, 1),
                         .end_round = 0.6F,
                         .wobble = 0.11F,
                         .dryness = dice.trait(0, 0.2F),
                         .body = 0.6F,
                         .tracks = 0.28F,
                         .scratches = 0.07F,
                         .banks = 0.32F,
                         .bead = 0.3F,
                         .lumps = 0.12F,
                         .lift = dice.trait(0.1F, 0.4F)});
}

Mark dab(Dice& dice) {
  return oil_mark(dice, {.aspect = 1.8F,
                         .head = {count(dice.trait(4, 7)), dice.trait(0.08F, 0.25F), 0.14F, 0.15F},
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
                         .head = {count(dice.trait(4, 6)), 0.06F, 0.1F, 0.05F},
                         .start_width = dice.trait(0.8F, 1),
                         .end_width = dice.trait(0.7F, 1),
                         .widest_at = 0.5F,
                         .start_round = dice.trait(0.8F, 1),
                         .end_round = dice.trait(0.7F, 1),
                         .slant = 0.2F,
                         .wobble = 0.085F,
                         .dryness = dice.trait(0, 0.15F),
                         .tracks = 0.12F,
                         .scratches = 0.04F,
                         .banks = 0.12F,
                         .bead = 0.14F,
                         .lumps = 0.09F,
                         .lift = dice.trait(0.05F, 0.3F)});
}

Mark gouache(Dice& dice) {
  return oil_mark(dice, {.head = {count(dice.trait(5, 9)), dice.trait(0.02F, 0.12F), 0.05F, 0.06F},
                         .start_width = dice.trait(0.7F, 1),
                         .end_width = dice.trait(0.6F, 1),
                         .widest_at = dice.trait(0.2F, 0.7F),
                         .start_round = dice.trait(0.2F, 0.9F),
                         .end_round = dice.trait(0.2F, 0.7F),
                         .slant = 0.6F,
                         .wobble = 0.05F,
                         .dryness = square(dice.trait(0, 0.6F)),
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
  const float start_slant = dice.trait(-0.9F, 0.9F);
  const float end_slant = dice.trait(-1, 1);
  const float taper = dice.trait(-0.35F, 0.6F);
  const float knee = dice.trait(0.3F, 0.7F);
  const float skips = dice.trait(0.15F, 0.8F);
  const float step_at = dice.trait(1.5F, 4.5F);
  const float strand = dice.strand();
  return [=](float x, float y) -> Paint {
    y *= flip;
    const float along = 6 * x;
    const float ruled = y + 1 + 0.02F * noise(along, 0, strand);
    const float cut = glm::max(0.0F, taper * (x - knee) / (taper > 0 ? 1 - knee : knee));
    const float torn = 1 - cut - y + 0.09F * rough(0.9F * along, 2 * y, strand + 1);
    const float start = along - 0.4F - 0.6F * start_slant * y + 0.03F * noise(0, 3 * y, strand + 2);
    const float end = 5.7F - along + 0.6F * end_slant * y + 0.25F * rough(0.5F * along, 2.4F * y, strand + 3);
    const float depth = glm::min(glm::min(ruled, torn), glm::min(start, end));
    if (depth <= 0) return {};
    const float thin = glm::max(bump(end, 1.7F), 0.75F * x * bump(torn, 0.7F));
    const float wet =
        0.85F - (0.35F + skips) * thin + 0.75F * rough(1.3F * along, 3.4F * y, strand + 4) * (0.3F + thin);
    const float lip = bump(ruled - 0.13F, 0.1F) * (0.3F + 0.16F * noise(0.9F * along, 0, strand + 5)) +
                      bump(start - 0.16F, 0.14F) * (0.22F + 0.14F * noise(0, 1.5F * y, strand + 6));
    const float drag = noise(0.15F * along, 2.6F * y, strand + 7);
    const float stutter = along - step_at - 0.6F * start_slant * y;  // where the blade paused, parallel to the start
    const float step = inside(stutter, 0.12F) * bump(stutter, 0.9F) * inside(noise(0, y, strand + 8) + 0.3F, 0.4F);
    const float slab = 0.52F - 0.09F * y - 0.16F * x + 0.06F * inside(drag, 0.12F) + 0.1F * step +
                       0.02F * noise(0.3F * along, 11 * y, strand + 9);
    return {inside(depth, 0.04F) * inside(wet, 0.12F), (slab + lip) * inside(depth, 0.1F) * inside(wet + 0.1F, 0.35F)};
  };
}

}  // namespace

std::vector<BrushRecipe> oil_brushes() {
  return {{"bristle", bristle}, {"flat", flat}, {"filbert", filbert}, {"round", round_brush}, {"impasto", impasto},
          {"dab", dab},         {"dot", dot},   {"gouache", gouache}, {"knife", knife}};
}

}  // namespace scumble
