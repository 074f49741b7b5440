#pragma once

#include "hairs.h"
#include "marks.h"

namespace scumble {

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
  float stain = 0.35F;   // the cover of the film that is left as the hairs run dry
  float body = 0.5F;     // this and the rest are heights
  float tracks = 0.17F;
  float scratches = 0.07F;
  float banks = 0.22F;  // of paint pushed to the sides
  float bead = 0.22F;
  float lumps = 0.04F;
  float lift = 0;  // the crest left where a wet brush leaves the canvas
};

// One stroke of a loaded brush.
Mark oil_mark(Dice& dice, const Oil& oil);

}  // namespace scumble
