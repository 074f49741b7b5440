#pragma once

#include <glm/vec3.hpp>

#include <filesystem>

// The example of hand painting: a young owl. It stands on y = 0, faces +z, and has its wings spread at rest.

namespace scumble {

inline constexpr float kOwlBottom = 0.2F;  // of its body
inline constexpr float kOwlTop = 2.0F;

// On its body and head. `turn` is in radians from the front, toward +x.
glm::vec3 owl_surface(float turn, float height);

// Along the middle of its wing on the +x side, from 0 at the shoulder to 1 at the tip; and half its breadth there.
glm::vec3 owl_wing(float share);
float owl_wing_breadth(float share);

void write_owl_proxy(const std::filesystem::path& file);

}  // namespace scumble
