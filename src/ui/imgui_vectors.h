#pragma once

#include <glm/vec2.hpp>

// ImGui reads this as its IMGUI_USER_CONFIG, so that its points and GLM's stand in for each other.
#define IM_VEC2_CLASS_EXTRA                           \
  ImVec2(glm::vec2 other) : x(other.x), y(other.y) {} \
  operator glm::vec2() const { return {x, y}; }
