#include "render/fill_painter.h"

#include "render/layer_uniforms.h"
#include "render/render_targets.h"

namespace scumble {
namespace {

// Glass is dear even where there is none, and water mostly lies low in a picture.
void fill_from_relief(const Coat& coat, Shaders& shaders) {
  const glm::ivec2 size = coat.target.size();
  gl::Features opaque = coat.features;
  const int rows = opaque.erase("GLASS") > 0
                       ? coat.scene.relighting().rows_above_glass(coat.shot.project, coat.scene.tile())
                       : size.y;
  if (rows > 0) shaders.draw_within(shaders.fill.with(opaque), {0, 0}, {size.x, rows});
  if (rows < size.y) shaders.draw_within(shaders.fill.with(coat.features), {0, rows}, size);
}

}  // namespace

void paint_fill(const Coat& coat, Tools& tools) {
  constexpr float kTexelsInBlur = 2;  // the shader's own taps do the rest
  const gpu::LayerUniforms uniforms = layer_uniforms(coat.layer, coat.scene.frame());
  tools.layer_uniforms.set_uniforms(gpu::kLayerBlock, uniforms);
  const Blending blending(coat.target, coat.blend);
  if (coat.features.contains("FROM_RELIEF")) {
    fill_from_relief(coat, tools.shaders);
    end_pass(coat.options.stats, "fill");
    return;
  }
  if (coat.features.contains("CRISP")) {
    coat.scene.picture().bind_crisp();
  } else {
    coat.scene.picture().bind(uniforms.blur / kTexelsInBlur);
  }
  const bool only_in_shadow = coat.features.contains("SURROUNDINGS") && is_only_in_shadow(uniforms);
  const Bounds bounds = only_in_shadow ? coat.scene.ground_shadow() : coat.scene.picture().bounds();
  const Bounds reached = bounds.widened(2 * uniforms.blur + 2 * uniforms.wobble, coat.scene.frame().aspect);
  tools.shaders.draw_fullscreen(tools.shaders.fill.with(coat.features), coat.target, coat.scene.tile().own(reached));
  end_pass(coat.options.stats, "fill");
}

}  // namespace scumble
