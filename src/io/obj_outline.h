#pragma once

#include <glm/ext/vector_uint4_sized.hpp>

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "io/raw_model.h"

namespace scumble {

// What tinyobjloader loses: names with spaces or backslashes, faces of over 255 corners, and line numbers.
struct ObjOutline {
  struct Face {
    uint32_t corners;
    uint32_t material;
    uint32_t object;
    uint32_t line;
  };
  std::vector<glm::dvec3> positions;
  std::vector<Face> faces;
  Topology topology;
  bool has_lines = false;              // or curves; then its vertices are not a cloud
  std::vector<glm::u8vec4> polypaint;  // ZBrush's vertex colours, which it writes in comments
  std::vector<std::string> libraries;
  std::vector<std::string> materials{""};  // the first is for faces before any `usemtl`
  std::vector<std::string> objects{""};    // named by `o`, or in a file without that by `g`
};

// Also reads every position, since tinyobjloader reads what it cannot parse as zero, and mends decimal commas and
// continued lines in place. Now and then it tells how many bytes it has done. Throws Error, which names the line.
ObjOutline scan_obj(std::span<char> text, const std::function<void(size_t)>& note_mended);

}  // namespace scumble
