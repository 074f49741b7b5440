// The editor's painting by hand.
#include <fmt/format.h>

#include <utility>

#include "editor/editor.h"

namespace scumble {

void Editor::begin_stroke(float pixel, bool is_eraser_end) {
  end_stroke();
  stop_take();
  playhead.pause();
  end_step();
  attempt([&] {
    load_brush(tools);
    ToolSettings held = tools;
    if (is_eraser_end && directs(held.touch)) held.touch.undoes = true;
    if (is_eraser_end && !directs(held.touch)) held.touch.tool = Tool::kEraser;
    const Shot shown = shot();
    Project draft = project();
    size_t layer = selected_layer();
    surfaces_.keep_only(draft);
    gesture_.emplace(draft, layer, shown, held, pixel, surfaces_);
    before_gesture_ = std::exchange(document_.project, std::move(draft));
    selected_layer_ = layer;
    if (message_.kind == Message::Kind::kError) message_ = {};
  });
}

void Editor::extend_stroke(std::span<const PenSample> samples) {
  if (!gesture_ || samples.empty()) return;
  const bool has_worked = attempt([&] {
    gesture_->extend(samples, document_.project);
    wet_ = gesture_->wet(project());
  });
  if (!has_worked) cancel_stroke();
}

void Editor::end_stroke() {
  if (!gesture_) return;
  if (!attempt([&] { gesture_->finish(document_.project); })) document_.project = before_gesture_;
  gesture_.reset();
  wet_ = {};
  before_gesture_ = {};
  end_step();
}

void Editor::cancel_stroke() {
  if (!gesture_) return;
  document_.project = std::exchange(before_gesture_, {});
  gesture_.reset();
  wet_ = {};
}

std::optional<Color> Editor::color_at(glm::vec2 point) {
  std::optional<Color> color;
  attempt([&] { color = color_under(shot(), point, surfaces_); });
  return color;
}

void Editor::clear_tool_strokes() {
  const Tool tool = tools.touch.tool;
  const std::string layer = project().style.layers[selected_layer()].name;
  Handwork& handwork = document_.project.handwork;
  size_t cleared = 0;
  for (auto& [key, strokes] : handwork.lists) {
    if (key.holds != Holds::kGuides && key.layer != layer) continue;
    std::vector<SharedStroke> kept;
    for (size_t i = 0; i < strokes.size(); ++i) {
      if (strokes[i]->touch.tool != tool) kept.push_back(strokes[i]);
    }
    cleared += strokes.size() - kept.size();
    strokes = StrokeList(strokes.mesh());
    strokes.add(kept);
  }
  handwork.tidy();
  tell(fmt::format("Cleared {} of the {} tool's strokes", cleared, kToolNames.at(static_cast<size_t>(tool))));
}

}  // namespace scumble
