#pragma once

#include "geometry/relief_shape.h"

namespace scumble {

inline constexpr int kFlowSide = 400;  // at most; a stroke feels nothing finer

// What form_field() is to a mesh: strokes run along the edges in the painting, and round the bends of the shape.
// Each value is xx, yy and xy of a tensor whose larger axis lies across them. Either picture may be null.
FloatImage relief_flow(const Image* painting, const NormalMap* shape, glm::ivec2 size);

}  // namespace scumble
