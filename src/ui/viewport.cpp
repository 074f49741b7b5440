#include "ui/viewport.h"

#include <algorithm>
#include <cmath>

#include "editor/navigation.h"
#include "project/relief.h"
#include "render/features.h"
#include "ui/pace.h"
#include "ui/panels.h"

namespace scumble {
namespace {

constexpr double kScrollPause = 0.2;  // seconds; notches that come sooner after each other are one move

void draw_checkers(glm::vec2 corner, glm::vec2 size) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(corner, corner + size, IM_COL32(110, 110, 110, 255));
  const float side = std::ceil(std::max(size.x, size.y) / 60);
  const glm::ivec2 count = glm::ceil(size / side);
  for (int y = 0; y < count.y; ++y) {
    for (int x = y % 2; x < count.x; x += 2) {
      const glm::vec2 start = side * glm::vec2(x, y);
      list.AddRectFilled(corner + start, corner + glm::min(start + side, size), IM_COL32(135, 135, 135, 255));
    }
  }
}

void draw_wipe_line(const Rect& frame, float x) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled({x - em(0.06F), frame.low.y}, {x + em(0.06F), frame.high.y}, IM_COL32_WHITE);
  draw_handle({x, frame.high.y - em(2)}, icon::kSideways, kTextColor);
}

// A click is no drag: its result is painted in full at once.
bool is_anything_dragged() {
  const auto is_dragging = [](ImGuiMouseButton held) { return ImGui::IsMouseDragging(held, 1); };
  return ImGui::IsAnyItemActive() &&
         std::ranges::any_of(
             std::array<ImGuiMouseButton, 3>{ImGuiMouseButton_Left, ImGuiMouseButton_Right, ImGuiMouseButton_Middle},
             is_dragging);
}

// While the left button paints, the right one orbits.
void drag_camera(Editor& editor, const Easel& easel, bool paints) {
  const ImGuiIO& io = ImGui::GetIO();
  const glm::vec2 drag = glm::vec2(io.MouseDelta) * glm::vec2(1, -1) / easel.frame.size().y;
  if (drag == glm::vec2(0)) return;
  const bool is_left = ImGui::IsMouseDown(ImGuiMouseButton_Left);
  if (editor.gesture() != nullptr || (paints && is_left && !io.KeyAlt && !io.KeyShift)) return;
  const auto move = (is_left || (paints && ImGui::IsMouseDown(ImGuiMouseButton_Right))) && !io.KeyShift ? orbit : pan;
  editor.navigate([&](Project& project, double /*seconds*/) { move(project, drag); });
}

void click_picture(Workspace& workspace, const Shot& shot, glm::vec2 point) {
  Editor& editor = workspace.editor;
  if (has_relief(shot.project)) return;
  workspace.picked = pick(shot.project, point, shot.seconds);
  if (!workspace.picked) return;
  editor.select_subject(workspace.picked->subject);
  if (ImGui::GetIO().MouseClickedLastCount[ImGuiMouseButton_Left] < 2) return;
  editor.navigate([at = workspace.picked->point](Project& project, double /*seconds*/) { pivot_on(project, at); });
  editor.tell("The view now turns about that point. Frame takes it back to the middle");
  workspace.picked.reset();
}

const char* hint_for(const Workspace& workspace, float width) {
  if (workspace.editor.project().subjects.empty()) return "";
  if (workspace.editor.is_looking_round())
    return "Looking round. Press K to key this view, or move the playhead to go back";
  if (has_relief(workspace.editor.project())) {
    return workspace.shows.tools ? "Right-drag to pan   ·   Scroll to zoom"
                                 : "Drag the sun to move the light   ·   Drag to pan   ·   Scroll to zoom";
  }
  if (workspace.shows.tools)
    return width > em(42)
               ? "Right-drag to orbit   ·   Shift-drag to pan   ·   [ and ] for size   ·   Ctrl+click picks a colour"
               : "Right-drag to orbit   ·   Shift-drag to pan";
  if (workspace.editor.shows_example) return "Drop a model of your own here   ·   Drag to orbit   ·   Scroll to zoom";
  return width > em(42)
             ? "Drag to orbit   ·   Right-drag to pan   ·   Scroll to zoom   ·   Drag the sun to move the light"
             : "Drag to orbit   ·   Right-drag to pan   ·   Scroll to zoom";
}

}  // namespace

