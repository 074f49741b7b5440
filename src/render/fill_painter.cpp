#include "render/fill_painter.h"

#include "render/layer_uniforms.h"
#include "render/render_targets.h"

namespace scumble {

void paint_fill(const Coat& coat, Tools& tools) {
  constexpr float kTexelsInBlur = 2;  // the shader's own taps do the rest
  const gpu::LayerUniforms uniforms = layer_uniforms(coat.layer, coat.scene.frame());
  tools.layer_uniforms.set_uniforms(gpu::kLayerBlock, uniforms);
  coat.scene.picture().bind(uniforms.blur / kTexelsInBlur);
  const Blending blending(coat.target, coat.blend);
  tools.shaders.draw_fullscreen(tools.shaders.fill.with(coat.features));
  end_pass(coat.options.stats, "fill");
}

}  // namespace scumble
