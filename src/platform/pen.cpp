#include "platform/pen.h"

#include <algorithm>
#include <array>
#include <span>

#include "core/text.h"

// Its macros must not meet the headers above.
#include <X11/extensions/XInput2.h>

namespace scumble {
namespace {

void listen_for(Display* display, ::Window window, int device, int type) {
  std::array<unsigned char, XIMaskLen(XI_LASTEVENT)> bits{};
  bits.at(type / 8) = static_cast<unsigned char>(1U << (type % 8U));
  XIEventMask mask{device, bits.size(), bits.data()};
  XISelectEvents(display, window, &mask, 1);
}

bool has_bit(const unsigned char* bits, int bytes, int bit) { return bit < 8 * bytes && XIMaskIsSet(bits, bit) != 0; }

}  // namespace

Pen::Pen(unsigned long window) : window_(window) {
  Display* display = window != 0 ? XOpenDisplay(nullptr) : nullptr;
  if (display == nullptr) return;
  display_.reset(display, XCloseDisplay);
  int unused = 0;
  std::array version{2, 0};
  if (XQueryExtension(display, "XInputExtension", &extension_, &unused, &unused) == False ||
      XIQueryVersion(display, version.data(), &version[1]) != Success) {
    display_.reset();
    return;
  }
  listen_for(display, DefaultRootWindow(display), XIAllDevices, XI_HierarchyChanged);
  find_devices();
}

// It listens to the tablets themselves. Listening to the pointer that they move would take its events from GLFW.
void Pen::find_devices() {
  auto* const display = static_cast<Display*>(display_.get());
  const Atom pressure = XInternAtom(display, "Abs Pressure", False);
  devices_.clear();
  int count = 0;
  XGrabServer(display);  // or one that is unplugged just now would be an error, which ends the program
  const std::shared_ptr<XIDeviceInfo> all(XIQueryDevice(display, XIAllDevices, &count), XIFreeDeviceInfo);
  for (const XIDeviceInfo& device : std::span(all.get(), count)) {
    for (const XIAnyClassInfo* any : std::span(device.classes, device.num_classes)) {
      const auto& axis = *reinterpret_cast<const XIValuatorClassInfo*>(any);
      if (device.use != XISlavePointer || any->type != XIValuatorClass || axis.label != pressure ||
          axis.mode != XIModeAbsolute || axis.max <= axis.min)
        continue;
      const std::string name = to_lower(device.name);
      if (name.find("touchpad") != std::string::npos) continue;
      devices_[device.deviceid] = {axis.number, axis.min, axis.max, name.find("eraser") != std::string::npos};
      listen_for(display, window_, device.deviceid, XI_Motion);
    }
  }
  XUngrabServer(display);
  XSync(display, False);
}

void Pen::hear(const void* motion, std::vector<PointerEvent>& events) {
  const auto& event = *static_cast<const XIDeviceEvent*>(motion);
  const auto found = devices_.find(event.deviceid);
  if (found == devices_.end()) return;
  Device& device = found->second;
  const double* value = event.valuators.values;
  for (int axis = 0; axis <= device.pressure_axis; ++axis) {
    if (!has_bit(event.valuators.mask, event.valuators.mask_len, axis)) continue;
    if (axis == device.pressure_axis)
      device.pressure =
          static_cast<float>(std::clamp((*value - device.least) / (device.most - device.least), 0.0, 1.0));
    ++value;
  }
  events.push_back({{event.event_x, event.event_y}, false, device.pressure, device.is_eraser});
}

std::vector<PointerEvent> Pen::take_events() {
  std::vector<PointerEvent> events;
  auto* const display = static_cast<Display*>(display_.get());
  if (display == nullptr) return events;
  if (!devices_.empty()) XSync(display, False);
  while (XPending(display) > 0) {
    XEvent event;
    XNextEvent(display, &event);
    XGenericEventCookie& cookie = event.xcookie;
    if (cookie.type != GenericEvent || cookie.extension != extension_ || XGetEventData(display, &cookie) == False)
      continue;
    if (cookie.evtype == XI_Motion) hear(cookie.data, events);
    if (cookie.evtype == XI_HierarchyChanged) find_devices();
    XFreeEventData(display, &cookie);
  }
  return events;
}

}  // namespace scumble
