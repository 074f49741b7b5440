#include "ui/viewport.h"

#include <glm/common.hpp>

#include <cmath>

#include "editor/navigation.h"
#include "render/features.h"
#include "ui/theme.h"

namespace scumble {
namespace {

ImVec2 to_imgui(glm::vec2 v) { return {v.x, v.y}; }
glm::vec2 to_glm(ImVec2 v) { return {v.x, v.y}; }

// For the item just drawn. The picture has its middle at `center`, and is `height` pixels high.
void navigate(Editor& editor, glm::vec2 center, float height) {
  const ImGuiIO& io = ImGui::GetIO();
  const glm::vec2 picture_per_pixel = glm::vec2(1, -1) / height;
  // The pointer may have come from anywhere in the frame of the press.
  const bool dragging = ImGui::IsItemActive() && !ImGui::IsItemActivated();
  if (const glm::vec2 drag = to_glm(io.MouseDelta) * picture_per_pixel; dragging && drag != glm::vec2(0)) {
    const auto move = ImGui::IsMouseDown(ImGuiMouseButton_Left) && !io.KeyShift ? orbit : pan;
    editor.navigate([&](Project& project, double /*seconds*/) { move(project, drag); });
  }
  const glm::vec2 point = (to_glm(io.MousePos) - center) * picture_per_pixel;
  if (ImGui::IsItemClicked() && io.KeyCtrl)
    editor.navigate([&](Project& project, double seconds) { focus_on(project, point, seconds); });
  if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
    constexpr float kZoomPerNotch = 0.88F;
    editor.navigate([&](Project& project, double seconds) {
      zoom(project, point, std::pow(kZoomPerNotch, io.MouseWheel), seconds);
    });
  }
}

void draw_checkers(glm::vec2 corner, glm::vec2 size) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(to_imgui(corner), to_imgui(corner + size), IM_COL32(110, 110, 110, 255));
  const float side = std::ceil(std::max(size.x, size.y) / 60);
  const glm::ivec2 count = glm::ceil(size / side);
  for (int y = 0; y < count.y; ++y) {
    for (int x = y % 2; x < count.x; x += 2) {
      const glm::vec2 start = side * glm::vec2(x, y);
      list.AddRectFilled(to_imgui(corner + start), to_imgui(corner + glm::min(start + side, size)),
                         IM_COL32(135, 135, 135, 255));
    }
  }
}

void draw_hint(const char* text, glm::vec2 center) {
  const glm::vec2 corner = glm::floor(center - to_glm(ImGui::CalcTextSize(text)) / 2.0F);
  ImGui::GetWindowDrawList()->AddText(to_imgui(corner), ImGui::GetColorU32(ImGuiCol_TextDisabled), text);
}

}  // namespace

void Viewport::repaint(Editor& editor, glm::ivec2 size) {
  Shot shot;
  if (!editor.attempt([&] { shot = editor.shot(); })) return;
  if (shot == painted_ && size == painted_size_ && !is_unfinished()) return;
  painted_ = shot;
  painted_size_ = size;
  picture_ = nullptr;
  editor.attempt([&] { picture_ = &renderer_.render(shot, size, {.wait_for_particles = false}); });
}

void Viewport::draw(Editor& editor) {
  const glm::vec2 origin = to_glm(ImGui::GetCursorScreenPos());
  const glm::vec2 room = to_glm(ImGui::GetContentRegionAvail());
  const float hint_height = em(1.8F);
  const glm::vec2 space = room - glm::vec2(0, hint_height);
  const glm::vec2 output = editor.project().output.size();
  const glm::vec2 size = glm::round(output * std::min(space.x / output.x, space.y / output.y));
  if (size.x < 1 || size.y < 1) return;  // minimised
  const glm::vec2 corner = glm::floor(origin + (space - size) / 2.0F);

  ImGui::InvisibleButton(
      "picture", to_imgui(room),
      ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle);
  navigate(editor, corner + size / 2.0F, size.y);
  repaint(editor, size * to_glm(ImGui::GetIO().DisplayFramebufferScale));

  if (picture_ != nullptr) {
    if (is_on_clear(painted_)) draw_checkers(corner, size);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): ImGui takes a texture's name as a pointer
    auto* const texture = reinterpret_cast<ImTextureID>(uintptr_t{picture_->id()});
    ImGui::GetWindowDrawList()->AddImage(texture, to_imgui(corner), to_imgui(corner + size));
  }
  const char* hint = !editor.project().subjects.empty()
                         ? "Drag to orbit   ·   Right-drag to pan   ·   Scroll to zoom   ·   Ctrl+click to focus   ·   "
                           "Drop a model, a brush or a palette here"
                         : "Drop a model here";
  if (editor.is_looking_round())
    hint = "Looking round: press K to key this view, or move the playhead to go back to the camera";
  draw_hint(is_unfinished() ? "Placing strokes…" : hint,
            {corner.x + size.x / 2, corner.y + size.y + 0.6F * hint_height});
}

}  // namespace scumble
