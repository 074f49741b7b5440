#include "support/coherence.h"

#include <glm/glm.hpp>

#include "project/camera.h"
#include "support/pictures.h"
#include "support/scenes.h"

namespace scumble::test {
namespace {

constexpr int kSide = 720;
using Plane = std::vector<float>;

// A Gaussian along the rows. The result is transposed, so that doing it twice blurs both ways.
Plane blur_and_transpose(const Plane& plane, float sigma) {
  const int reach = static_cast<int>(3 * sigma);
  std::vector<float> weights;
  float total = 0;
  for (int k = -reach; k <= reach; ++k)
    total += weights.emplace_back(std::exp(-static_cast<float>(k * k) / (2 * sigma * sigma)));
  Plane result(plane.size());
  for (int y = 0; y < kSide; ++y) {
    for (int x = 0; x < kSide; ++x) {
      float sum = 0;
      for (int k = -reach; k <= reach; ++k)
        sum += weights[k + reach] * plane[y * kSide + glm::clamp(x + k, 0, kSide - 1)];
      result[x * kSide + y] = sum / total;
    }
  }
  return result;
}

Plane texture_of(const Image& picture) {
  Plane grey;
  for (const Pixel pixel : picture.pixels)
    grey.push_back(glm::dot(glm::vec3(pixel), {0.2126F, 0.7152F, 0.0722F}) / 255);
  Plane fine = blur_and_transpose(blur_and_transpose(grey, 1), 1);
  const Plane broad = blur_and_transpose(blur_and_transpose(grey, kSide / 30.0F), kSide / 30.0F);
  for (size_t i = 0; i < fine.size(); ++i) fine[i] -= broad[i];
  return fine;
}

// Cubic, since a linear filter's blur would count as change.
float sample(const Plane& plane, glm::vec2 place) {
  const auto weights = [](float t) {
    return glm::vec4(((2 - t) * t - 1) * t, (3 * t - 5) * t * t + 2, ((4 - 3 * t) * t + 1) * t, (t - 1) * t * t) / 2.0F;
  };
  const glm::ivec2 first = glm::ivec2(place) - 1;
  const glm::vec4 across = weights(glm::fract(place.x));
  const glm::vec4 down = weights(glm::fract(place.y));
  float sum = 0;
  for (int k = 0; k < 16; ++k) sum += across[k % 4] * down[k / 4] * plane[(first.y + k / 4) * kSide + first.x + k % 4];
  return sum;
}

// Calls visit(pixel, place) for each pixel that counts, with where its surface lay in the earlier picture.
template <class Visit>
void for_each_motion(const Camera& earlier, const Camera& now, Visit visit) {
  const float focal = kSide * focal_length(now);
  const glm::mat4 earlier_from_now = view_from_model(earlier) * glm::inverse(view_from_model(now));
  for (int i = 0; i < kSide * kSide; ++i) {
    const glm::vec2 point = (glm::vec2(i % kSide, i / kSide) + 0.5F - kSide / 2.0F) * glm::vec2(1, -1);
    const glm::vec3 ray = glm::normalize(glm::vec3(point, -focal));
    const float along = -now.distance * ray.z;
    const float facing_squared = along * along - now.distance * now.distance + 1;
    if (facing_squared < 0.5F) continue;
    const glm::vec3 was = earlier_from_now * glm::vec4(ray * (along - std::sqrt(facing_squared)), 1);
    visit(i, focal * glm::vec2(was.x, -was.y) / -was.z + kSide / 2.0F - 0.5F);
  }
}

}  // namespace

Coherence coherence_of(const Project& project) {
  constexpr int kFrames = 6;
  use_driver();
  Renderer renderer;
  const Shot start{with(project, {"camera.yaw=0", "camera.pitch=0", "camera.distance=3.7", "camera.fov=35",
                                  "output.width=720", "output.height=720", "output.frames=360"})};
  Plane earlier = texture_of(paint(renderer, shot_at(start, 0)));
  std::vector<float> changes;
  glm::dvec2 sums(0);
  double in_place = 0;
  for (int frame = 1; frame < kFrames; ++frame) {
    const Plane now = texture_of(paint(renderer, shot_at(start, frame)));
    for_each_motion(shot_at(start, frame - 1).project.camera, shot_at(start, frame).project.camera,
                    [&](int pixel, glm::vec2 place) {
                      changes.push_back(now[pixel] - sample(earlier, place));
                      sums += glm::dvec2(now[pixel], now[pixel] * now[pixel]);
                      in_place += std::pow(now[pixel] - earlier[pixel], 2);
                    });
    earlier = now;
  }
  const auto count = static_cast<double>(changes.size());
  Coherence found{std::sqrt(sums.y / count - std::pow(sums.x / count, 2)), 0, 0, 0};
  for (const float change : changes) {
    found.flicker += change * change / count;
    found.pops += std::abs(change) > found.contrast ? 1 / count : 0;
  }
  found.sliding = std::sqrt(found.flicker * count / in_place);
  found.flicker = std::sqrt(found.flicker) / found.contrast;
  return found;
}

}  // namespace scumble::test
