#pragma once

#include "param/param.h"

namespace scumble {

// Bars that fill as their numbers rise, side by side. A drag slides one, and a click lets the user type.
void number_widget(const char* id, const ParamInfo& info, std::span<float> values);
void number_widget(const char* id, const ParamInfo& info, int& value);

// A direction in view space, as two angles.
void direction_widget(const char* id, glm::vec3& direction);

}  // namespace scumble
