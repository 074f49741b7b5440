#pragma once

#include "param/values.h"

namespace scumble {

// A graph whose points are dragged. A click adds one, and a double click takes one away.
void polyline_widget(const char* id, Polyline& line);

}  // namespace scumble
