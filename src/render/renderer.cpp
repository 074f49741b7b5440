#include "render/renderer.h"

#include <algorithm>

#include "gl/driver.h"
#include "project/selection.h"
#include "render/features.h"
#include "render/fill_painter.h"
#include "render/helper_layers.h"

namespace scumble {
namespace {

// From the farthest.
std::vector<Body> bodies_of(const Layer& layer, const Project& project) {
  std::vector<Body> bodies;
  for (const Body body : kBodies) {
    const bool exists = body == Body::kModel ||
                        (!project.output.transparent && (body == Body::kBackdrop || project.style.ground.visible));
    // One fill lays down the backdrop and the ground together.
    const bool is_filled = body == Body::kGround && !has_strokes(layer) && paints(layer, Body::kBackdrop);
    if (exists && paints(layer, body) && !is_filled) bodies.push_back(body);
  }
  return bodies;
}

gl::Features joined(gl::Features features, const gl::Features& more) {
  features.insert(more.begin(), more.end());
  return features;
}

}  // namespace

Renderer::PaperSheet::PaperSheet(const Image& paper) : image(std::make_shared<const Image>(paper_sheet(paper))) {}

const gl::Texture& Renderer::render(const Shot& shot, glm::ivec2 size, const RenderOptions& options) {
  const Project& project = shot.project;
  forget_what_is_gone(project);
  complete_ = true;
  targets_.begin(project, size);
  gl::Features features;
  if (project.subject.model) {
    Frame frame{shot, options, scene_ ? *scene_ : scene_.emplace(project.subject.model),
                frame_features(project, shown_layers(project.style))};
    if (shot.view == View::kPainting) {
      draw_painting(frame);
    } else {
      draw_other_view(frame);
    }
    features = frame.features;
  }
  const gl::Texture& picture = targets_.finish(tools_.shaders, features);
  end_pass(options.stats, "finish");
  gl::check_errors();
  return picture;
}

void Renderer::forget_what_is_gone(const Project& project) {
  if (scene_ && scene_->model().source() != project.subject.model) {
    painters_.clear();
    scene_.reset();
  }
  std::erase_if(painters_, [&](const auto& painter) {
    const std::string& name = painter.first.first;
    return !name.empty() && std::ranges::count(project.style.layers, name, &Layer::name) == 0;
  });
}

void Renderer::prepare_scene(const Frame& frame, std::span<const Layer* const> layers, gl::Features more) {
  for (const Layer* layer : layers) {
    for (const Body body : bodies_of(*layer, frame.shot.project)) more.merge(layer_features(*layer, body));
  }
  frame.scene.prepare(frame.shot.project, targets_.canvas().size(), joined(more, frame.features), tools_.shaders,
                      frame.options.stats);
}

void Renderer::draw_painting(Frame& frame) {
  const Style& style = frame.shot.project.style;
  const std::vector<const Layer*> layers = shown_layers(style);
  if (const auto& paper = style.canvas.paper.image) {
    const Layer pieces = paper_pieces(style.canvas, paper_sheets_[paper].image);
    std::vector<const Layer*> all = layers;
    all.push_back(&pieces);
    prepare_scene(frame, all);
    lay_paper(frame, pieces);
    frame.features.insert("PAPER");
  } else {
    prepare_scene(frame, layers);
  }
  for (auto layer = layers.begin(); layer != layers.end(); ++layer) {
    paint_layer(frame, **layer,
                std::any_of(layer, layers.end(), [](const Layer* above) { return hides_model(*above); }));
  }
}

void Renderer::draw_other_view(const Frame& frame) {
  const std::vector<Layer>& layers = frame.shot.project.style.layers;
  const Layer& chosen = layers.at(std::min(frame.shot.layer, layers.size() - 1));
  if (frame.shot.view == View::kPlain || frame.shot.view == View::kParticles) {
    Layer dots = particle_dots(chosen);
    dots.name = chosen.name;
    const bool has_dots = frame.shot.view == View::kParticles && has_strokes(chosen);
    prepare_scene(frame, has_dots ? std::vector<const Layer*>{&dots} : std::vector<const Layer*>{});
    targets_.draw_plain(frame.scene.model(), tools_.shaders.plain.with(frame.features));
    if (has_dots) paint_layer(frame, dots, false);
    return;
  }
  const gl::Features features = layer_features(chosen, Body::kModel);
  prepare_scene(frame, {}, features);
  painters_[{chosen.name, Body::kModel}].show_reference(
      {frame.shot, frame.options, frame.scene, chosen, joined(features, frame.features), targets_.canvas(),
       Blend::kNormal},
      tools_);
}

void Renderer::lay_paper(const Frame& frame, const Layer& pieces) {
  paper_.resize("paper", GL_RGBA8, targets_.canvas().size());
  paper_.framebuffer.clear(0, glm::vec4(0.5F));
  paint_bodies({frame.shot, frame.options, frame.scene, {"LAYS_PAPER"}}, pieces, paper_.framebuffer, true);
  paper_.texture.bind(gpu::kPaperUnit);
}

void Renderer::paint_layer(const Frame& frame, const Layer& layer, bool model_is_hidden) {
  if (bodies_of(layer, frame.shot.project).empty()) return;
  if (picks_pieces(layer)) {
    picked_.set_storage(gpu::kPickedBlock,
                        std::span<const uint32_t>(picked_pieces(layer, *frame.shot.project.subject.model)));
  }
  if (!is_painted_apart(layer)) {
    paint_bodies(frame, layer, targets_.canvas(), model_is_hidden);
    return;
  }
  paint_bodies(frame, layer, targets_.begin_apart(), model_is_hidden);
  targets_.blend_apart(layer.blend, tools_.shaders, frame.features);
  end_pass(frame.options.stats, "blend");
}

void Renderer::paint_bodies(const Frame& frame, const Layer& layer, const gl::Framebuffer& target,
                            bool model_is_hidden) {
  for (const Body body : bodies_of(layer, frame.shot.project)) {
    frame.scene.select(body);
    Coat coat{frame.shot,
              frame.options,
              frame.scene,
              layer,
              joined(layer_features(layer, body), frame.features),
              target,
              is_painted_apart(layer) ? Blend::kNormal : layer.blend};
    if (model_is_hidden && body != Body::kModel) coat.features.erase("OCCLUDED");
    if (has_strokes(layer)) {
      complete_ = painters_[{layer.name, body}].paint(coat, tools_) && complete_;
    } else {
      paint_fill(coat, tools_);
    }
  }
}

}  // namespace scumble
