#pragma once

#include <vector>

#include "render/renderer.h"

namespace scumble::test {

// Makes one EGL context current for the rest of the process.
void use_driver();

// With a new renderer, at the project's output size.
Image paint(const Project& project, View view = View::kPainting, int frame = 0);
Image paint(Renderer& renderer, const Shot& shot, const RenderOptions& options = {});

// In levels, over the channel that differs most in each pixel.
struct Difference {
  double mean = 0;
  int largest = 0;
};
Difference difference(const Image& a, const Image& b);
int difference(Pixel a, Pixel b);

// Each pixel is the mean of a square of that side.
Image shrunk(const Image& picture, int side);

// The share of a transparent picture that is painted.
double cover(const Image& picture);

// A patch of paint that touches no other, measured as if it were a rectangle. Lengths are in pixels, y runs up from
// the middle of the picture, and the angle is from -90° to 90°.
struct Mark {
  glm::vec2 center;
  float angle;
  float length;
  float width;
  Pixel color;
};
std::vector<Mark> find_marks(const Image& picture);

}  // namespace scumble::test
