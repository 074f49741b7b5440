#include "render/renderer.h"

#include <algorithm>

#include "gl/driver.h"
#include "project/overall.h"
#include "project/relief.h"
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
    // Round a relief there is only the paper, whose layer has no name.
    const bool is_there = has_relief(project) ? body == Body::kBackdrop && layer.name.empty()
                                              : body == Body::kBackdrop || project.style.ground.visible;
    const bool exists = body == Body::kModel || (!project.output.transparent && is_there);
    // One fill lays down the backdrop and the ground together.
    const bool is_filled = body == Body::kGround && is_fill(layer) && paints(layer, Body::kBackdrop);
    if (exists && paints(layer, body) && !is_filled) bodies.push_back(body);
  }
  return bodies;
}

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

}  // namespace

Renderer::PaperSheet::PaperSheet(const Image& paper) : image(std::make_shared<const Image>(paper_sheet(paper))) {}

const gl::Texture& Renderer::render(const Shot& wanted, const Tile& tile, const RenderOptions& options) {
  Shot shot = wanted;
  shot.layer = std::min(shot.layer, wanted.project.style.layers.size() - 1);
  shot.project.style.layers = painted_layers(wanted.project.style);
  const Project& project = shot.project;
  last_.reset();
  forget_what_is_gone(project);
  stop_unwanted_seeding(shot);
  tools_.seeding = seeding_for(options);
  targets_.begin(shot, tile.size, options.precision);
  Frame frame{shot, tile, options, wanted.project.style};
  if (!project.subjects.empty()) {
    frame.features = frame_features(shot, tile);  // of all the layers, so that a draft needs no other shaders
    if (options.is_draft && shot.view == View::kPainting) simplify_for_draft(shot, tile.whole.y);
    if (shows_paint(shot.view)) {
      draw_painting(frame);
      last_ = {shot, frame.features};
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
  hand_.keep_only(project);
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
  more.erase("BY_HAND");  // whose strokes are lit in their own colours, unlike the scene
  scene_.prepare(frame.shot, frame.tile, joined(more, frame.features), tools_.shaders, frame.options.stats,
                 frame.options.is_draft, [&] {
                   if (shows_paint(frame.shot.view)) cast_hand_shadows(frame);
                 });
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
  const Project& project = frame.shot.project;
  // What lies behind a mesh that is gone shows between the strokes that it keeps.
  const auto is_bare = [](const Subject& subject) { return subject.proxy != Proxy::kShown; };
  const auto hides = [&](const Layer* above) { return hides_model(*above, project); };
  std::vector<const Layer*> viewed = layers;
  if (frame.shot.view == View::kLayer)
    std::erase_if(viewed, [&](const Layer* layer) { return !is_viewed(*layer, frame.shot); });
  const auto paint = [&](const Layer* layer) {
    paint_layer(frame, *layer,
                std::ranges::all_of(project.subjects, is_bare) ||
                    std::any_of(std::ranges::find(layers, layer), layers.end(), hides));
  };
  const auto by_hand = std::ranges::find_if(viewed, [](const Layer* layer) { return is_painted(*layer); });
  std::for_each(viewed.begin(), by_hand, paint);
  paint_far_sides(frame, viewed);
  std::for_each(by_hand, viewed.end(), paint);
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
  if (is_painted(layer)) {
    paint_near_sides(frame, layer, hand_);
    return;
  }
  if (picks_pieces(layer, frame.shot.project)) {
    tools_.picked.set_storage(gpu::kPickedBlock, std::span<const uint32_t>(picked_pieces(layer, frame.shot.project)));
  }
  if (!has_strokes(layer) && layer_features(layer, Body::kModel, frame.shot.project).contains("HAND_MASK"))
    draw_mask_picture(frame, layer);
  with_target_of(frame, layer,
                 [&](const gl::Framebuffer& target) { paint_bodies(frame, layer, target, model_is_hidden); });
}

void Renderer::with_target_of(const Frame& frame, const Layer& layer,
                              const std::function<void(const gl::Framebuffer&)>& paint) {
  if (!is_painted_apart(layer)) {
    paint(targets_.canvas());
    return;
  }
  paint(targets_.begin_apart());
  targets_.blend_apart(layer.blend, tools_.shaders, frame.features);
  end_pass(frame.options.stats, "blend");
}

Coat Renderer::coat_on(const Frame& frame, const Layer& layer, Carrier carrier, const gl::Framebuffer& target) {
  const Project& project = frame.shot.project;
  Coat coat{frame.shot,
            frame.options,
            scene_,
            layer,
            joined(layer_features(layer, carrier.body, project), frame.features),
            target,
            is_painted_apart(layer) ? Blend::kNormal : layer.blend,
            *written_as(&layer, project.style, frame.written)};
  if (coat.features.contains("HAND_MASK")) {
    scene_.actor(carrier.subject)
        .bind_mask(project.handwork, {Holds::kMask, written_name(layer), project.subjects[carrier.subject].name});
  }
  scene_.select(carrier, coat.features);
  return coat;
}

void Renderer::paint_bodies(const Frame& frame, const Layer& layer, const gl::Framebuffer& target,
                            bool model_is_hidden) {
  const Project& project = frame.shot.project;
  for (const Body body : bodies_of(layer, project)) {
    // One fill or outline does all the models. Their strokes keep the order of the list, so that none ever swap.
    std::vector<Carrier> carriers = body == Body::kModel ? scene_.models() : std::vector<Carrier>{{body}};
    if (body == Body::kModel)
      std::erase_if(carriers, [&](Carrier each) { return !paints_subject(layer, project.subjects[each.subject]); });
    if ((is_fill(layer) || is_outline(layer)) && !carriers.empty()) carriers.resize(1);
    for (const Carrier carrier : carriers) {
      Coat coat = coat_on(frame, layer, carrier, target);
      if (coat.features.contains("LAYS_PAPER")) coat.features.erase("GUIDED");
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
    case LayerKind::kPainted: break;
    case LayerKind::kScatter:
      if (!coat.layer.shadowed)
        std::erase_if(coat.features,
                      [](std::string_view name) { return name.ends_with("SHADOWS") || name == "OCCLUSION"; });
      painter_for(coat.shot.project, coat.layer, carrier).paint(coat, tools_);
  }
}

}  // namespace scumble
