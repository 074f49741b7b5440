#pragma once

#include "core/image.h"

namespace scumble {

// Both give the form that the renderer takes: alpha is how much paint lands, and the colour multiplies the stroke's.

// Takes a mark with alpha, dark on light or light on dark, grey or colour, and crops it. Throws Error if it is blank.
Image make_brush(Image picture);

// A grey sheet holds paint where it is light. A coloured one tints.
Image make_sheet(Image picture);

}  // namespace scumble
