#pragma once

#include <span>

#include "platform/pen.h"

namespace scumble {

// Every move of the pointer, in order, however slow the frames are. A pen is heard twice: as a mouse, which says when
// it comes down and lifts, and through Pen, which says how hard it presses and where within a pixel.
class PointerQueue {
 public:
  // `seconds` is when the event was read, which may be long after it came about.
  void add_move(glm::vec2 place, double seconds);
  void add_button(bool is_down, double seconds);
  void add_pen(std::span<const PointerEvent> events);

  std::vector<PointerEvent> take();

 private:
  void spread_times();

  std::vector<PointerEvent> mouse_;
  std::vector<PointerEvent> pen_;  // not yet matched
  PointerEvent last_;
  std::optional<PointerEvent> last_pen_;  // while it is the pen that moves the pointer
  double taken_at_ = 0;
};

}  // namespace scumble
