#pragma once

#include "ui/workspace.h"

// What is drawn over the picture, and never written to a file.

namespace scumble {

// Where the picture lies on the screen.
struct Easel {
  Rect frame;
  glm::vec2 picture_point(glm::vec2 on_screen) const {
    return (on_screen - frame.center()) * glm::vec2(1, -1) / frame.size().y;
  }
  glm::vec2 on_screen(glm::vec2 point) const { return frame.center() + point * glm::vec2(1, -1) * frame.size().y; }
};

inline constexpr float kHandleRadius = 0.85F;  // ems

// Light over dark, so that it shows on any paint.
template <class Draw>
void draw_haloed(const ImVec4& color, Draw draw) {
  draw(IM_COL32(0, 0, 0, 90), em(0.24F));
  draw(ImGui::GetColorU32(color), em(0.1F));
}

void draw_handle(glm::vec2 center, const char* icon, const ImVec4& color);

// Each light is a sun that is dragged about: in the middle it shines from the eye, and beyond a ring from behind.
glm::vec2 sun_place(const Shot& shot, const Easel& easel, size_t index = 0);
std::optional<size_t> sun_at(const Shot& shot, const Easel& easel, glm::vec2 on_screen);
void draw_suns(const Shot& shot, const Easel& easel, std::optional<size_t> gripped);
void drag_sun(Editor& editor, const Shot& shot, size_t light, glm::vec2 point);

// Marks the corners of the object that is picked, and drops the pick once its model is gone.
class Brackets {
 public:
  void draw(Workspace& workspace, const Easel& easel);

 private:
  // The points, and what they were made from.
  std::vector<glm::vec3> outline_;
  std::vector<Subject> subjects_;
  glm::vec3 point_{0};
  double seconds_ = 0;
};

// What can be done with the object. `top` is the middle of the row's upper edge.
void draw_picked_bar(Workspace& workspace, const Pick& picked, glm::vec2 top);

}  // namespace scumble
