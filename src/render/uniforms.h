#pragma once

#include "project/shot.h"
#include "render/gpu_brush.h"
#include "shaders/shared.h"

// From the artist's units to the shaders'.

namespace scumble {

gpu::FrameUniforms frame_uniforms(const Project& project, glm::ivec2 size);

// `count` is the number of particles that there are to paint with.
gpu::LayerUniforms layer_uniforms(const Shot& shot, const ScatterLayer& layer, const GpuBrush& brush, size_t count);

}  // namespace scumble
