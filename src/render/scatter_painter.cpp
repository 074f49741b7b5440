#include "render/scatter_painter.h"

#include "render/uniforms.h"

namespace scumble {

void ScatterPainter::Map::bind(const ImageRef& wanted, GLuint unit) {
  if (source != wanted.image) {
    texture = wanted.image ? gl::Texture("map", *wanted.image) : gl::Texture();
    source = wanted.image;
  }
  texture.bind(unit);
}

void ScatterPainter::render_references(const ScatterLayer& layer, size_t count, const PaintContext& context) {
  brush_.update(layer.brush.image, layer.sheet.image);
  size_map_.bind(layer.size.map, gpu::kSizeMapUnit);
  direction_map_.bind(layer.orientation.map, gpu::kDirectionMapUnit);
  gpu::LayerUniforms uniforms = layer_uniforms(context.shot, layer, brush_, count);
  if (context.options.cull) uniforms.flags |= gpu::kCullFlag;
  uniforms_.set_uniforms(gpu::kLayerBlock, uniforms);
  end_pass(context.options.stats, "prepare");

  references_.render(context.model, layer, reference_size(layer, context.shot.project.output.size()), context.shaders);
  end_pass(context.options.stats, "references");
}

bool ScatterPainter::paint(const ScatterLayer& layer, const PaintContext& context) {
  FrameStats* stats = context.options.stats;
  const bool seeded =
      particles_.update(context.model, layer.seed, layer.count, context.options.wait_for_particles, context.shaders);
  const size_t count = std::min<size_t>(layer.count, particles_.count());
  if (count == 0) return seeded;
  render_references(layer, count, context);

  particles_.bind();
  context.strokes.begin(count);
  context.shaders.scatter.dispatch(count);
  end_pass(stats, "shade");
  context.strokes.sort();
  end_pass(stats, "sort");
  context.canvas.bind();
  context.strokes.draw(brush_);
  if (stats != nullptr) stats->strokes_drawn += context.strokes.read_drawn_count();
  end_pass(stats, "draw");
  return seeded;
}

void ScatterPainter::show_reference(const ScatterLayer& layer, const PaintContext& context) {
  render_references(layer, 0, context);
  GLuint unit = gpu::kColorUnit;
  if (context.shot.view == View::kSize) unit = gpu::kSizeUnit;
  if (context.shot.view == View::kOrientation) unit = gpu::kOrientationUnit;
  context.shaders.show_reference.set("shown_unit", unit);
  context.canvas.bind();
  context.shaders.draw_fullscreen(context.shaders.show_reference);
}

}  // namespace scumble
