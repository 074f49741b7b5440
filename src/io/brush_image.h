#pragma once

#include <optional>

#include "param/param.h"

namespace scumble {

// These give the form that the renderer takes: alpha is how much paint lands, and the colour multiplies the stroke's.

// Takes a mark with alpha, dark on light or light on dark, grey or colour, and crops it. Throws Error if it is blank.
// The height map may be of any size, and lies over the whole picture; without one, the height is guessed from the cover
// and the brightness.
Tip make_tip(Image picture, const std::optional<Image>& height_map);

// What a picture is most likely meant for: a mark is a brush, other grey pictures are paper, and the rest palettes.
ImageRole likely_role(Image picture);

// Too nearly transparent to paint anything.
bool is_blank(const Image& picture);

// A grey sheet holds paint where it is light. A coloured one tints.
Image make_sheet(Image picture);

// Takes strokes with alpha, dark on light or light on dark. Alpha is then the strength of the ink, up to 255.
// Throws Error if there are none.
Image make_hatch_texture(Image picture);

}  // namespace scumble
