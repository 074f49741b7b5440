#pragma once

#include <functional>

#include "ui/viewer.h"

namespace scumble::test {

inline void keep_user_files_in(const std::filesystem::path& folder) {
  setenv("XDG_STATE_HOME", (folder / "state").c_str(), 1);
  setenv("XDG_DATA_HOME", (folder / "data").c_str(), 1);
}

// The X server's screen, whatever program draws on it.
class Desktop {
 public:
  Desktop();
  Image grab(glm::ivec2 corner, glm::ivec2 size) const;

  // For the windows that open from now on.
  void set_dpi(int dpi) const;
  void click(glm::ivec2 point) const;

 private:
  std::shared_ptr<void> display_;
};

// In place of a window's name: the menu or tray that is open.
inline constexpr const char* kPopup = "the popup";

// Works a real viewer as a user does: the X server itself sends it the pointer's and the keyboard's events.
class Driver {
 public:
  explicit Driver(Document document);
  ~Driver();
  Driver(const Driver&) = delete;
  Driver& operator=(const Driver&) = delete;

  Viewer viewer;
  bool has_quit = false;

  void run_frames(int count = 4);
  void run_until(const std::function<bool()>& done);

  // A point of a widget, from 0 at its left to 1 at its right. `label` is the one that ImGui knows it by.
  glm::ivec2 place_of(const char* window, const char* label, float across = 0.5F);

  // Until all files are read and written, and the viewport has its whole picture.
  void finish_work();

  // These two run no frame.
  void point_at(glm::ivec2 point);
  void hold(unsigned button, bool is_down);

  void move_to(glm::ivec2 point);
  void click(glm::ivec2 point, unsigned button = 1);
  void double_click(glm::ivec2 point);
  void click_holding(const char* key);
  void drag(glm::ivec2 from, glm::ivec2 to, unsigned button = 1);

  // X's names for keys, held down in order. All of it happens between two frames.
  void press(std::initializer_list<const char*> keys);
  void type(std::string_view text);

  // Drags a file in from another window.
  void drop(const std::vector<std::filesystem::path>& files);

  void resize(glm::ivec2 size);
  void minimise(bool is_minimised);

  Image screenshot();

 private:
  struct Connection;
  std::unique_ptr<Connection> x_;
};

}  // namespace scumble::test
