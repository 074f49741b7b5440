#pragma once

#include <initializer_list>

#include "geometry/mesh_builder.h"
#include "project/project.h"

namespace scumble::test {

inline constexpr std::string_view kCubeObj =
    "v -1 -1 -1\nv 1 -1 -1\nv 1 1 -1\nv -1 1 -1\nv -1 -1 1\nv 1 -1 1\nv 1 1 1\nv -1 1 1\n"
    "f 1 4 3 2\nf 5 6 7 8\nf 1 2 6 5\nf 2 3 7 6\nf 3 4 8 7\nf 4 1 5 8\n";

inline constexpr Pixel kWhite{255, 255, 255, 255};
inline constexpr Pixel kRed{255, 0, 0, 255};
inline constexpr Pixel kBlue{0, 0, 255, 255};

// A square that faces +z. Its u runs at `u_degrees` anticlockwise from +x.
void add_square(Soup& soup, glm::dvec3 center, double half_side, Pixel color = kWhite, float u_degrees = 0);

// With UVs, and without normals.
void add_sphere(Soup& soup, glm::dvec3 center, double radius, Pixel color = kWhite, int rows = 24);

Soup square();
Soup sphere();

// A red ball partly in front of a blue one.
Soup two_balls();

std::string obj_text(const Soup& soup);

Project in_style(Project project, const std::string& style);

// In `classic`, seen straight down -z, at 320x320.
Project project_of(const Soup& soup, const Material& material = {glm::vec3(1)});

// The same, with every parameter of the style and its one layer at the default.
Project one_layer(const Soup& soup, const Material& material = {glm::vec3(1)});

// A picture that will do for any use.
Image small_mark();

// One flat tip, just as given.
ImageRef solid_brush(const Image& mark);

// Each is "PATH=VALUE". A path that starts with a dot is in the layer "paint".
using Settings = std::initializer_list<std::string_view>;
Project with(Project project, Settings settings);

}  // namespace scumble::test
