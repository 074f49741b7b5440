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

// The surroundings have none, and are tested against the models' depth instead.
void with_surfaces(const Coat& coat, const std::function<void()>& draw) {
  if (coat.features.contains("SURROUNDINGS")) {
    draw();
  } else {
    coat.scene.picture().with_surfaces(draw);
  }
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

const gl::Texture& HatchingPainter::find_amounts(const Coat& coat, Tools& tools) {
  const bool on_model = coat.scene.frame().body == gpu::kModelBody;
  if (coat.features.contains("PICKED"))
    tools.picked.set_storage(gpu::kPickedBlock, std::span<const uint32_t>(own_pieces(coat)));
  Target& amounts = on_model ? model_amounts_ : surroundings_amounts_;
  const int most_rows = on_model ? 720 : 180;  // the surroundings have no sharp edges
  const int shrink = 1 + (coat.scene.tile().whole.y - 1) / most_rows;
  amounts.resize("hatching's amounts", GL_R8, (coat.target.size() - 1) / shrink + 1);
  amounts.framebuffer.bind();
  amounts.framebuffer.clear(0, glm::vec4(0));
  with_surfaces(coat, [&] {
    tools.shaders.draw_fullscreen(tools.shaders.hatch_amount.with(coat.features), amounts.framebuffer,
                                  on_model ? coat.scene.tile().own(coat.scene.model_bounds()) : Bounds{});
  });
  return amounts.texture;
}

void HatchingPainter::paint(const Coat& coat, Tools& tools) {
  Scene& scene = coat.scene;
  const gpu::FrameUniforms& frame = scene.frame();
  gpu::LayerUniforms uniforms = layer_uniforms(coat.layer, frame);
  uniforms.axis = frame.body == gpu::kModelBody ? up_direction(coat.shot.project.camera.up) : glm::vec3(0, 1, 0);
  gpu::InkUniforms ink = ink_uniforms(coat.layer, frame, scene.tile());
  if (coat.features.contains("HATCH_TEXTURE")) bind_texture(coat, ink);
  tools.layer_uniforms.set_uniforms(gpu::kLayerBlock, uniforms);
  tools.ink_uniforms.set_uniforms(gpu::kInkBlock, ink);

  scene.picture().bind(0);
  const gl::Texture& amounts = find_amounts(coat, tools);
  tools.cells.begin(coat.target.size());
  tools.cells.mark(amounts, kRedAndGreen, tools.shaders);
  end_pass(coat.options.stats, "tones");
  const Blending blending(coat.target, coat.blend);
  with_surfaces(coat, [&] { tools.cells.draw(tools.shaders.hatching.with(coat.features), 0); });
  end_pass(coat.options.stats, "hatch");
}

}  // namespace scumble
