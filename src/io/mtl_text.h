#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace scumble {

struct MtlMap {
  std::string file;
  glm::vec2 scale{1};
  glm::vec2 offset{0};
  bool is_clamped = false;
};

// What one material says, by its keywords in lower case, as "kd" or "map_d".
struct MtlEntry {
  std::map<std::string, glm::vec3> colors;  // from 0 to 1
  std::map<std::string, MtlMap> maps;
};

// By their names. What cannot be understood is left out. tinyobjloader would read it as black, or take a file's name
// for an option's value.
std::map<std::string, MtlEntry> parse_mtl(std::string_view text);

}  // namespace scumble
