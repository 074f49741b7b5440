#include "render/hand_painter.h"

#include <algorithm>
#include <bit>

#include "render/layer_uniforms.h"

namespace scumble {
namespace {

// Each brush has its place whatever the others are, so a new one changes no stroke.
Brush tips_of_all(const std::vector<ImageRef>& brushes) {
  Brush all;
  for (const ImageRef& each : brushes) {
    const Image blank({1, 1}, Pixel(255));
    for (size_t k = 0; k < kHandTips; ++k)
      all.tips.push_back(each.brush ? each.brush->tips[k % each.brush->tips.size()] : Tip{blank, blank});
  }
  return all;
}

uint32_t keys_in(float levels) {
  constexpr float kMostKeys = 1e9F;  // so that two such spans fit in a word
  return static_cast<uint32_t>(std::min((levels + 2 * gpu::kDeepestHand + 1) * gpu::kKeysToRadius, kMostKeys));
}

void add_hand(gpu::LayerUniforms& uniforms, const Hand& hand, const HandPoints& points) {
  uniforms.count = points.count();
  uniforms.segments = 1;
  uniforms.lit = kPercent * hand.lit;
  uniforms.weight = kPercent * hand.weight;
  uniforms.revealed = hand.reveal < 100 ? kPercent * hand.reveal * points.seconds() : 1e30F;
  uniforms.aloft_key = keys_in(points.strokes().top(false));
  uniforms.aloft_top = points.strokes().top(true);
}

}  // namespace

void HandPainter::keep_only(const Project& project) {
  std::erase_if(points_, [&](const auto& entry) {
    const auto& [key, model] = entry.first;
    return project.handwork.find(key) == nullptr || std::ranges::count(project.subjects, model, &Subject::model) == 0;
  });
}

const HandPoints* HandPainter::points_of(const Coat& coat, size_t subject) {
  const Subject& carrier = coat.shot.project.subjects[subject];
  const HandKey key{Holds::kPaint, coat.layer.name, carrier.name};
  const StrokeList* strokes = coat.shot.project.handwork.find(key);
  if (strokes == nullptr || carrier.model->is_stand_in) return nullptr;
  HandPoints& points = points_[{key, carrier.model}];
  points.follow(*strokes, *carrier.model, coat.scene.actor().stamp());
  points.bind();
  return &points;
}

BoundBrush HandPainter::bind_brushes(const Coat& coat, BrushBox& box) {
  if (const std::vector<ImageRef>& wanted = coat.shot.project.handwork.brushes; wanted != brushes_) {
    all_tips_ = std::make_shared<const Brush>(tips_of_all(wanted));
    brushes_ = wanted;
  }
  BoundBrush bound = box.bind({.brush = {.brush = all_tips_}, .perspective = 100}, coat.scene.tile().whole.y);
  bound.measures.gain = 1;
  return bound;
}

void HandPainter::paint(Coat coat, size_t subject, Tools& tools) {
  FrameStats* stats = coat.options.stats;
  const HandPoints* points = points_of(coat, subject);
  if (points == nullptr) return;
  const BoundBrush brush = bind_brushes(coat, tools.brushes);
  if (brush.measures.tinted) coat.features.insert("TINTED");
  gpu::LayerUniforms uniforms = stroke_uniforms(coat.shot, coat.layer, coat.scene.frame(), brush);
  add_hand(uniforms, coat.layer.hand, *points);
  uniforms.wobble /= 2;
  tools.layer_uniforms.set_uniforms(gpu::kLayerBlock, uniforms);
  end_pass(stats, "prepare");

  tools.strokes.begin(uniforms.count, 1);
  tools.shaders.hand.with(coat.features).dispatch(uniforms.count);
  if (coat.options.cull) tools.shaders.hand_cull.with(coat.features).dispatch(uniforms.count);
  end_pass(stats, "shade");
  tools.strokes.sort(std::bit_width(uniforms.aloft_key + keys_in(2 * uniforms.aloft_top)));
  end_pass(stats, "sort");

  const Blending blending(coat.target, coat.blend);
  tools.strokes.draw(coat.features, coat.options.is_draft);
  if (stats != nullptr) stats->strokes_drawn += tools.strokes.read_drawn_count();
  end_pass(stats, "draw");
}

void HandPainter::cast_shadow(const Coat& coat, size_t subject, Tools& tools) {
  const HandPoints* points = points_of(coat, subject);
  if (points == nullptr) return;
  gpu::LayerUniforms uniforms = layer_uniforms(coat.layer, coat.scene.frame());
  add_hand(uniforms, coat.layer.hand, *points);
  tools.layer_uniforms.set_uniforms(gpu::kLayerBlock, uniforms);
  tools.shaders.hand_shadow.with(coat.features).use();
  tools.shaders.no_vertices.bind();
  glEnable(GL_DEPTH_TEST);
  glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(6 * uniforms.count));
  glDisable(GL_DEPTH_TEST);
}

void HandPainter::draw_proxies(const Project& project, Scene& scene, const gl::Features& features, Shaders& shaders) {
  proxies_.begin("proxies", scene.tile().size);
  for (const Carrier carrier : scene.visible_models()) {
    const Subject& subject = project.subjects[carrier.subject];
    gl::Features own = features;
    scene.select(carrier, own);
    if (subject.proxy == Proxy::kGhost) own.insert("GHOST");
    scene.body().model.draw(shaders.proxy.with(own));
  }
  proxies_.depth.bind(gpu::kProxyDepthUnit);
}

void HandPainter::lay_ghosts(const gl::Framebuffer& canvas, Shaders& shaders) const {
  proxies_.color.bind(gpu::kWetUnit);
  const Blending blending(canvas, Blend::kNormal);
  shaders.draw_fullscreen(shaders.copy);
}

}  // namespace scumble
