#pragma once

#include "ui/canvas_hand.h"

namespace scumble {

// Shows the output's frame, as large as the current ImGui window allows, and turns the pointer into moves and edits.
class Viewport {
 public:
  void draw(Workspace& workspace);
  const Easel& easel() const { return easel_; }

 private:
  enum class Grip : uint8_t { kCamera, kLight, kWipe, kNothing };

  Grip grip_under_pointer(const Workspace& workspace, const Shot& shot) const;
  void follow_pointer(Workspace& workspace, const Shot& shot);
  bool is_pointer_lively();
  void draw_picture(const Workspace& workspace) const;

  Easel easel_{};
  Grip grip_ = Grip::kCamera;    // of the drag, or else of what the pointer is over
  std::optional<size_t> light_;  // that is under the pointer, or was when it was pressed
  float wipe_ = 0.5F;            // the share of the width that shows the plain model
  double last_scroll_ = -1;      // by ImGui's clock
  double last_move_ = -10;
  bool had_popup_ = false;  // the click that closes one does not paint
  Brackets brackets_;
  CanvasHand hand_;
};

}  // namespace scumble
