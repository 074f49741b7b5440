#pragma once

#include "project/shot.h"
#include "render/cells.h"
#include "render/gpu_brush.h"
#include "render/precision.h"
#include "render/scene.h"
#include "render/seeding.h"
#include "render/stroke_queue.h"

namespace scumble {

struct RenderOptions {
  bool wait_for_particles = true;  // a live preview would rather show the ones that it has
  bool cull = true;                // off draws every stroke, to prove that culling changes nothing
  FrameStats* stats = nullptr;
  Precision precision = Precision::kBytes;
  bool is_draft = false;  // for a small preview during a drag, which may leave out what is too fine to see
};

// What all layers paint with.
struct Tools {
  Shaders shaders;
  StrokeQueue strokes;
  BrushBox brushes;
  Seeding seeding;
  Cells cells;
  gl::Buffer candidates{"candidate particles", 0};
  gl::Buffer layer_uniforms{"layer uniforms", 0};
  gl::Buffer ink_uniforms{"ink uniforms", 0};
  gl::Buffer picked{"picked pieces", 0};
};

// One layer on the scene's selected body, in one frame.
struct Coat {
  const Shot& shot;
  const RenderOptions& options;
  Scene& scene;
  const Layer& layer;
  gl::Features features;
  const gl::Framebuffer& target;
  Blend blend;
  const Layer& written;  // as it was before the overall controls acted on it
};

}  // namespace scumble
