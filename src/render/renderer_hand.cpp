// The renderer's work on what has been drawn by hand: strokes, the proxies under them, and masks.
#include <algorithm>

#include "core/error.h"
#include "gl/driver.h"
#include "project/selection.h"
#include "render/features.h"
#include "render/renderer.h"

namespace scumble {

Coat Renderer::hand_coat(const Frame& frame, const Layer& layer, Carrier carrier, const gl::Framebuffer& target) {
  Coat coat = coat_on(frame, layer, carrier, target);
  if (!is_solid(frame.shot.project.subjects[carrier.subject])) coat.features.insert("UNSHOWN");
  return coat;
}

void Renderer::cast_hand_shadows(const Frame& frame) {
  for (const Layer* layer : shown_layers(frame.shot.project.style)) {
    for (const Carrier carrier : scene_.visible_models()) {
      const Subject& subject = frame.shot.project.subjects[carrier.subject];
      if (is_painted(*layer) && subject.proxy == Proxy::kRemoved && !is_solid(subject))
        hand_.cast_shadow(hand_coat(frame, *layer, carrier, targets_.canvas()), carrier.subject, tools_);
    }
  }
}

// The far sides of all the layers go under the near side of any.
void Renderer::paint_far_sides(const Frame& frame, std::span<const Layer* const> layers) {
  const std::vector<Subject>& subjects = frame.shot.project.subjects;
  const auto is_ghost = [](const Subject& subject) { return subject.proxy == Proxy::kGhost; };
  if (std::ranges::all_of(subjects, is_solid) && std::ranges::none_of(subjects, is_ghost)) return;
  hand_.draw_proxies(frame.shot.project, scene_, frame.features, tools_.shaders);
  end_pass(frame.options.stats, "proxies");
  for (const Layer* layer : layers) {
    if (!is_painted(*layer) || std::ranges::none_of(subjects, is_see_through)) continue;
    with_target_of(frame, *layer, [&](const gl::Framebuffer& target) {
      for (const Carrier carrier : scene_.visible_models()) {
        if (!is_see_through(subjects[carrier.subject])) continue;
        Coat coat = hand_coat(frame, *layer, carrier, target);
        coat.features.insert("FAR_SIDE");
        hand_.paint(std::move(coat), carrier.subject, tools_);
      }
    });
  }
  if (frame.shot.view == View::kPainting && std::ranges::any_of(subjects, is_ghost))
    hand_.lay_ghosts(targets_.canvas(), tools_.shaders);
}

// A solid model's strokes cannot tell what hides them unless it is solid too, so they go first.
void Renderer::paint_near_sides(const Frame& frame, const Layer& layer, HandPainter& painter) {
  std::vector<Carrier> carriers = scene_.visible_models();
  std::ranges::stable_partition(carriers,
                                [&](Carrier each) { return is_solid(frame.shot.project.subjects[each.subject]); });
  with_target_of(frame, layer, [&](const gl::Framebuffer& target) {
    for (const Carrier carrier : carriers)
      painter.paint(hand_coat(frame, layer, carrier, target), carrier.subject, tools_);
  });
}

const gl::Texture& Renderer::paint_over(const Handwork& wet) {
  if (!last_) throw Error("there is no painting to paint over");
  Shot shot = last_->shot;
  Handwork& handwork = shot.project.handwork;
  std::erase_if(handwork.lists, [](const auto& entry) { return entry.first.holds == Holds::kPaint; });
  handwork.lists.insert(wet.lists.begin(), wet.lists.end());
  wet_hand_.keep_only(shot.project);
  targets_.rewind();
  const RenderOptions options;
  const Frame frame{shot, scene_.tile(), options, shot.project.style, last_->features};
  for (Layer& layer : shot.project.style.layers) {
    layer.hand.reveal = Hand{}.reveal;
    if (is_painted(layer) && wet.has(Holds::kPaint, layer.name)) paint_near_sides(frame, layer, wet_hand_);
  }
  const gl::Texture& picture = targets_.finish(tools_.shaders, frame.features);
  gl::check_errors();
  return picture;
}

// Of the whole picture, and only as fine as the masks are.
void Renderer::draw_mask_picture(const Frame& frame, const Layer& layer) {
  constexpr float kRows = 540;
  const glm::vec2 whole = frame.tile.whole;
  mask_picture_.begin("painted mask", glm::max(whole * std::min(kRows / glm::compMin(whole), 1.0F), 1.0F));
  for (const Carrier carrier : scene_.models()) {
    const Coat coat = coat_on(frame, layer, carrier, mask_picture_.framebuffer);
    scene_.body().model.draw(tools_.shaders.mask_picture.with(untiled(coat.features)));
  }
  mask_picture_.color.bind(gpu::kMaskPictureUnit);
}

}  // namespace scumble
