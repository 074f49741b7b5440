#pragma once

#include "core/image.h"

namespace scumble {

// A stroke texture at four tones, one in each channel, from a picture whose alpha is the strength of its ink. Each tone
// holds another quarter of the strokes, the strongest first. The tones are cut before any mipmaps are made, so they
// hold at any size.
Image tonal_map(const Image& strokes);

}  // namespace scumble
