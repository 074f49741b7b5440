#include "render/renderer.h"

#include <algorithm>

#include "gl/driver.h"
#include "project/overall.h"
#include "project/selection.h"
#include "render/draft.h"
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
    const bool is_filled = body == Body::kGround && is_fill(layer) && paints(layer, Body::kBackdrop);
    if (exists && paints(layer, body) && !is_filled) bodies.push_back(body);
  }
  return bodies;
}

const Layer& viewed_layer(const Shot& shot) { return shot.project.style.layers.at(shot.layer); }

bool is_viewed(const Layer& layer, const Shot& shot) {
  return &layer == &viewed_layer(shot) || layer.name == viewed_layer(shot).name + std::string(kFinerEnding);
}

// A layer that is not the style's own stands for itself.
const Layer* written_as(const Layer* layer, const Style& painted, const Style& written) {
  for (size_t i = 0; i < written.layers.size(); ++i) {
    if (&painted.layers[i] == layer) return &written.layers[i];
  }
  return layer;
}

Seeding seeding_for(const RenderOptions& options) {
  constexpr double kMoment = 0.04;  // seconds: long enough that small sets never show half-done
  if (options.wait_for_particles) return {};
  return options.is_draft ? Seeding{.moment = 0.001, .seconds_left = 0.004} : Seeding{.moment = kMoment};
}

gl::Features joined(gl::Features features, const gl::Features& more) {
  features.insert(more.begin(), more.end());
  return features;
}

}  // namespace

Renderer::PaperSheet::PaperSheet(const Image& paper) : image(std::make_shared<const Image>(paper_sheet(paper))) {}

const gl::Texture& Renderer::render(const Shot& wanted, const Tile& tile, const RenderOptions& options) {
  Shot shot = wanted;
  shot.layer = std::min(shot.layer, wanted.project.style.layers.size() - 1);
  shot.project.style.layers = painted_layers(wanted.project.style);
  const Project& project = shot.project;
  forget_what_is_gone(project);
  stop_unwanted_seeding(shot);
  tools_.seeding = seeding_for(options);
  targets_.begin(shot, tile.size, options.precision);
  Frame frame{shot, tile, options, wanted.project.style};
  if (!project.subjects.empty()) {
    frame.features = frame_features(shot, tile);  // of all the layers, so that a draft needs no other shaders
    if (options.is_draft && shot.view == View::kPainting) simplify_for_draft(shot, tile.whole.y);
    if (shot.view == View::kPainting || shot.view == View::kLayer) {
      draw_painting(frame);
    } else if (shows_data(shot.view)) {
      draw_data(frame);
      frame.features = {};
    } else {
      draw_other_view(frame);
    }
  }
  const gl::Texture& picture = targets_.finish(tools_.shaders, frame.features);
  end_pass(options.stats, "finish");
  gl::check_errors();
  return picture;
}

void Renderer::forget_what_is_gone(const Project& project) {
  std::erase_if(painters_, [&](const auto& painter) {
    const PainterKey& key = painter.first;
    const auto is_its = [&](const Subject& subject) {
      return subject.name == key.subject && subject.model == key.model;
    };
    return (!key.layer.empty() && std::ranges::count(project.style.layers, key.layer, &Layer::name) == 0) ||
           (key.model && std::ranges::none_of(project.subjects, is_its));
  });
}

void Renderer::stop_unwanted_seeding(const Shot& shot) {
  std::vector<const Layer*> wanted = shown_layers(shot.project.style);
  if (shot.view == View::kParticles) wanted.push_back(&viewed_layer(shot));
  std::erase_if(wanted, [](const Layer* layer) { return !has_strokes(*layer) || !paints_model(*layer); });
  for (auto& [key, painter] : painters_) {
    if (std::ranges::count(wanted, key.layer, &Layer::name) == 0) painter.stop_seeding();
  }
}

float Renderer::share_placed() const {
  constexpr double kNearly = 0.99;
  const Seeding& seeding = tools_.seeding;
  return is_complete() ? 1 : static_cast<float>(std::min(1 - seeding.missing / seeding.wanted, kNearly));
}

ScatterPainter& Renderer::painter_for(const Project& project, const Layer& layer, Carrier carrier) {
  if (carrier.body != Body::kModel) return painters_[{layer.name, carrier.body}];
  const Subject& subject = project.subjects[carrier.subject];
  return painters_[{layer.name, carrier.body, subject.name, subject.model}];
}

void Renderer::prepare_scene(const Frame& frame, std::span<const Layer* const> layers, gl::Features more) {
  for (const Layer* layer : layers) {
    for (const Body body : bodies_of(*layer, frame.shot.project))
      more.merge(layer_features(*layer, body, frame.shot.project));
  }
  scene_.prepare(frame.shot, frame.tile, joined(more, frame.features), tools_.shaders, frame.options.stats,
                 frame.options.is_draft);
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
    if (frame.shot.view == View::kLayer && !is_viewed(**layer, frame.shot)) continue;
    paint_layer(frame, **layer,
                std::any_of(layer, layers.end(), [](const Layer* above) { return hides_model(*above); }));
  }
}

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

void Renderer::lay_paper(const Frame& frame, const Layer& pieces) {
  paper_.resize("paper", GL_RGBA8, targets_.canvas().size());
  paper_.framebuffer.clear(0, glm::vec4(0.5F));
  gl::Features features{"LAYS_PAPER"};
  if (!frame.tile.is_whole()) features.insert("TILED");
  paint_bodies({frame.shot, frame.tile, frame.options, frame.written, features}, pieces, paper_.framebuffer, true);
  paper_.texture.bind(gpu::kPaperUnit);
}

void Renderer::paint_layer(const Frame& frame, const Layer& layer, bool model_is_hidden) {
  if (bodies_of(layer, frame.shot.project).empty()) return;
  if (picks_pieces(layer)) {
    tools_.picked.set_storage(gpu::kPickedBlock, std::span<const uint32_t>(picked_pieces(layer, frame.shot.project)));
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
  const Project& project = frame.shot.project;
  for (const Body body : bodies_of(layer, project)) {
    // One fill or outline does all the models. Their strokes keep the order of the list, so that none ever swap.
    std::vector<Carrier> carriers = body == Body::kModel ? scene_.models() : std::vector<Carrier>{{body}};
    if ((is_fill(layer) || is_outline(layer)) && !carriers.empty()) carriers.resize(1);
    for (const Carrier carrier : carriers) {
      Coat coat{frame.shot,
                frame.options,
                scene_,
                layer,
                joined(layer_features(layer, body, project), frame.features),
                target,
                is_painted_apart(layer) ? Blend::kNormal : layer.blend,
                *written_as(&layer, project.style, frame.written)};
      scene_.select(carrier, coat.features);
      if (model_is_hidden && body != Body::kModel) coat.features.erase("OCCLUDED");
      paint_coat(std::move(coat), carrier);
    }
  }
}

void Renderer::paint_coat(Coat coat, Carrier carrier) {
  switch (coat.layer.kind) {
    case LayerKind::kFill: paint_fill(coat, tools_); break;
    case LayerKind::kHatching: hatching_.paint(coat, tools_); break;
    case LayerKind::kOutline: outlines_.paint(coat, tools_); break;
    case LayerKind::kScatter:
      if (!coat.layer.shadowed)
        std::erase_if(coat.features, [](std::string_view name) { return name == "SHADOWS" || name == "OCCLUSION"; });
      painter_for(coat.shot.project, coat.layer, carrier).paint(coat, tools_);
  }
}

}  // namespace scumble
