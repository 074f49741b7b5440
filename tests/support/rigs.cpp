#include "support/rigs.h"

#include <cmath>

#include "geometry/rigging.h"
#include "io/project_images.h"
#include "project/fields.h"
#include "project/keys.h"

namespace scumble::test {
namespace {

glm::vec4 about_z(double degrees) {
  return {0, 0, std::sin(glm::radians(degrees) / 2), std::cos(glm::radians(degrees) / 2)};
}

}  // namespace

Rig rigid_rig(const Soup& soup) {
  Rig rig{.nodes = {{}}, .bones = {{0}}, .influences = {{0, 1}}, .clips = {{"move", 1}}};
  for (const glm::dvec3 position : soup.positions) rig.points.push_back({position, 0, 1});
  return rig;
}

Model rigged(Soup soup, Rig rig) {
  Model model{.materials = {{glm::vec3(1)}}};
  soup.positions.clear();
  set_rigged_surface(model, std::move(soup), std::move(rig));
  return model;
}

Model moving_ball() {
  Rig rig = rigid_rig(sphere());
  rig.nodes.push_back({.parent = 0, .translation = {0, 0, 6}});
  rig.cameras = {{"rider", 1, 25}};
  rig.clips[0].tracks = {{Channel::kTranslation, 0, Interpolation::kLinear, {0, 1}, {{0, 0, 0, 0}, {2, 0, 0, 0}}},
                         {Channel::kRotation, 0, Interpolation::kLinear, {0, 1}, {about_z(0), about_z(90)}}};
  return rigged(sphere(), rig);
}

Model worm(uint32_t bones, int rows) {
  constexpr double kHalf = 3;
  constexpr uint32_t kInfluences = 5;
  Soup soup;
  add_sphere(soup, {0, 0, 0}, 1, kWhite, rows);
  Rig rig{.morphs = {{}, {.first_point = 100}}, .clips = {{"move", 1}}};
  std::vector<Track>& tracks = rig.clips[0].tracks;
  const double link = 2 * kHalf / bones;
  for (uint32_t i = 0; i < bones; ++i) {
    rig.nodes.push_back({.parent = static_cast<int>(i) - 1, .translation = {0, i == 0 ? -kHalf : link, 0}});
    rig.bones.emplace_back(Bone{i}).node_from_bind[3].y = kHalf - i * link;
    tracks.push_back({Channel::kRotation, i, Interpolation::kLinear, {0, 1}, {about_z(0), about_z(100.0 / bones)}});
  }
  for (const glm::dvec3 position : soup.positions) {
    rig.points.push_back(
        {position * glm::dvec3(1, kHalf, 1), static_cast<uint32_t>(rig.influences.size()), kInfluences});
    const auto first = static_cast<uint32_t>((position.y + 1) / 2 * (bones - kInfluences));
    for (uint32_t k = 0; k < kInfluences; ++k) rig.influences.push_back({first + k, static_cast<float>(k + 1) / 15});
    rig.morphs[0].shifts.emplace_back(0.3 * position.x, 0, 0);
  }
  rig.morphs[1].shifts.assign(3, {0, 0, 0.01F});
  for (const uint32_t morph : {0U, 1U})
    tracks.push_back({Channel::kWeight, morph, Interpolation::kLinear, {0, 1}, {glm::vec4(0), glm::vec4(1)}});
  return rigged(soup, rig);
}

Project showing(Project project, Model model) {
  project.subjects[0].model = std::make_shared<const Model>(std::move(model));
  return project;
}

Project keyed(Project project, Settings keys, Ease ease) {
  for (const std::string_view key : keys) {
    const size_t at = key.find('@');
    add_key(project, find_field(all_fields(project), key.substr(0, at)),
            std::stod(std::string(key.substr(at + 1))) / project.output.fps, key.substr(key.find('=') + 1), ease);
  }
  load_images(project);
  return project;
}

}  // namespace scumble::test
