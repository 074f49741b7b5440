#pragma once

#include <functional>
#include <memory>

namespace scumble {

class Editor;

// Reads a project's models and pictures again when another program saves them, on another thread. That is no edit.
class Reloader {
 public:
  // `wake` is called from any thread when tick() has work, and never after this has ended.
  explicit Reloader(std::function<void()> wake);
  ~Reloader();
  Reloader(const Reloader&) = delete;
  Reloader& operator=(const Reloader&) = delete;

  // For each frame of the window.
  void tick(Editor& editor);

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace scumble
