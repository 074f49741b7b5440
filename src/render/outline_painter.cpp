#include "render/outline_painter.h"

#include <glm/gtc/constants.hpp>

#include "project/selection.h"
#include "render/brush_atlas.h"
#include "render/ink_uniforms.h"
#include "render/layer_uniforms.h"

namespace scumble {
namespace {

// In picture heights. The scene's picture is this blurred, so that it reaches the lines, and shows no single leaf.
constexpr float kMassTexel = 0.006F;

// For each piece of each model: its material's number from 1 with the mark of foliage, or 0 if the layer leaves it
// alone.
std::vector<uint32_t> picked_materials(const Coat& coat) {
  std::vector<uint32_t> picked = picked_pieces(coat.layer, coat.shot.project);
  auto next = picked.begin();
  uint32_t first = 1;
  for (size_t subject = 0; subject < coat.shot.project.subjects.size(); ++subject) {
    const GpuModel& model = coat.scene.model(subject);
    for (const MeshPiece& piece : model.source()->mesh.pieces)
      *next++ *= (first + piece.material) | (model.has_foliage_in(piece.material) ? gpu::kFoliageBit : 0);
    first += static_cast<uint32_t>(model.source()->materials.size());
  }
  return picked;
}

void bind_outline_brush(const Coat& coat, BrushBox& brushes, gpu::LayerUniforms& uniforms, gpu::InkUniforms& ink) {
  const Layer marks{.length = 2 * coat.layer.length, .width = coat.layer.outline.width, .brush = coat.layer.brush};
  const int rows = coat.scene.tile().whole.y;
  const BoundBrush brush = brushes.bind(marks, rows);
  uniforms.tips = static_cast<uint32_t>(brush.tips);
  uniforms.atlas_size = atlas_size(brush.top_level, brush.tips);
  const glm::vec2 pixels = kPercent * static_cast<float>(rows) * glm::vec2(marks.length, marks.width);
  ink.brush_level = glm::clamp(glm::round(glm::log2(pixels)), glm::vec2(0), glm::vec2(brush.top_level));
}

}  // namespace

// The models hide all of their envelopes but a rim. They are drawn again for that, with several samples to a pixel.
void OutlinePainter::draw_envelopes(const Coat& coat, Shaders& shaders) {
  constexpr int kSamples = 4;
  constexpr int kCopies = 8;
  gl::Features bare = coat.features;
  for (const std::string_view name : {"ENVELOPE", "COPIES", "BROKEN"}) bare.erase(name);
  envelopes_.resize("envelopes", GL_R8, coat.target.size());
  samples_.draw_into(envelopes_, kSamples, glm::vec4(0), [&] {
    coat.scene.draw_models(shaders.envelope, bare);
    coat.scene.for_each_model(coat.features, [&](GpuModel& model, const gl::Features& features) {
      gl::Program& program = shaders.envelope.with(features);
      for (int copy = 0; copy < (features.contains("COPIES") ? kCopies : 1); ++copy) {
        program.set("copy_angle", glm::two_pi<float>() * static_cast<float>(copy) / kCopies);
        model.draw_back_faces(program);
      }
    });
  });
  envelopes_.texture.bind(gpu::kSheetUnit);
}

// It leaves the cells that hold borders marked.
void OutlinePainter::find_lines(const Coat& coat, int stride, float reach, Tools& tools) {
  const glm::ivec2 size = (coat.target.size() + 2 * (stride - 1)) / stride;
  const auto leeway = static_cast<float>(2 * (stride - 1));  // by which that overhangs the picture
  for (Target& target : borders_) {
    target.resize("borders", &target == borders_.data() ? GL_RG16F : GL_RGBA16F, size);
    target.framebuffer.clear(0, glm::vec4(0));
  }
  tools.cells.mark(coat.scene.picture().surface_colors(), kAlpha, tools.shaders);
  borders_[0].framebuffer.bind();
  coat.scene.picture().with_surfaces([&] {
    tools.cells.draw(
        tools.shaders.find_lines.with(coat.features),
        coat.features.contains("CUTOUTS") ? std::max(leeway, kMassTexel / coat.scene.frame().pixel) : leeway);
  });

  tools.cells.begin(coat.target.size());
  tools.cells.mark(borders_[0].texture, kRedAndGreen, tools.shaders);
  borders_[0].texture.bind(gpu::kWetUnit);
  borders_[1].framebuffer.bind();
  tools.cells.draw(tools.shaders.smooth_borders, 0);
  borders_[1].texture.set_filter(GL_NEAREST);
  borders_[1].texture.bind(gpu::kWetUnit);
  borders_[2].framebuffer.bind();
  tools.cells.draw(tools.shaders.spread_lines, reach);
  const bool is_read_between_texels = stride > 1 || coat.features.contains("PAPER");
  borders_[2].texture.set_filter(is_read_between_texels ? GL_LINEAR : GL_NEAREST);
}

void OutlinePainter::paint(const Coat& coat, Tools& tools) {
  const Layer& layer = coat.layer;
  const gpu::FrameUniforms& frame = coat.scene.frame();
  gpu::LayerUniforms uniforms = layer_uniforms(layer, frame);
  gpu::InkUniforms ink = ink_uniforms(layer, frame, coat.scene.tile());
  if (coat.features.contains("BROKEN")) bind_outline_brush(coat, tools.brushes, uniforms, ink);
  tools.layer_uniforms.set_uniforms(gpu::kLayerBlock, uniforms);
  tools.ink_uniforms.set_uniforms(gpu::kInkBlock, ink);
  tools.picked.set_storage(gpu::kPickedBlock, std::span<const uint32_t>(picked_materials(coat)));

  const float line_reach = (3 * ink.line_sigma + 1 + (ink.line_stride > 1 ? 2.0F : 0.0F)) * ink.line_stride;  // pixels
  coat.scene.picture().bind(kMassTexel);
  tools.cells.begin(coat.target.size());
  if (coat.features.contains("FOUND_LINES")) find_lines(coat, static_cast<int>(ink.line_stride), line_reach, tools);
  end_pass(coat.options.stats, "lines");
  if (coat.features.contains("ENVELOPE")) {
    draw_envelopes(coat, tools.shaders);
    tools.cells.mark(envelopes_.texture, kRedAndGreen, tools.shaders);
    end_pass(coat.options.stats, "envelope");
  }
  borders_[2].texture.bind(gpu::kWetUnit);
  const Blending blending(coat.target, coat.blend);
  tools.cells.draw(tools.shaders.outline.with(coat.features),
                   line_reach + (uniforms.wobble + ink.softness * ink.envelope_width) / frame.pixel);
  end_pass(coat.options.stats, "outline");
}

}  // namespace scumble
