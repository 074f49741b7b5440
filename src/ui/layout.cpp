#include "ui/layout.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/panels.h"

namespace scumble {
namespace {

constexpr ImGuiWindowFlags kFixed = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

// Each takes a strip off one side of the room.
Rect take_top(Rect& room, float height) {
  const float top = std::exchange(room.low.y, room.low.y + std::round(height));
  return {{room.low.x, top}, {room.high.x, room.low.y}};
}
Rect take_bottom(Rect& room, float height) {
  const float bottom = std::exchange(room.high.y, room.high.y - std::round(height));
  return {{room.low.x, room.high.y}, {room.high.x, bottom}};
}
Rect take_left(Rect& room, float width) {
  const float left = std::exchange(room.low.x, room.low.x + std::round(width));
  return {{left, room.low.y}, {room.low.x, room.high.y}};
}
Rect take_right(Rect& room, float width) {
  const float right = std::exchange(room.high.x, room.high.x - std::round(width));
  return {{room.high.x, room.low.y}, {right, room.high.y}};
}

template <class Draw>
void panel(Workspace& workspace, const char* name, const Rect& place, ImGuiWindowFlags flags, Draw draw,
           float rise = 1) {
  if (place.size().x < 1 || place.size().y < 1) return;
  ImGui::SetNextWindowPos(place.low);
  ImGui::SetNextWindowSize(place.size());
  const ImVec2 padding = ImGui::GetStyle().WindowPadding;
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {padding.x, std::round(rise * padding.y)});
  const bool is_shown =
      ImGui::Begin(name, nullptr,
                   flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                       ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::PopStyleVar();
  if (is_shown) {
    // An edit would be lost with the project, once the one that is opening takes its place.
    ImGui::BeginDisabled(workspace.editor.has_task(TaskKind::kReplaces) && std::string_view(name) != "Status");
    draw(workspace);
    ImGui::EndDisabled();
  }
  ImGui::End();
}

// The panels round the picture. What is left of the room is the picture's.
void draw_side_panels(Workspace& workspace, Rect& room, float bar) {
  Rect right = take_right(room, em(22.5F));
  take_right(room, 1);
  if (workspace.shows.tools) {
    const float bar_height = proxy_bar_height(workspace);
    panel(workspace, "Tools", take_top(right, std::min(em(33), right.size().y - bar_height - em(5.5F))), 0, draw_tools);
    take_top(right, 1);
    panel(workspace, "Proxy", take_top(right, bar_height), kFixed, draw_proxy_bar);
  } else {
    panel(workspace, "Essentials", take_top(right, essentials_height(workspace)), kFixed, draw_essentials);
  }
  panel(workspace, "Inspector", right, 0, draw_inspector, 0.25F);
  Rect left = take_left(room, em(13));
  take_left(room, 1);
  panel(workspace, "Layer tools", take_top(left, bar - em(0.3F)), kFixed, draw_layer_tools);
  panel(workspace, "Models", take_bottom(left, model_list_height(workspace)), 0, draw_model_list);
  take_bottom(left, 1);
  panel(workspace, "Layers", left, 0, draw_layer_list, 0);
  panel(workspace, "Timeline", take_bottom(room, bar + em(2.3F)), kFixed, draw_timeline);
  take_bottom(room, 1);
  const float gallery = room.size().y > em(40) ? em(7.6F) : em(6.7F);
  if (workspace.shows.gallery) {
    Rect strip = take_bottom(room, gallery);
    panel(workspace, "Style saver", take_right(strip, em(5)), kFixed, draw_style_saver);
    panel(workspace, "Styles", strip, ImGuiWindowFlags_HorizontalScrollbar | ImGuiWindowFlags_NoScrollWithMouse,
          draw_gallery);
  }
}

}  // namespace

void draw_window(Workspace& work, Viewport* viewport) {
  Rect room{{0, 0}, ImGui::GetIO().DisplaySize};
  const float bar = ImGui::GetFrameHeight() + 2 * ImGui::GetStyle().WindowPadding.y;
  draw_dialogs(work);
  panel(work, "Toolbar", take_top(room, bar), kFixed, draw_toolbar);
  take_top(room, 1);
  const Rect status = take_bottom(room, bar - ImGui::GetStyle().WindowPadding.y);
  take_bottom(room, 1);
  if (work.shows.panels) draw_side_panels(work, room, bar);
  panel(work, "Missing files", take_top(room, missing_files_height(work)), 0, draw_missing_files);
  panel(work, "View bar", take_top(room, bar - em(0.3F)), kFixed | ImGuiWindowFlags_NoBackground, draw_view_bar);
  // After all that may edit, so that the picture answers in the same frame.
  const auto draw_viewport = [&](Workspace& /*same*/) { viewport->draw(work); };
  if (viewport != nullptr) panel(work, "Viewport", room, kFixed | ImGuiWindowFlags_NoBackground, draw_viewport, 0.25F);
  panel(work, "Status", status, kFixed, draw_status_bar, 0.5F);
}

}  // namespace scumble
