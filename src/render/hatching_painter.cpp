#include "render/hatching_painter.h"

#include "project/camera.h"
#include "project/selection.h"
#include "render/ink_uniforms.h"
#include "render/layer_uniforms.h"
#include "render/render_targets.h"
#include "render/tonal_map.h"

namespace scumble {
namespace {

// Each model has a field of its own, so each gets a pass that leaves the others' pixels alone.
std::vector<uint32_t> own_pieces(const Coat& coat) {
  std::vector<uint32_t> picked = picked_pieces(coat.layer, coat.shot.project);
  const size_t first = coat.scene.frame().first_piece;
  const size_t count = coat.scene.body().model.source()->mesh.pieces.size();
  for (size_t piece = 0; piece < picked.size(); ++piece) picked[piece] &= piece - first < count ? 1 : 0;
  return picked;
}

}  // namespace

HatchingPainter::TonalMap::TonalMap(const Image& strokes) : texture("tonal map", tonal_map(strokes)) {}

void HatchingPainter::bind_texture(const Coat& coat, gpu::InkUniforms& uniforms) {
  const gl::Texture& map = tonal_maps_[coat.layer.hatch.texture.image].texture;
  const float texel = kPercent * coat.layer.hatch.texture_size / static_cast<float>(map.size().x);
  uniforms.texture_size = texel * glm::vec2(map.size());
  uniforms.texture_level = std::log2(coat.scene.frame().pixel / texel);
  map.bind(gpu::kSheetUnit);
}

void HatchingPainter::paint(const Coat& coat, Tools& tools) {
  Scene& scene = coat.scene;
  const gpu::FrameUniforms& frame = scene.frame();
  gpu::LayerUniforms uniforms = layer_uniforms(coat.layer, frame);
  uniforms.axis = frame.body == gpu::kModelBody ? up_direction(coat.shot.project.camera.up) : glm::vec3(0, 1, 0);
  gpu::InkUniforms ink = ink_uniforms(coat.layer, frame);
  if (coat.features.contains("HATCH_TEXTURE")) bind_texture(coat, ink);
  tools.layer_uniforms.set_uniforms(gpu::kLayerBlock, uniforms);
  tools.ink_uniforms.set_uniforms(gpu::kInkBlock, ink);

  const Blending blending(coat.target, coat.blend);
  const auto draw = [&](const Bounds& bounds) {
    tools.shaders.draw_fullscreen(tools.shaders.hatching.with(coat.features), coat.target, scene.tile().own(bounds));
  };
  if (frame.body == gpu::kModelBody) {
    if (coat.features.contains("PICKED"))
      tools.picked.set_storage(gpu::kPickedBlock, std::span<const uint32_t>(own_pieces(coat)));
    scene.picture().bind_crisp();
    scene.picture().with_surfaces([&] { draw(scene.model_bounds()); });
  } else {
    scene.picture().bind(0);
    draw(is_only_in_shadow(uniforms) ? scene.ground_shadow() : Bounds{});
  }
  end_pass(coat.options.stats, "hatch");
}

}  // namespace scumble
