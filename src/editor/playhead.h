#pragma once

#include <algorithm>
#include <cmath>

namespace scumble {

// Which frame the viewport shows. It plays by the clock, so a slow viewport skips frames and keeps time.
class Playhead {
 public:
  int frame() const { return static_cast<int>(position_); }
  bool is_playing() const { return playing_; }
  bool loops = true;

  void go_to(int frame) { position_ = std::max(frame, 0); }
  void pause() { playing_ = false; }

  void play(int length) {
    if (frame() >= length - 1) position_ = 0;
    playing_ = true;
  }

  void step(int frames, int length) {
    pause();
    go_to(loops ? ((frame() + frames) % length + length) % length : std::min(frame() + frames, length - 1));
  }

  // `frames` of time have passed.
  void advance(double frames, int length) {
    if (playing_) position_ += frames;
    if (position_ < length) return;
    playing_ = playing_ && loops;
    position_ = playing_ ? std::fmod(position_, length) : length - 1;
  }

 private:
  double position_ = 0;
  bool playing_ = false;
};

}  // namespace scumble
