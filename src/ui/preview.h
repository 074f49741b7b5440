#pragma once

#include "editor/editor.h"
#include "render/renderer.h"
#include "ui/gl_thread.h"

namespace scumble {

// The viewport's picture. It is painted on another thread, and as a small draft during a drag if it is slow to paint.
class Preview {
 public:
  struct Wish {
    Shot shot;
    glm::ivec2 size{0};
    bool with_plain = false;  // for the wipe
    Handwork wet;             // the stroke that is being drawn
    bool operator==(const Wish&) const = default;
  };

  struct Painted {
    Wish wish;
    bool is_draft = false;
    float share_placed = 1;  // of its strokes
    double ms = 0;           // 0 if only wet paint was added
    Image picture;           // empty if painting failed
    Image plain;
  };

  Preview() = default;
  ~Preview();
  Preview(const Preview&) = delete;
  Preview& operator=(const Preview&) = delete;

  // A picture that takes longer gets a draft: with the window's own drawing, a drag would lag by more than 50 ms.
  double slow_ms = 35;

  // Takes in a finished picture. Its failure goes to the editor's message.
  void tick(Editor& editor);

  // Starts the next if one is needed. It waits for that only a moment, which is
  // enough for a quick one to show in this very frame.
  void update(const Wish& wish, bool is_dragged, Editor& editor);

  // The newest, which may be of an earlier wish.
  const Painted& shown() const { return shown_; }
  const gl::Texture& picture() const { return picture_; }
  const gl::Texture& plain() const { return plain_; }

  bool is_painting() const { return painting_.valid(); }
  bool is_finished() const { return !is_painting() && !is_lacking(); }

  // For how long there has been no picture with all its strokes.
  double seconds_unfinished() const { return is_finished() ? 0 : since_whole_.seconds(); }

  // Gives up placing strokes, until something changes.
  void stop();

 private:
  bool is_lacking() const {
    return !is_stopped_ && (shown_.wish != wanted_ || shown_.is_draft || shown_.share_placed < 1);
  }
  void start(const Wish& wish, bool is_draft);
  void take_in(Editor& editor);
  void drop_renderer();
  Painted paint(const Wish& wish, glm::ivec2 size, bool is_draft);

  std::optional<Renderer> renderer_;  // the thread's
  std::optional<Wish> dry_;           // the thread's too: what the renderer has last painted whole
  Painted shown_;
  gl::Texture picture_;
  gl::Texture plain_;
  Wish wanted_;
  Wish in_hand_;
  std::future<Painted> painting_;
  std::array<double, 2> whole_ms_{};  // the last two, since any one may have had shaders to build
  Stopwatch since_change_;
  Stopwatch since_whole_;
  bool is_stopped_ = false;
  bool tunes_drawing_ = false;
  GlThread thread_;
};

}  // namespace scumble
