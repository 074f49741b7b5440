#include "geometry/sequence.h"

#include <glm/gtx/quaternion.hpp>

#include <algorithm>

#include "core/error.h"
#include "core/parallel.h"
#include "core/random.h"
#include "geometry/normals.h"

namespace scumble {
namespace {

// A frame's weight rises from the frame before, and falls to the next.
Track hat_track(size_t frame, size_t frames) {
  Track track{Channel::kWeight, static_cast<uint32_t>(frame)};
  for (size_t key = std::max<size_t>(frame, 1) - 1; key < std::min(frame + 2, frames); ++key) {
    track.times.push_back(static_cast<float>(static_cast<double>(key) / kSequenceRate));
    track.values.emplace_back(key == frame ? 1 : 0, 0, 0, 0);
  }
  return track;
}

// Each point as it is in the frame where it first appears.
Cloud first_appearances(std::span<const Cloud> frames) {
  Cloud firsts;
  for (const Cloud& frame : frames) {
    const size_t count = std::max(firsts.positions.size(), frame.positions.size());
    firsts.positions.resize(count, glm::dvec3(NAN));
    firsts.normals.resize(count, glm::vec3(0));
    firsts.colors.resize(count, glm::u8vec4(255));
    for (size_t i = 0; i < frame.positions.size(); ++i) {
      if (is_finite(firsts.positions[i])) continue;
      firsts.positions[i] = frame.positions[i];
      if (!frame.normals.empty()) firsts.normals[i] = frame.normals[i];
      if (!frame.colors.empty()) firsts.colors[i] = frame.colors[i];
    }
  }
  return firsts;
}

// Strokes are spaced at rest, where of all the points from one spot only the first would ever have room.
void part_equal_points(Cloud& rest, std::span<const Cloud> frames) {
  constexpr double kSpread = 0.05;  // of the farthest that any point goes
  double farthest = 0;
  for (const Cloud& frame : frames) {
    for (const glm::dvec3 position : frame.positions) {
      if (is_finite(position)) farthest = std::max(farthest, glm::distance(position, rest.positions[0]));
    }
  }
  std::vector<glm::vec3> places;
  places.reserve(rest.positions.size());
  for (const glm::dvec3 position : rest.positions) places.emplace_back(position - rest.positions[0]);
  const std::vector<uint32_t> welded = weld(places);
  Random random(1);
  for (size_t i = 0; i < welded.size(); ++i) {
    if (welded[i] == i) continue;
    rest.positions[i] +=
        kSpread * farthest * glm::dvec3{random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)};
  }
}

// Moves a surfel to its next fit with the least twist. Once it shows, it never turns over, nor far in one frame.
void follow(Surfel& surfel, const Surfel& next) {
  constexpr float kFastestTurn = 0.7F;  // radians
  constexpr float kTurnedOver = -0.5F;  // cosine: the fit found the same plane, and chose its other side
  const bool shows = surfel.radius > 0;
  const glm::vec3 aim = shows && glm::dot(surfel.normal, next.normal) < kTurnedOver ? -next.normal : next.normal;
  glm::quat turn = glm::normalize(glm::rotation(surfel.normal, aim));
  if (shows && turn.w < std::cos(kFastestTurn / 2)) turn = glm::angleAxis(kFastestTurn, glm::axis(turn));
  const glm::vec3 normal = glm::normalize(turn * surfel.normal);
  const glm::vec3 tangent = turn * surfel.tangent;
  surfel = {next.center, normal, glm::normalize(tangent - normal * glm::dot(tangent, normal)), next.radius};
}

// `fitted` has a surfel for each point that the frame has.
void follow_frame(std::span<Surfel> surfels, std::span<const size_t> numbers, const Cloud& frame,
                  std::span<const Surfel> fitted) {
  auto next = fitted.begin();
  for (size_t i = 0; i < surfels.size(); ++i) {
    if (numbers[i] < frame.positions.size() && is_finite(frame.positions[numbers[i]])) {
      follow(surfels[i], *next++);
    } else {
      surfels[i].radius = 0;
    }
  }
}

}  // namespace

Sequence still_sequence(Soup rest, size_t frames) {
  const glm::dvec3 origin = rest.positions[rest.triangles[0].corners[0].position];
  Rig rig{.nodes = {{.translation = origin}}, .bones = {{0}}, .influences = {{0, 1}}, .is_sequence = true};
  rig.points.reserve(rest.positions.size());
  for (const glm::dvec3 position : std::exchange(rest.positions, {})) {
    rig.points.push_back({position - origin, 0, 1});
    if (!is_finite(rig.points.back().position)) throw Error("its coordinates are too large to measure");
  }
  rig.morphs.resize(frames, {0, std::vector(rig.points.size(), glm::vec3(0))});
  rig.clips.push_back({.seconds = static_cast<double>(frames) / kSequenceRate});
  for (size_t frame = 0; frame < frames; ++frame) rig.clips[0].tracks.push_back(hat_track(frame, frames));
  return {std::move(rest), std::move(rig)};
}

void set_frame(Sequence& sequence, size_t frame, std::span<const glm::dvec3> positions) {
  Rig& rig = sequence.rig;
  for (size_t i = 0; i < positions.size(); ++i) {
    glm::vec3& shift = rig.morphs[frame].shifts[i];
    shift = positions[i] - rig.nodes[0].translation - glm::dvec3(rig.points[i].position);
    if (!is_finite(shift)) throw Error("its coordinates are too large to measure");
  }
}

Sequence sequence_of_clouds(std::vector<Cloud> frames) {
  const Cloud firsts = first_appearances(frames);
  std::vector<size_t> numbers;  // of the points that ever appear
  for (size_t i = 0; i < firsts.positions.size(); ++i) {
    if (is_finite(firsts.positions[i])) numbers.push_back(i);
  }
  if (numbers.empty()) throw Error("no file has any points, so there is nothing to paint");
  Cloud rest = present_points(firsts);
  part_equal_points(rest, frames);
  // Fitted to one another at rest, a surfel's stretch tells how much more room its point has since found.
  std::vector<Surfel> surfels = fit_surfels(rest);
  Sequence sequence = still_sequence(soup_of(surfels, rest.colors), frames.size());
  for (size_t i = 0; i < surfels.size(); ++i) {
    surfels[i].center = firsts.positions[numbers[i]];
    surfels[i].radius = 0;
  }

  const size_t batch = std::max(std::thread::hardware_concurrency(), 1U);
  for (size_t first = 0; first < frames.size(); first += batch) {
    std::vector<std::vector<Surfel>> fitted(std::min(batch, frames.size() - first));
    for_each_in_parallel(fitted.size(), 1,
                         [&](size_t i) { fitted[i] = fit_surfels(present_points(frames[first + i])); });
    for (size_t i = 0; i < fitted.size(); ++i) {
      follow_frame(surfels, numbers, std::exchange(frames[first + i], {}), fitted[i]);
      set_frame(sequence, first + i, corners_of(surfels));
    }
  }
  return sequence;
}

}  // namespace scumble
