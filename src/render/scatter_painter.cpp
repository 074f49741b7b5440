#include "render/scatter_painter.h"

#include <cmath>

#include "render/layer_uniforms.h"
#include "render/render_targets.h"

namespace scumble {
namespace {

void bind_scene_picture(const Coat& coat, Shaders& shaders) {
  constexpr float kProbeWidths = 0.8F;  // a probe sees about this much of a stroke's width
  float enlarged = coat.layer.width / coat.written.width;
  if (coat.options.is_draft) enlarged = std::exp2(std::round(std::log2(enlarged)));  // which needs no blending
  coat.scene.picture().bind_enlarged(kProbeWidths * coat.written.width / 100, enlarged, shaders);
}

}  // namespace

void ScatterPainter::Map::bind(const ImageRef& wanted, GLuint unit) {
  if (source != wanted.image) {
    texture = wanted.image ? gl::Texture("map", *wanted.image) : gl::Texture();
    source = wanted.image;
  }
  texture.bind(unit);
}

gpu::LayerUniforms ScatterPainter::prepare(Coat& coat, Tools& tools) {
  const BoundBrush brush = tools.brushes.bind(coat.layer, coat.scene.tile().whole.y);
  size_map_.bind(coat.layer.size.map, gpu::kSizeMapUnit);
  direction_map_.bind(coat.layer.orientation.map, gpu::kDirectionMapUnit);
  gpu::LayerUniforms uniforms = stroke_uniforms(coat.shot, coat.layer, coat.scene.frame(), brush);
  uniforms.segments = segments_of(coat.layer, coat.written.length, static_cast<Body>(coat.scene.frame().body));
  if (coat.options.is_draft && uniforms.segments > 2) uniforms.segments = 2 * ((uniforms.segments + 2) / 4);
  if (coat.options.cull) {
    uniforms.flags |= gpu::kCullFlag;
  } else {
    coat.features.erase("BURIAL");
  }
  if (brush.measures.tinted) {
    coat.features.insert("TINTED");
    coat.features.erase("TEXTURED");  // it has streaks of its own
  }
  return uniforms;
}

void ScatterPainter::find_particles(const Coat& coat, Tools& tools, gpu::LayerUniforms& uniforms) {
  GpuBody& body = coat.scene.body();
  const auto seed = static_cast<uint32_t>(coat.layer.seed);
  if (coat.features.contains("CHOSEN")) {
    counted_.stop_seeding();
    PatchParticles::Request request{seed, coat.scene.frame(), uniforms, tools.seeding};
    if (request.frame.body == gpu::kGroundBody && coat.features.contains("LIGHT_MASK") && is_only_in_shadow(uniforms))
      request.on_shadow_map = coat.scene.shadow_on_map();
    if (coat.features.contains("GUIDED")) {
      request.guides = coat.scene.actor().guides();
      uniforms.reach *= request.guides->largest_size();
    }
    patches_.update(body, request, tools.shaders);
    uniforms.count = static_cast<uint32_t>(patches_.candidates().size());
    return;
  }
  counted_.update(body.model, seed, coat.layer.count, tools.seeding, tools.shaders);
  uniforms.count = static_cast<uint32_t>(std::min<size_t>(coat.layer.count, counted_.store().size()));
  uniforms.paint_density *= static_cast<float>(uniforms.count) / static_cast<float>(coat.layer.count);
}

void ScatterPainter::render_references(const Coat& coat, Tools& tools) {
  const glm::ivec2 size = reference_size(coat.layer, coat.shot.project.output.size());
  const auto draw = [&](gl::Program& program, const gl::Features& features) {
    coat.scene.draw_models(program, features);
  };
  references_.render(draw, coat.layer, size, tools.shaders, coat.features);
  end_pass(coat.options.stats, "references");
}

// Most of a patch's particles do not show, so they are weeded out and sorted before the dear work of shaping them.
// Of a fixed count, it is the shaped strokes that tell which are buried.
void ScatterPainter::make_strokes(const Coat& coat, Tools& tools, const gpu::LayerUniforms& uniforms) {
  FrameStats* stats = coat.options.stats;
  gl::Program& scatter = tools.shaders.scatter.with(coat.features);
  const uint32_t key_bits = coat.layer.order == PaintOrder::kSteady ? gpu::kRankKeyBits : gpu::kDepthKeyBits;
  tools.strokes.begin(uniforms.count, uniforms.segments);
  if (coat.features.contains("CHOSEN")) {
    tools.candidates.set_storage(gpu::kScratchBlock, patches_.candidates());
    patches_.store().bind_page(0);
    tools.shaders.choose.with(coat.features).dispatch(uniforms.count);
    end_pass(stats, "choose");
    tools.strokes.sort(key_bits);
    end_pass(stats, "sort");
    tools.strokes.dispatch(scatter);
    end_pass(stats, "shade");
  } else {
    for (uint32_t start = 0; start < uniforms.count; start += gpu::kParticlePage) {
      counted_.store().bind_page(start);
      tools.strokes.bind_page(start);
      scatter.set("page_start", start);
      scatter.dispatch(std::min(uniforms.count - start, gpu::kParticlePage));
    }
    end_pass(stats, "shade");
    tools.strokes.sort(key_bits);
    end_pass(stats, "sort");
  }
}

void ScatterPainter::paint(Coat coat, Tools& tools) {
  FrameStats* stats = coat.options.stats;
  gpu::LayerUniforms uniforms = prepare(coat, tools);
  find_particles(coat, tools, uniforms);
  tools.layer_uniforms.set_uniforms(gpu::kLayerBlock, uniforms);
  end_pass(stats, "prepare");
  if (uniforms.count == 0) return;

  if (coat.features.contains("PICTURES")) render_references(coat, tools);
  if (coat.features.contains("SCENE")) bind_scene_picture(coat, tools.shaders);
  make_strokes(coat, tools, uniforms);

  const Blending blending(coat.target, coat.blend);
  tools.strokes.draw(coat.features, coat.options.is_draft);
  if (stats != nullptr) stats->strokes_drawn += tools.strokes.read_drawn_count();
  end_pass(stats, "draw");
}

void ScatterPainter::show_reference(Coat coat, Tools& tools) {
  tools.layer_uniforms.set_uniforms(gpu::kLayerBlock, prepare(coat, tools));
  render_references(coat, tools);
  GLuint unit = gpu::kColorUnit;
  if (coat.shot.view == View::kSize) unit = gpu::kSizeUnit;
  if (coat.shot.view == View::kOrientation) unit = gpu::kOrientationUnit;
  gl::Program& program = tools.shaders.show_reference.with(coat.features);
  program.set("shown_unit", unit);
  coat.target.bind();
  tools.shaders.draw_fullscreen(program);
}

}  // namespace scumble
