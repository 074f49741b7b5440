#pragma once

#include "param/values.h"

namespace scumble {

// A bar with a handle for each stop, and under it the chosen stop's colour. It fills the rest of the row.
void ramp_widget(const char* id, Ramp& ramp);

void color_widget(const char* id, Color& color);

}  // namespace scumble
