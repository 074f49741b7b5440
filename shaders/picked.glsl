#ifndef PICKED_GLSL
#define PICKED_GLSL
// What the layer makes of each piece of the model.
#include "shared.h"

layout(std430, binding = kPickedBlock) readonly buffer PickedBlock { uint picked[]; };
#endif
