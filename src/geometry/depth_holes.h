#pragma once

#include "core/heights.h"

namespace scumble {

// Whether its zeros mark where nothing was measured: they lie far below all other values, and in a picture they are
// thin gaps, as a stereo camera leaves.
bool are_zeros_unknown(const Heights& heights, bool is_map);

// Gives each value that is not a number that of the known pixel which is nearest, by a way that crosses the fewest
// changes of colour in `guide`. That may be null, or of any size.
void fill_holes(Raster<float>& values, const Image* guide);

// 1 where it is not a number over a wide area, such as a sea or what lies outside a survey; else 0.
Raster<uint8_t> wide_holes(const Raster<float>& values);

}  // namespace scumble
