#pragma once

#include <string>
#include <vector>

namespace scumble::test {

std::vector<std::string> brush_seeds();
std::vector<std::string> fbx_seeds();
std::vector<std::string> gltf_seeds();
std::vector<std::string> mesh_seeds();
std::vector<std::string> picture_seeds();
std::vector<std::string> project_seeds();
std::vector<std::string> setting_seeds();

}  // namespace scumble::test
