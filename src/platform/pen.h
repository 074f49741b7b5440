#pragma once

#include <glm/vec2.hpp>

#include <map>
#include <memory>
#include <optional>
#include <vector>

namespace scumble {

// Where a mouse or a pen was at one moment, in the window's coordinates.
struct PointerEvent {
  glm::vec2 place{0};
  bool is_down = false;           // the left button, or the pen's tip
  std::optional<float> pressure;  // from 0 to 1
  bool is_eraser = false;         // the pen's other end
  double seconds = 0;
};

// Hears the tablets' pens through XInput2, which GLFW does not offer, on a connection of its own.
class Pen {
 public:
  // Takes the window's number on the X server. Without XInput2 or a tablet, it hears nothing.
  explicit Pen(unsigned long window);

  // Since the last call, and at least up to what the window's own connection has heard. They have no button or time.
  std::vector<PointerEvent> take_events();

 private:
  struct Device {
    int pressure_axis;
    double least;
    double most;
    bool is_eraser;
    float pressure = 0;  // an event leaves it out if it has not changed
  };

  void find_devices();
  void hear(const void* motion, std::vector<PointerEvent>& events);

  std::shared_ptr<void> display_;
  unsigned long window_;
  int extension_ = 0;
  std::map<int, Device> devices_;
};

}  // namespace scumble
