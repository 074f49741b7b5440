#include "render/renderer.h"

#include <glm/geometric.hpp>

#include <algorithm>

#include "gl/driver.h"
#include "render/uniforms.h"

namespace scumble {
namespace {

Image make_dot() {
  constexpr int kSide = 64;
  Image dot(glm::ivec2(kSide), Pixel(255));
  for (int y = 0; y < kSide; ++y) {
    for (int x = 0; x < kSide; ++x) {
      if (glm::distance(glm::vec2(x, y) + 0.5F, glm::vec2(kSide / 2.0F)) > kSide / 2.0F) dot.at(x, y).a = 0;
    }
  }
  return dot;
}

// The same particles, as small dark dots.
ScatterLayer as_dots(const ScatterLayer& layer, const std::shared_ptr<const Image>& dot) {
  return {.count = layer.count,
          .length = 0.3F,
          .width = 0.3F,
          .brush = {"", dot},
          .back_faces = BackFaces::kFade,
          .seed = layer.seed,
          .jitter = {.value = {-85, -85}}};
}

}  // namespace

const gl::Texture& Renderer::render(const Shot& shot, glm::ivec2 size, const RenderOptions& options) {
  const Project& project = shot.project;
  if (model_ && model_->source() != project.subject.model) {
    painters_.clear();
    model_.reset();
  }
  std::erase_if(painters_, [&](const auto& painter) {
    return std::ranges::count(project.style.layers, painter.first, &ScatterLayer::name) == 0;
  });

  complete_ = true;
  const gl::Framebuffer& canvas = targets_.begin(project, size);
  if (project.subject.model) {
    if (!model_) model_.emplace(project.subject.model);
    uniforms_.set_uniforms(gpu::kFrameBlock, frame_uniforms(project, size));
    draw_view({shot, options, *model_, canvas, shaders_, strokes_});
  }
  const gl::Texture& picture = targets_.finish(shaders_);
  end_pass(options.stats, "finish");
  gl::check_errors();
  return picture;
}

void Renderer::draw_view(const PaintContext& context) {
  const std::vector<ScatterLayer>& layers = context.shot.project.style.layers;
  const ScatterLayer& chosen = layers.at(std::min(context.shot.layer, layers.size() - 1));
  switch (context.shot.view) {
    case View::kPainting:
      for (const ScatterLayer& layer : layers) {
        if (layer.visible) complete_ = painters_[layer.name].paint(layer, context) && complete_;
      }
      break;
    case View::kPlain: targets_.draw_plain(context.model, shaders_); break;
    case View::kParticles:
      if (!dot_) dot_ = std::make_shared<const Image>(make_dot());
      targets_.draw_plain(context.model, shaders_);
      complete_ = painters_[chosen.name].paint(as_dots(chosen, dot_), context);
      break;
    case View::kColor:
    case View::kSize:
    case View::kOrientation: painters_[chosen.name].show_reference(chosen, context); break;
  }
}

}  // namespace scumble
