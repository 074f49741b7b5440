#pragma once

#include "project/project.h"

// A relief is a project's only subject. It is seen square on, without perspective.

namespace scumble {

inline constexpr std::string_view kReliefStyle = "relit";

bool is_relief(const Subject& subject);
bool has_relief(const Project& project);

// That of its largest painting, or else of its shape, in pixels. The project's output stands in for none.
glm::ivec2 relief_size(const Project& project);

// Its width and height in model space, about the origin.
glm::vec2 relief_extent(const Project& project);

// How tall the framed view is, as a share of its height.
float framed_share(const Project& project);

// The project's camera, but for all that is no pan, zoom or roll.
Camera relief_camera(const Project& project);

// Gives the output the relief's size, or the nearest that it can have.
glm::ivec2 output_size_of_relief(const Project& project);
void size_output_to_relief(Project& project);

// The file that it is best known by. Empty if it has none.
std::filesystem::path relief_namesake(const Project& project);

}  // namespace scumble
