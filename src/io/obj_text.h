#pragma once

#include <tiny_obj_loader.h>

#include "io/obj_outline.h"

namespace scumble {

struct ParsedObj {
  ObjOutline outline;
  tinyobj::attrib_t data;
  std::vector<tinyobj::index_t> corners;  // of all the faces, in the file's order
};

// Through tinyobjloader and scan_obj(), side by side. Throws Error, which names the line.
ParsedObj parse_obj(std::span<char> text);

}  // namespace scumble
