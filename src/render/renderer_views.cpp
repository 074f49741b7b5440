// The renderer's views other than the painting: the plain model, what a layer is made from, and data.
#include "project/selection.h"
#include "render/features.h"
#include "render/helper_layers.h"
#include "render/renderer.h"

namespace scumble {

void Renderer::draw_data(const Frame& frame) {
  static_assert(static_cast<uint32_t>(View::kMotion) - static_cast<uint32_t>(View::kDepth) == gpu::kMotionData);
  gl::Features features = frame.features;
  features.erase("OCCLUSION");
  features.erase("SHADOWS");
  if (frame.shot.view == View::kShadow) features.insert("SHADOWS");
  scene_.prepare(frame.shot, frame.tile, features, tools_.shaders, frame.options.stats);
  const gpu::DataUniforms uniforms{static_cast<uint32_t>(frame.shot.view) - static_cast<uint32_t>(View::kDepth),
                                   frame.options.precision == Precision::kFloats ? 1U : 0U};
  tools_.layer_uniforms.set_uniforms(gpu::kDataBlock, uniforms);
  tools_.picked.set_storage(gpu::kPickedBlock, std::span<const uint32_t>(object_ids(frame.shot.project)));
  targets_.draw_with_depth(1, [&] {
    scene_.select({Body::kGround}, features);
    tools_.shaders.draw_fullscreen(tools_.shaders.data_surroundings.with(features));
    scene_.draw_models(tools_.shaders.data_model, features);
  });
}

void Renderer::draw_other_view(const Frame& frame) {
  constexpr int kPlainSamples = 4;
  const Layer& chosen = viewed_layer(frame.shot);
  if (frame.shot.view == View::kPlain || frame.shot.view == View::kParticles) {
    Layer dots = particle_dots(chosen);
    dots.name = chosen.name;
    const bool has_dots = frame.shot.view == View::kParticles && has_strokes(chosen);
    prepare_scene(frame, has_dots ? std::vector<const Layer*>{&dots} : std::vector<const Layer*>{});
    targets_.draw_with_depth(kPlainSamples, [&] { scene_.draw_models(tools_.shaders.plain, frame.features); });
    if (has_dots) paint_layer(frame, dots, false);
    return;
  }
  gl::Features features = joined(layer_features(chosen, Body::kModel, frame.shot.project), frame.features);
  prepare_scene(frame, {}, features);
  scene_.select({Body::kModel}, features);
  painter_for(frame.shot.project, chosen, {Body::kModel})
      .show_reference({frame.shot, frame.options, scene_, chosen, features, targets_.canvas(), Blend::kNormal, chosen},
                      tools_);
}

}  // namespace scumble