Viewport::Grip Viewport::grip_under_pointer(const Workspace& workspace, const Shot& shot) const {
  const glm::vec2 pointer = ImGui::GetIO().MousePos;
  if (!workspace.shows.tools && sun_at(shot, easel_, pointer)) return Grip::kLight;
  const float line = std::lerp(easel_.frame.low.x, easel_.frame.high.x, wipe_);
  return workspace.shows.wipe && std::abs(pointer.x - line) < em(kHandleRadius) ? Grip::kWipe : Grip::kCamera;
}

void Viewport::follow_pointer(Workspace& workspace, const Shot& shot) {
  const ImGuiIO& io = ImGui::GetIO();
  Editor& editor = workspace.editor;
  const glm::vec2 point = easel_.picture_point(io.MousePos);
  const bool paints = workspace.shows.tools;
  // The pointer may have come from anywhere in the frame of the press.
  const bool is_dragging = ImGui::IsItemActive() && !ImGui::IsItemActivated();
  if (!is_dragging && !ImGui::IsItemDeactivated()) {
    const bool can_grip =
        ImGui::IsItemHovered() && (!ImGui::IsItemActive() || ImGui::IsMouseDown(ImGuiMouseButton_Left));
    grip_ = can_grip ? grip_under_pointer(workspace, shot) : Grip::kCamera;
    light_ = sun_at(shot, easel_, io.MousePos);
  }
  const bool has_moved = io.MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] > em(0.2F) * em(0.2F);
  if (is_dragging && (has_moved || !ImGui::IsMouseDown(ImGuiMouseButton_Left))) {
    if (grip_ == Grip::kCamera) drag_camera(editor, easel_, paints);
    if (grip_ == Grip::kLight) drag_sun(editor, shot, light_.value_or(0), point);
    if (grip_ == Grip::kWipe)
      wipe_ = std::clamp((io.MousePos.x - easel_.frame.low.x) / easel_.frame.size().x, 0.0F, 1.0F);
  }
  if (ImGui::IsItemClicked() && io.KeyCtrl && !paints) {
    editor.navigate([&](Project& project, double seconds) { focus_on(project, point, seconds); });
    grip_ = Grip::kNothing;
  }
  if (ImGui::IsItemDeactivated() && ImGui::IsMouseReleased(ImGuiMouseButton_Left) && !has_moved &&
      grip_ == Grip::kCamera && !paints)
    click_picture(workspace, shot, point);
  if (ImGui::IsItemHovered() && io.MouseWheel != 0 && editor.gesture() == nullptr) {
    constexpr float kZoomPerNotch = 0.88F;
    last_scroll_ = ImGui::GetTime();
    editor.navigate([&](Project& project, double seconds) {
      zoom(project, point, std::pow(kZoomPerNotch, io.MouseWheel), seconds);
    });
  }
  if (grip_ == Grip::kWipe) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  if (grip_ == Grip::kLight) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
}

// The sun goes away while the pointer rests, so that the painting can be judged.
bool Viewport::is_pointer_lively() {
  constexpr double kRest = 1.5;  // seconds
  if (glm::vec2(ImGui::GetIO().MouseDelta) != glm::vec2(0)) last_move_ = ImGui::GetTime();
  const double left = last_move_ + kRest - ImGui::GetTime();
  if (left > 0) ask_for_frame(left);
  return left > 0;
}

