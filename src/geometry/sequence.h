#pragma once

#include "geometry/cloud.h"
#include "geometry/rig.h"

namespace scumble {

// A shape for each frame, as set_rigged_surface() takes it. The rig has one clip, which still needs its name.
struct Sequence {
  Soup soup;
  Rig rig;
};

// Each of its frames has the soup's own shape, until it is set.
Sequence still_sequence(Soup rest, size_t frames);

// One position for each of the soup's. Different frames may be set at once.
// Throws Error if they lie too far off for floats.
void set_frame(Sequence& sequence, size_t frame, std::span<const glm::dvec3> positions);

// Points match by their number. One that a frame lacks, or that is not finite there, has a surfel of no area.
// Throws Error if no frame has any point.
Sequence sequence_of_clouds(std::vector<Cloud> frames);

}  // namespace scumble
