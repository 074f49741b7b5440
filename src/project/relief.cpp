#include "project/relief.h"

#include <glm/gtx/component_wise.hpp>

#include "geometry/proxies.h"
#include "project/camera.h"

namespace scumble {
namespace {

// Null if none is loaded.
const ImageRef* leading_picture(const Project& project) {
  const auto pixels = [](const ImageRef& picture) { return picture.image ? picture.image->pixels.size() : 0; };
  const auto largest = std::ranges::max_element(project.paintings, {}, pixels);
  if (largest != project.paintings.end() && largest->image) return &*largest;
  const Relief& relief = project.relief;
  for (const ImageRef* picture : {&relief.normals, &relief.height, &relief.background}) {
    if (picture->image) return picture;
  }
  return nullptr;
}

}  // namespace

bool is_relief(const Subject& subject) { return subject.file.filename() == kReliefSheet; }

bool has_relief(const Project& project) { return !project.subjects.empty() && is_relief(project.subjects.front()); }

glm::ivec2 relief_size(const Project& project) {
  const ImageRef* picture = leading_picture(project);
  return picture != nullptr ? picture->image->size : project.output.size();
}

glm::vec2 relief_extent(const Project& project) {
  constexpr float kLongerSide = 1.2F;  // which leaves the sheet a margin, for strokes that reach in from outside
  const glm::vec2 size = relief_size(project);
  return size * (kLongerSide / glm::compMax(size));
}

float framed_share(const Project& project) {
  const glm::dvec2 ratios = glm::dvec2(relief_size(project)) / glm::dvec2(project.output.size());
  const double to_match_widths = ratios.x / ratios.y;
  return static_cast<float>(project.relief.framing == Framing::kFill ? std::min(to_match_widths, 1.0)
                                                                     : std::max(to_match_widths, 1.0));
}

Camera relief_camera(const Project& project) {
  const Camera& own = project.camera;
  Camera camera{.yaw = 0,
                .pitch = 0,
                .roll = own.roll,
                .distance = own.distance,
                .pivot = {own.pivot.x, own.pivot.y, 0},
                .orthographic = true};
  if (camera.distance == 0) camera.distance = relief_extent(project).y * framed_share(project) * focal_length(camera);
  return camera;
}

glm::ivec2 output_size_of_relief(const Project& project) {
  const glm::ivec2 size = relief_size(project);
  const glm::ivec2 enlarged = size * ((kShortestOutputSide - 1) / glm::compMin(size) + 1);
  return glm::min(enlarged, kLongestOutputSide);
}

void size_output_to_relief(Project& project) {
  const glm::ivec2 size = output_size_of_relief(project);
  project.output.width = size.x;
  project.output.height = size.y;
}

std::filesystem::path relief_namesake(const Project& project) {
  const ImageRef* picture = leading_picture(project);
  return picture != nullptr ? picture->source : "";
}

}  // namespace scumble
