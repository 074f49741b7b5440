#include "ui/preview.h"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

#include "ui/pace.h"

namespace scumble {
namespace {

void upload(const Image& picture, gl::Texture& texture) {
  if (picture.pixels.empty()) {
    texture = {};
    return;
  }
  if (texture.size() != picture.size) texture = gl::Texture("preview", GL_RGBA8, picture.size);
  texture.write(picture);
}

// In a few steps only, since each new size has its own buffers to make.
glm::ivec2 draft_size(glm::ivec2 whole, double whole_ms) {
  constexpr double kFewestPixels = 400 * 225;
  constexpr double kDraftMs = 20;  // as if all of the time went by the pixel
  const double most = std::sqrt(static_cast<double>(whole.x) * whole.y / kFewestPixels);
  const double divisor = std::max(std::min(std::round(2 * std::sqrt(whole_ms / kDraftMs)) / 2, most), 1.0);
  return glm::max(glm::ivec2(glm::round(glm::dvec2(whole) / divisor)), 1);
}

// Whether a hatching or an outline is being edited. A draft is too small to show how.
bool tunes_drawing(const Shot& before, const Shot& now) {
  const Style& style = now.project.style;
  return now.layer < style.layers.size() && is_drawing(style.layers[now.layer]) &&
         before.project.camera == now.project.camera &&
         (before.project.style.layers != style.layers || before.project.style.overall != style.overall);
}

}  // namespace

Preview::~Preview() { stop(); }

void Preview::stop() {
  is_stopped_ = true;
  drop_renderer();
}

void Preview::drop_renderer() {
  thread_.run([this] {
    renderer_.reset();
    dry_.reset();
  });
}

Preview::Painted Preview::paint(const Wish& wish, glm::ivec2 size, bool is_draft) {
  const Stopwatch clock;
  Renderer& renderer = renderer_ ? *renderer_ : renderer_.emplace();
  const RenderOptions options{.wait_for_particles = false, .is_draft = is_draft};
  Painted painted{wish, is_draft};
  const bool is_wet = !wish.wet.lists.empty() && shows_paint(wish.shot.view);
  const Wish dry{wish.shot, wish.size, wish.with_plain};
  if (is_wet && !is_draft && !wish.with_plain && dry_ == dry) {
    painted.picture = renderer.paint_over(wish.wet).read();
    return painted;
  }
  dry_.reset();
  if (wish.with_plain) {
    Shot plain = wish.shot;
    plain.view = View::kPlain;
    painted.plain = renderer.render(plain, size, options).read();
  }
  const gl::Texture& picture = renderer.render(wish.shot, size, options);
  painted.picture = (is_wet ? renderer.paint_over(wish.wet) : picture).read();
  if (!is_draft && renderer.is_complete()) dry_ = dry;
  painted.share_placed = renderer.is_complete() ? 1 : std::min(renderer.share_placed(), 0.99F);
  painted.ms = clock.milliseconds();
  return painted;
}

void Preview::start(const Wish& wish, bool is_draft) {
  const glm::ivec2 size = is_draft ? draft_size(wish.size, std::ranges::min(whole_ms_)) : wish.size;
  in_hand_ = wish;
  painting_ = thread_.run([this, wish, size, is_draft] { return paint(wish, size, is_draft); });
}

void Preview::take_in(Editor& editor) {
  const auto show = [&](Painted painted) {
    shown_ = std::move(painted);
    upload(shown_.picture, picture_);
    upload(shown_.plain, plain_);
  };
  if (!editor.attempt([&] { show(painting_.get()); })) {
    show({in_hand_});
    drop_renderer();  // after a lack of memory, OpenGL promises nothing of what it held
  }
  if (shown_.share_placed < 1 && !shown_.is_draft) return;
  since_whole_.restart();
  if (!shown_.is_draft && shown_.ms > 0) whole_ms_ = {shown_.ms, whole_ms_[0] > 0 ? whole_ms_[0] : shown_.ms};
}

void Preview::tick(Editor& editor) {
  if (has_result(painting_)) take_in(editor);
}

void Preview::update(const Wish& wish, bool is_dragged, Editor& editor) {
  constexpr double kPause = 0.5;  // seconds; whoever holds a slider still this long wants to see the result
  if (is_finished()) since_whole_.restart();
  if (wish != wanted_) {
    is_stopped_ =
        is_stopped_ && is_spinning(editor.project()) && same_but_for_view(wish.shot.project, wanted_.shot.project);
    tunes_drawing_ = tunes_drawing(wanted_.shot, wish.shot);
    wanted_ = wish;
    since_change_.restart();
  }
  const bool hurries = is_dragged && since_change_.seconds() < kPause;
  const bool drafts =
      hurries && !tunes_drawing_ && editor.gesture() == nullptr && std::ranges::min(whole_ms_) > slow_ms;
  const bool will_do = shown_.wish == wish && shown_.share_placed >= 1 && (drafts || !shown_.is_draft);
  if (!is_painting() && !is_stopped_ && !will_do) start(wish, drafts);
  // A frame of the window without the new picture would only take time from painting it.
  if (has_result(painting_, hurries && editor.gesture() == nullptr ? 0.08 : 0.012)) take_in(editor);
  if (is_painting()) {
    ask_for_frame(kProgressPeriod);
  } else if (is_lacking()) {
    const bool waits_for_pause = drafts && shown_.wish == wish && shown_.share_placed >= 1;
    ask_for_frame(waits_for_pause ? kPause - since_change_.seconds() : 0);
  }
}

}  // namespace scumble