void Viewport::draw_picture(const Workspace& workspace) const {
  const Preview& preview = workspace.preview;
  const Preview::Painted& shown = preview.shown();
  const Rect& frame = easel_.frame;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRect(frame.low - 1.0F, frame.high + 1.0F, ImGui::GetColorU32(kFaintColor));
  if (preview.picture().id() == 0 || shown.wish.shot.project.subjects.empty()) {
    const bool is_coming = workspace.editor.is_opening() || !workspace.editor.project().subjects.empty();
    if (!is_coming || workspace.editor.message().kind != Message::Kind::kError)
      draw_centered(is_coming ? "Preparing the paint…" : "Drop a model here", frame.center(), kDimColor);
    return;
  }
  if (is_on_clear(shown.wish.shot)) draw_checkers(frame.low, frame.size());
  const bool wipes = workspace.shows.wipe && preview.plain().id() != 0;
  const float line = wipes ? std::round(std::lerp(frame.low.x, frame.high.x, wipe_)) : frame.low.x;
  const float share = (line - frame.low.x) / frame.size().x;
  list.AddImage(texture_id(preview.picture()), {line, frame.low.y}, frame.high, {share, 0}, {1, 1});
  if (!wipes) return;
  list.AddImage(texture_id(preview.plain()), frame.low, {line, frame.high.y}, {0, 0}, {share, 1});
  draw_wipe_line(frame, line);
}

void Viewport::draw(Workspace& workspace) {
  Editor& editor = workspace.editor;
  const glm::vec2 origin = ImGui::GetCursorScreenPos();
  const glm::vec2 room = glm::vec2(ImGui::GetContentRegionAvail()) - glm::vec2(0, ImGui::GetFrameHeightWithSpacing());
  const glm::vec2 output = editor.project().output.size();
  const glm::vec2 size = glm::round(output * std::min(room.x / output.x, room.y / output.y));
  Shot shot;
  if (size.x < 1 || size.y < 1 || !editor.attempt([&] { shot = editor.shot(); })) return;
  const glm::vec2 corner = glm::floor(origin + (room - size) / 2.0F);
  easel_ = {{corner, corner + size}};
  const bool has_model = !shot.project.subjects.empty();

  // The row below the picture has buttons of its own.
  ImGui::InvisibleButton(
      "picture", {room.x, easel_.frame.high.y - origin.y},
      ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle);
  const bool is_held = ImGui::IsItemActive();
  const bool is_hovered = ImGui::IsItemHovered();
  // A whole stroke may have come and gone since the last frame, and the pointer moved on.
  const bool is_uncovered = !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup) && !had_popup_ && !has_dialog(workspace);
  hand_.follow(workspace, easel_,
               has_model && is_uncovered && grip_ == Grip::kCamera && !editor.has_task(TaskKind::kReplaces));
  had_popup_ = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
  if (has_model) follow_pointer(workspace, shot);
  if (grip_ == Grip::kLight && !is_held) tooltip("Drag to move the light. Beyond the ring, it shines from behind.");
  editor.attempt([&] { shot = editor.shot(); });

  const double since_scroll = ImGui::GetTime() - last_scroll_;
  if (since_scroll < kScrollPause) ask_for_frame(kScrollPause - since_scroll);
  const bool is_dragged = since_scroll < kScrollPause || is_anything_dragged();
  workspace.preview.update(
      {shot, size * glm::vec2(ImGui::GetIO().DisplayFramebufferScale), workspace.shows.wipe, editor.wet_paint()},
      is_dragged, editor);
  draw_picture(workspace);
  brackets_.draw(workspace, easel_);
  hand_.draw(workspace, easel_, has_model && (is_hovered || is_held) && grip_ == Grip::kCamera);
  // On a relief the suns are the chief tool, so they stay until it plays or the panels are put away.
  const bool keeps_suns = has_relief(shot.project) && workspace.shows.panels && !editor.playhead.is_playing();
  if (has_model && (grip_ == Grip::kLight ||
                    (!workspace.shows.tools && (keeps_suns || (is_hovered && !is_held && is_pointer_lively())))))
    draw_suns(shot, easel_, grip_ == Grip::kLight ? light_ : std::nullopt);

  const glm::vec2 below(easel_.frame.center().x, easel_.frame.high.y + ImGui::GetStyle().ItemSpacing.y);
  if (workspace.picked) {
    draw_picked_bar(workspace, *workspace.picked, below);
  } else {
    draw_centered(hint_for(workspace, room.x), below + glm::vec2(0, ImGui::GetFrameHeight() / 2),
                  editor.is_looking_round() ? kAccentColor : kDimColor);
  }
}

}  // namespace scumble
