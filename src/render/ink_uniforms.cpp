#include "render/ink_uniforms.h"

#include <glm/trigonometric.hpp>

#include <cmath>

namespace scumble {
namespace {

// The least change that gets a line. It falls by equal factors as the setting rises.
float least_change(float setting, float most, float least) {
  return setting > 0 ? most * std::pow(least / most, kPercent * setting) : gpu::kNever;
}

void add_hatch(gpu::InkUniforms& uniforms, const Layer& layer, const gpu::FrameUniforms& frame) {
  constexpr float kUsualGroundFacing = 0.33F;
  constexpr float kNarrowestTones = 0.01F;
  const Hatch& hatch = layer.hatch;
  uniforms.spacing = kPercent * hatch.spacing;
  // Lines on the ground lie farther apart than they look.
  const bool is_foreshortened = frame.body == gpu::kGroundBody && is_on_surface(hatch);
  uniforms.stroke_steps = layer.length / hatch.spacing * (is_foreshortened ? kUsualGroundFacing : 1);
  uniforms.angle = glm::radians(hatch.angle);
  uniforms.cross = glm::radians(hatch.cross);
  uniforms.directions = static_cast<float>(hatch.directions);
  uniforms.level_weight = 3 * std::pow(0.005F, kPercent * hatch.follow);
  uniforms.tones = kPercent * glm::vec2(hatch.tones.from, hatch.tones.to);
  if (std::abs(uniforms.tones.y - uniforms.tones.x) < kNarrowestTones)
    uniforms.tones.x = uniforms.tones.y - kNarrowestTones;
  uniforms.own_color = kPercent * hatch.own_color;
  uniforms.swell = kPercent * hatch.swell;
  uniforms.wobble = std::min(kPercent * hatch.wobble * (0.4F + 2 * frame.looseness), 1.3F);
  uniforms.resolved = glm::smoothstep(1.5F, 2.4F, uniforms.spacing / frame.pixel);
  // Lines that come close to the pixels' own spacing are blurred more, or the two would beat.
  uniforms.filter_width =
      frame.pixel * glm::mix(2.6F, 1.55F, glm::smoothstep(2.0F, 3.4F, uniforms.spacing / frame.pixel));
}

// More pixels than about these would only find more clutter, and take longer.
void add_line_grid(gpu::InkUniforms& uniforms, const Tile& tile) {
  constexpr int kLineRows = 900;
  const int stride = std::max(tile.whole.y / kLineRows, 1);
  uniforms.line_stride = static_cast<float>(stride);
  uniforms.line_offset = -(tile.corner % stride);
}

void add_outline(gpu::InkUniforms& uniforms, const Layer& layer, const gpu::FrameUniforms& frame) {
  constexpr float kLeastSigma = 0.7F;    // strides; a finer line is drawn so, and paler to match
  constexpr float kWidestLine = 0.012F;  // picture heights; its blur must lie within a tile's margin
  constexpr float kFindReach = 0.0045F;  // picture heights
  const Outline& outline = layer.outline;
  const float stride = uniforms.line_stride * frame.pixel;
  // Lines of full weight would blot out a subject that is small in the picture.
  const float subject_size = std::min(2 * frame.figure_size * frame.focal / frame.pivot_depth, 1.0F);
  const float lightness = std::pow(subject_size, std::min(2 * kPercent * outline.by_depth, 1.0F));
  uniforms.inner_weight = 0.85F * std::sqrt(lightness);
  uniforms.sliver_weight = glm::smoothstep(400.0F, 700.0F, subject_size / stride);
  uniforms.envelope_width = kPercent * outline.width * lightness;
  uniforms.broken = kPercent * outline.broken;
  uniforms.by_light = kPercent * outline.by_light;
  uniforms.by_depth = kPercent * outline.by_depth;
  uniforms.noise_octave = std::log2(kPercent * layer.length * frame.pivot_depth / frame.focal / frame.body_scale);
  uniforms.mark_length = 2 * kPercent * layer.length * gpu::kFramedSize;
  uniforms.least_step = least_change(outline.steps, 0.2F, 0.001F);
  uniforms.least_crease = least_change(outline.creases, 1.1F, 0.2F);
  uniforms.least_color = least_change(outline.colors, 0.9F, 0.06F);
  uniforms.materials = outline.materials ? 1 : 0;
  uniforms.find_reach = std::max(kFindReach / stride, 1.5F);
  const float sigma = gpu::kLineBlur * std::min(uniforms.width, kWidestLine) * lightness / stride;
  uniforms.line_sigma = std::max(sigma, kLeastSigma);
  uniforms.line_opacity = sigma / uniforms.line_sigma;
}

}  // namespace

gpu::InkUniforms ink_uniforms(const Layer& layer, const gpu::FrameUniforms& frame, const Tile& tile) {
  const Ink& ink = layer.ink;
  gpu::InkUniforms uniforms{.color = ink.color.unit(),
                            .local = kPercent * ink.local,
                            .width = kPercent * ink.width,
                            .pressure = kPercent * ink.pressure,
                            .softness = kPercent * ink.softness,
                            .fade = kPercent * ink.fade,
                            .seed = static_cast<uint32_t>(layer.seed) * 101};
  add_hatch(uniforms, layer, frame);
  add_line_grid(uniforms, tile);
  add_outline(uniforms, layer, frame);
  return uniforms;
}

}  // namespace scumble
