#pragma once

#include "project/style.h"

// Layers that the renderer makes for itself.

namespace scumble {

// The same particles, as small dark dots.
Layer particle_dots(const Layer& layer);

// Paper that was fixed to the picture would slide over the scene like a shower door, and paper that was wrapped round
// the surface would not look flat. So it is laid in overlapping pieces that face the camera and follow particles.
// The layer paints what shaders/paper.glsl reads. `sheet` is from paper_sheet().
Layer paper_pieces(const Canvas& canvas, const std::shared_ptr<const Image>& sheet);

// Red is the paper's height about its mean, and green and blue are turbulence.
Image paper_sheet(const Image& paper);

}  // namespace scumble
