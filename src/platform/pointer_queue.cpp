#include "platform/pointer_queue.h"

#include <glm/common.hpp>

#include <algorithm>
#include <utility>

namespace scumble {

void PointerQueue::add_move(glm::vec2 place, double seconds) {
  last_.place = place;
  last_.seconds = seconds;
  mouse_.push_back(last_);
}

void PointerQueue::add_button(bool is_down, double seconds) {
  last_.is_down = is_down;
  add_move(last_.place, seconds);
}

void PointerQueue::add_pen(std::span<const PointerEvent> events) {
  pen_.insert(pen_.end(), events.begin(), events.end());
}

// Events that waited through a slow frame are all read at once.
void PointerQueue::spread_times() {
  constexpr double kLongestStep = 0.02;  // seconds
  const double now = mouse_.back().seconds;
  const double step = std::min((now - taken_at_) / static_cast<double>(mouse_.size()), kLongestStep);
  for (size_t i = 0; i < mouse_.size(); ++i)
    mouse_[i].seconds = now - step * static_cast<double>(mouse_.size() - 1 - i);
  taken_at_ = now;
}

// The mouse's place is the pen's, cut off at a whole pixel.
std::vector<PointerEvent> PointerQueue::take() {
  constexpr size_t kMostUnmatched = 64;
  if (!mouse_.empty()) spread_times();
  for (PointerEvent& event : mouse_) {
    const auto is_twin = [&](const PointerEvent& pen) { return glm::floor(pen.place) == glm::floor(event.place); };
    if (const auto twin = std::ranges::find_if(pen_, is_twin); twin != pen_.end()) {
      last_pen_ = *twin;
      pen_.erase(pen_.begin(), twin + 1);
    } else if (last_pen_ && !is_twin(*last_pen_) && !event.is_down) {
      last_pen_.reset();
    }
    if (!last_pen_) continue;
    // Outside the window it is heard only as a mouse, and is taken to press as it did.
    if (is_twin(*last_pen_)) event.place = last_pen_->place - 0.5F;
    event.pressure = last_pen_->pressure;
    event.is_eraser = last_pen_->is_eraser;
  }
  if (pen_.size() > kMostUnmatched) pen_.erase(pen_.begin(), pen_.end() - kMostUnmatched);
  return std::exchange(mouse_, {});
}

}  // namespace scumble
