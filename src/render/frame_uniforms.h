#pragma once

#include <functional>

#include "render/staging.h"
#include "render/tile.h"
#include "shaders/shared.h"

namespace scumble {

// The models that are visible, as they are now. Lengths are in stage space.
struct Figures {
  glm::vec3 color{0};  // on average
  float reach = 1;     // from the middle of the stage, at most
  float size = 1;      // the radius of the largest at rest, which sets the scale of soft shadows

  // A ball that holds them all. It is the stage's unless they take up little of that, as on a long walk.
  glm::vec3 center{0};
  float radius = 1;
};

inline constexpr int kShadowMapSide = 640;  // shadows are soft, and then painted over

// The last stop fills the places that are left.
template <class Convert>
void copy_ramp(const Ramp& ramp, std::span<glm::vec4> stops, Convert convert) {
  for (size_t i = 0; i < stops.size(); ++i) {
    const RampStop& stop = ramp.stops[std::min(i, ramp.stops.size() - 1)];
    stops[i] = {std::invoke(convert, stop.color), kPercent * stop.place};
  }
}

// From the artist's units to the shaders', for all bodies alike.
gpu::FrameUniforms frame_uniforms(const Project& project, const Staging& staging, const Tile& tile,
                                  const Figures& figures);

// As shaders/frame.glsl has it: whether the frame's body is seen without perspective.
inline bool is_flat(const gpu::FrameUniforms& frame) {
  return frame.is_orthographic != 0 && frame.body != gpu::kBackdropBody;
}

// Adds what is particular to one body.
gpu::FrameUniforms for_body(gpu::FrameUniforms frame, const Project& project, const Staging& staging, Body body,
                            size_t subject);

}  // namespace scumble
