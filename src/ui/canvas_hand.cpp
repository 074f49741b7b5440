#include "ui/canvas_hand.h"

#include <algorithm>
#include <utility>

#include "ui/tool_actions.h"

namespace scumble {
namespace {

float tool_radius(const ToolSettings& tool, const Easel& easel) {
  return kPercent * tool.size / 2 * easel.frame.size().y;
}

void draw_band(std::span<const glm::vec2> points, const Easel& easel, float width, const ImVec4& color) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  glm::vec2 last(-FLT_MAX);
  int count = 0;
  for (const glm::vec2 point : points) {
    // ImGui's wide lines have spikes at joints that lie close together.
    if (glm::distance(easel.on_screen(point), last) < width / 3) continue;
    list.PathLineTo(last = easel.on_screen(point));
    ++count;
  }
  list.PathStroke(ImGui::GetColorU32(color), 0, width);
  if (count == 1) list.AddCircleFilled(last, width / 2, ImGui::GetColorU32(color));
}

// From the picture itself, where there is neither paint by hand nor a model.
void pick_color(Workspace& workspace, const Easel& easel, glm::vec2 place) {
  std::optional<Color> color = workspace.editor.color_at(easel.picture_point(place));
  if (const Image& shown = workspace.preview.shown().picture; !color && !shown.pixels.empty()) {
    const glm::ivec2 pixel =
        glm::clamp(glm::ivec2((place - easel.frame.low) / easel.frame.size() * glm::vec2(shown.size)), glm::ivec2(0),
                   shown.size - 1);
    color = Color{shown.at(pixel.x, pixel.y)};
  }
  Touch& touch = workspace.editor.tools.touch;
  touch.color = color.value_or(touch.color);
  if (touch.tool == Tool::kEyedropper)
    tool_actions()[static_cast<size_t>(workspace.tool_before_eyedropper)].run(workspace);
}

}  // namespace

void CanvasHand::press(Workspace& workspace, const Easel& easel, const PointerEvent& event) {
  const ImGuiIO& io = ImGui::GetIO();
  if (io.KeyCtrl || workspace.editor.tools.touch.tool == Tool::kEyedropper) {
    pick_color(workspace, easel, event.place + 0.5F);
  } else if (!io.KeyAlt && !io.KeyShift) {
    workspace.editor.begin_stroke(1 / easel.frame.size().y, event.is_eraser);
    asked_.clear();
    first_unshown_ = 0;
  }
}

void CanvasHand::follow(Workspace& workspace, const Easel& easel, bool is_free) {
  Editor& editor = workspace.editor;
  std::vector<PenSample> samples;
  const auto hand_over = [&] {
    editor.extend_stroke(samples);
    samples.clear();
    if (editor.gesture() == nullptr) return;
    trail_.assign(editor.gesture()->samples().begin(), editor.gesture()->samples().end());
    trail_tool_ = editor.gesture()->settings();
  };
  for (const PointerEvent& event : workspace.pointer_events) {
    const bool was_down = std::exchange(is_down_, event.is_down);
    const bool is_on_picture = event.place == glm::clamp(event.place, easel.frame.low, easel.frame.high);
    if (event.is_down && !was_down && is_free && is_on_picture && workspace.shows.tools) press(workspace, easel, event);
    if (editor.gesture() == nullptr) continue;
    if (event.is_down) {
      samples.push_back({easel.picture_point(event.place + 0.5F), event.pressure, event.seconds});
    } else {
      hand_over();
      editor.end_stroke();
    }
  }
  if (editor.gesture() == nullptr) return;
  hand_over();
  if (asked_.empty() || asked_.back().second != trail_.size()) asked_.emplace_back(editor.wet_paint(), trail_.size());
  if (!take_escape()) return;
  editor.cancel_stroke();
  trail_.clear();
}

// A stand-in for what the picture does not show yet. A guide has no wet paint, so it is all of the stroke.
void CanvasHand::draw_trail(const Workspace& workspace, const Easel& easel) {
  const Editor& editor = workspace.editor;
  const Preview::Wish& shown = workspace.preview.shown().wish;
  if (editor.gesture() == nullptr && shown.shot.project.handwork == editor.project().handwork) trail_.clear();
  const auto asked = std::ranges::find(asked_, shown.wet, &std::pair<Handwork, size_t>::first);
  if (asked != asked_.end() && !shown.wet.lists.empty()) {
    first_unshown_ = asked->second;
    asked_.erase(asked_.begin(), asked);
  }
  const Touch& touch = trail_tool_.touch;
  if (first_unshown_ >= trail_.size() || !leaves_stroke(touch)) return;
  const glm::vec3 color = has_color(touch) && !touch.undoes ? touch.color.unit() : glm::vec3(1);
  const float width = std::max((lays_paint(touch) ? 0.5F : 2) * tool_radius(trail_tool_, easel), 1.5F);
  std::vector<glm::vec2> points;
  for (size_t i = std::max<size_t>(first_unshown_, 1) - 1; i < trail_.size(); ++i) points.push_back(trail_[i].point);
  draw_band(points, easel, width, {color.r, color.g, color.b, lays_paint(touch) ? 0.8F : 0.3F});
}

// What a directing tool has done is hard to tell from the paint, so it shows while the pointer is over the picture.
void CanvasHand::draw_traces(Workspace& workspace, const Easel& easel) {
  Editor& editor = workspace.editor;
  if (!directs(editor.tools.touch) || editor.is_animated()) return;
  if (std::pair now(workspace.preview.shown().wish.shot, editor.tools.touch.tool); now != traced_) {
    traced_ = std::move(now);
    if (traced_.first.project.subjects.empty() ||
        !editor.attempt([&] { traces_ = editor.traces_of_tool(traced_.first); }))
      traces_.clear();
  }
  for (const auto& [points, width, undoes] : traces_) {
    const ImVec4 ink = undoes ? kErrorColor : ImVec4(0.45F, 0.85F, 1, 1);
    draw_band(points, easel, width * easel.frame.size().y, {ink.x, ink.y, ink.z, 0.14F});
    draw_band(points, easel, em(0.1F), ink);
  }
}

void CanvasHand::draw(Workspace& workspace, const Easel& easel, bool is_hovered) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.PushClipRect(easel.frame.low, easel.frame.high, true);
  draw_trail(workspace, easel);
  const glm::vec2 pointer = glm::vec2(ImGui::GetIO().MousePos) + 0.5F;
  const ToolSettings& tool = workspace.editor.tools;
  if (workspace.shows.tools && is_hovered && pointer == glm::clamp(pointer, easel.frame.low, easel.frame.high)) {
    draw_traces(workspace, easel);
    const bool picks = tool.touch.tool == Tool::kEyedropper || ImGui::GetIO().KeyCtrl;
    const float radius = picks ? em(0.2F) : std::max(tool_radius(tool, easel), em(0.12F));
    draw_haloed({1, 1, 1, 0.9F}, [&](ImU32 color, float width) {
      list.AddCircle(pointer, radius, color, 0, 0.7F * width);
      if (!picks && grows(tool) && tool.strands > 1)
        list.AddCircle(pointer, kPercent * tool.spread * easel.frame.size().y, color, 0, 0.4F * width);
    });
    if (picks) draw_handle(pointer + em(1) * glm::vec2(1, -1), icon::kEyedropper, kTextColor);
    if (radius > em(0.25F) || picks) ImGui::SetMouseCursor(ImGuiMouseCursor_None);
  }
  list.PopClipRect();
}

}  // namespace scumble
