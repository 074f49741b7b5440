#pragma once

#include "platform/window.h"
#include "render/renderer.h"
#include "ui/gl_thread.h"

namespace scumble {

// The built-in styles and the user's own, each with a picture of the project's models. They are read and painted one
// at a time, on a thread that gives way to the others.
class StyleShelf {
 public:
  static constexpr glm::ivec2 kPictureSize{384, 288};  // at a scale of 1

  struct Entry {
    std::string name;
    bool is_users = false;
    std::optional<Style> style;  // without its pictures; empty if it cannot be read
    std::string problem;
    gl::Texture picture;
    bool is_due = true;
  };

  explicit StyleShelf(const Window& window) : window_(window) { list_styles(); }
  ~StyleShelf() { rest(); }
  StyleShelf(const StyleShelf&) = delete;
  StyleShelf& operator=(const StyleShelf&) = delete;

  // Again, after the user has saved one.
  void list_styles();
  const std::vector<Entry>& entries() const { return entries_; }

  // The one that the style began as, by its description; or null.
  const Entry* origin_of(const Style& style) const;

  // The pictures follow the view and the light only then, so that an orbit sets off no work here.
  bool is_looked_at = false;

  // Takes in a finished picture. Starts the next only if the machine has time to spare.
  void update(const Project& project, bool has_time);
  bool is_finished() const;

 private:
  void choose_sitter(const Project& project);
  void take_in();
  void rest();

  const Window& window_;
  std::vector<Entry> entries_;
  Project sitter_;  // what the pictures show, with no style
  std::future<Image> painting_;
  std::string in_hand_;               // empty if that picture is no longer wanted
  std::optional<Renderer> renderer_;  // the thread's
  bool is_resting_ = true;
  std::optional<GlThread> thread_;
};

}  // namespace scumble
