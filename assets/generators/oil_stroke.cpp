#include "oil_stroke.h"

namespace scumble {
namespace {

float width_at(const Oil& oil, float x) {
  return x < oil.widest_at ? glm::mix(1.0F, oil.start_width, square(1 - x / oil.widest_at))
                           : glm::mix(1.0F, oil.end_width, square((x - oil.widest_at) / (1 - oil.widest_at)));
}

}  // namespace

Mark oil_mark(Dice& dice, const Oil& oil) {
  const Sway sway(dice, oil.sway);
  const float start_slant = dice.trait(-oil.slant, oil.slant);
  const float end_slant = dice.trait(-oil.slant, oil.slant);
  const float lean = dice.trait(-1, 1);  // a tilted brush banks its paint on one side, and starves the other
  const float strand = dice.strand();
  const HairTracks hairs(dice, oil.head);
  return [=](float x, float y) -> Paint {
    const float length = 2 * oil.aspect;
    const float along = length * x;
    const float width =
        glm::max(width_at(oil, x), 0.02F) * (1 + 1.3F * oil.wobble * noise(0.45F * along, 0, strand + 7));
    y -= sway.at(x) + oil.wobble * noise(0.5F * along, 0, strand + 8);
    if (std::abs(y) > width + 0.25F) return {};
    // Hairs splay as the brush is pressed down, so the tracks fan out from the start.
    const float lane = y / width * (1 + 0.15F * oil.start_round * bump(along, 1));
    const HairTracks::Trace trace = hairs.at(x - end_slant * y / length, 0.97F * lane);
    const float side = width - std::abs(y) + oil.wobble * width * rough(0.7F * along, 0.8F * y, strand);
    const float start =
        along - start_slant * y + oil.wobble * (0.7F * trace.coarse + 2 * noise(0, 1.3F * y, strand + 1));
    const float end = length - along + end_slant * y + oil.wobble * (trace.coarse + 2 * noise(0, 2 * y, strand + 9));
    const float depth = x < 0.5F ? corner(start, side, 0.9F * oil.start_round * oil.start_width)
                                 : corner(end, side, 0.9F * oil.end_round * oil.end_width);
    if (depth <= 0) return {};

    // The tooth cuts across the tracks, and breaks their ends into crumbs. Left whole, they would look like fur.
    const float tooth =
        0.7F * noise(2.6F * along, 4.2F * y, strand + 2) + 0.55F * noise(6.5F * along, 9 * y, strand + 3);
    const float loaded = glm::clamp(1 + (y > 0 ? 1.6F : -1.6F) * lean, 0.0F, 2.0F);
    const float starved = (2 - loaded) * bump(side, 0.34F) * inside(x, 0.5F);
    const float thirst = oil.dryness * (0.12F + x * x * x + 0.8F * starved);
    const float wet = trace.film + 0.9F * square(1 - glm::min(x, 1.0F)) - 0.22F - 0.55F * thirst +
                      (0.14F + 0.6F * thirst) * tooth + thirst * (0.45F * trace.coarse + 0.35F * trace.fine);
    // Where the body of the paint gives out, a stain goes on, through which the stroke below shows.
    const float stain =
        oil.stain * inside(wet + 0.45F, 0.6F) * inside(end, 0.5F) * (1 + 0.5F * trace.fine + 0.4F * tooth);
    const float cover = inside(depth, 0.05F + 0.1F * oil.stain * starved) *
                        glm::mix(glm::clamp(stain, 0.0F, 1.0F), 1.0F, inside(wet, 0.22F + 0.6F * oil.stain));

    const float bank =
        bump(side - 0.18F, 0.13F) * loaded * inside(1 - x, 0.45F) * (0.8F + 0.7F * noise(0.7F * along, y, strand + 4));
    const float landed = glm::min(depth, start);
    const float bead = bump(landed - 0.3F, 0.24F) * bump(start, 0.9F) * (1.2F + 0.7F * noise(0, 1.8F * y, strand + 5)) -
                       0.5F * bump(start - 1.2F, 0.6F) * inside(side, 0.5F);
    const float crest = bump(depth - 0.25F, 0.2F) * bump(end, 0.7F) * (1 + trace.coarse);
    // The tracks drown where the paint lies deep, so that no stroke is evenly ribbed.
    const float combed =
        (0.35F + 0.65F * inside(start, 1.2F)) * (1 + 0.7F * noise(0.45F * along, 1.1F * y, strand + 10));
    const float height = oil.body * (1.1F - (0.15F + 0.6F * oil.dryness) * square(x) - 0.35F * oil.stain * starved) +
                         combed * (oil.tracks * trace.coarse + oil.scratches * trace.fine) + oil.banks * bank +
                         oil.bead * bead + oil.lift * crest + oil.lumps * rough(0.8F * along, 1.7F * y, strand + 6);
    const float shoulder = 1 - square(1 - glm::min(depth / 0.15F, 1.0F));
    return {cover, height * shoulder * (0.15F + 0.85F * inside(wet, 0.75F))};
  };
}

}  // namespace scumble
