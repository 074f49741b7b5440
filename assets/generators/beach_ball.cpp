// Meier's beach ball. It hops to the right and back in a loop of two seconds, and turns over once on the way.
#include <glm/gtc/color_space.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <array>

#include "geometry/rig.h"
#include "glb_writer.h"
#include "io/pending_file.h"
#include "shapes.h"

namespace scumble {
namespace {

// Lengths are in diameters, and times in frames.
constexpr double kBallRadius = 0.5;
constexpr double kRise = 1.3;  // of its bottom, at the top of a hop
constexpr double kStride = 0.8;
constexpr double kStretch = 1.22;  // as it lands
constexpr double kSquash = 0.62;   // with these it sinks at about the speed at which it fell
constexpr int kRate = 24;
constexpr int kHop = 24;
constexpr int kLoop = 2 * kHop;
constexpr int kContact = 4;
constexpr int kFlight = kHop - kContact;
constexpr int kKeysPerFrame = 4;  // for slow motion and blur
constexpr double kPi = glm::pi<double>();

// The ball, less its spin. It is `length` along an axis that leans from the vertical.
struct Moment {
  glm::dvec2 center{0};
  double lean = 0;
  double length = 1;
  bool touches = true;
};

double half_height(double lean, double length) {
  return kBallRadius * std::hypot(length * std::cos(lean), std::sin(lean) / std::sqrt(length));
}

// `time` is from the top of a hop to the right, which is followed by its squash.
Moment moment_at(double time) {
  const double across = kStride / kFlight;
  const auto velocity = [&](double height, double at) {
    return glm::dvec2(across, -8 * height * at / kFlight / kFlight);
  };
  const auto lean_of = [](glm::dvec2 heading) { return std::atan(-heading.x / heading.y); };
  const double landing = half_height(lean_of(velocity(kRise, kFlight / 2.0)), kStretch);
  const double height = kRise + kBallRadius - landing;
  const glm::dvec2 fastest = velocity(height, kFlight / 2.0);
  if (time >= kFlight / 2.0) {
    const double depth = std::sin(kPi * (time - kFlight / 2.0) / kContact);
    return {{kStride / 2, 0}, lean_of(fastest) * (1 - depth), glm::mix(kStretch, kSquash, depth)};
  }
  const glm::dvec2 now = velocity(height, time);
  return {{across * time, landing + height * (1 - std::pow(2 * time / kFlight, 2))},
          time == 0 ? kPi / 2 : lean_of(now),
          glm::mix(1.0, kStretch, glm::dot(now, now) / glm::dot(fastest, fastest)),
          time == -kFlight / 2.0};
}

// The lean is undone inside the stretch, so that it never turns the pattern.
std::array<RigNode, 3> nodes_of(const Moment& moment, double turns, const std::vector<glm::vec3>& points) {
  const glm::dquat lean = glm::angleAxis(moment.lean, glm::dvec3(0, 0, 1));
  const glm::dquat spin = glm::angleAxis(2 * kPi * turns, glm::normalize(glm::dvec3(-0.45, 0.75, -0.5))) *
                          glm::angleAxis(0.8, glm::normalize(glm::dvec3(1, 0, 0.35)));
  const double girth = 1 / std::sqrt(moment.length);
  std::array<RigNode, 3> nodes{
      {{.translation = {moment.center, 0}, .rotation = lean, .scale = {girth, moment.length, girth}},
       {.rotation = glm::inverse(lean)},
       {.rotation = spin}}};
  if (moment.touches) {
    nodes[0].translation.y = 0;
    const glm::dmat3 shape = parent_from_node(nodes[0]) * parent_from_node(nodes[1]) * parent_from_node(nodes[2]);
    for (const glm::dvec3 point : points) nodes[0].translation.y = std::max(nodes[0].translation.y, -(shape * point).y);
  }
  return nodes;
}

template <class Vector>
void append(std::vector<float>& numbers, const Vector& vector) {
  for (int i = 0; i < vector.length(); ++i) numbers.push_back(static_cast<float>(vector[i]));
}

glm::dvec4 xyzw(glm::dquat turn) { return {turn.x, turn.y, turn.z, turn.w}; }

constexpr glm::ivec2 kBallSteps{60, 40};  // round the ball, and from pole to pole
constexpr int kCapRows = 4;

// Returns its points.
std::vector<glm::vec3> add_mesh(GlbWriter& glb) {
  const std::vector<std::pair<const char*, glm::vec3>> colors{
      {"red", {0.9F, 0.18F, 0.16F}},   {"yellow", {1, 0.84F, 0.2F}},    {"blue", {0.16F, 0.42F, 0.86F}},
      {"orange", {1, 0.56F, 0.14F}},   {"green", {0.18F, 0.68F, 0.4F}}, {"sky", {0.56F, 0.84F, 0.96F}},
      {"white", {0.98F, 0.97F, 0.94F}}};
  const int gores = static_cast<int>(colors.size()) - 1;
  std::vector<glm::vec3> points;
  std::vector<float> positions;
  std::vector<float> normals;
  std::vector<std::vector<uint16_t>> indices(colors.size());
  for (int row = 0; row <= kBallSteps.y; ++row) {
    for (int column = 0; column < kBallSteps.x; ++column) {
      const glm::vec2 at = glm::vec2(column, row) / glm::vec2(kBallSteps);
      const glm::vec3 normal = lathe({std::sin(kPi * at.y), -std::cos(kPi * at.y)}, at.x);
      append(normals, normal);
      append(positions, points.emplace_back(float{kBallRadius} * normal));

      const bool is_cap = row < kCapRows || row >= kBallSteps.y - kCapRows;
      const auto add = [&](int right, int up) {
        indices[is_cap ? gores : column * gores / kBallSteps.x].push_back(
            static_cast<uint16_t>((row + up) * kBallSteps.x + (column + right) % kBallSteps.x));
      };
      if (row > 0 && row < kBallSteps.y) add(0, 0), add(1, 0), add(1, 1);
      if (row < kBallSteps.y - 1) add(0, 0), add(1, 1), add(0, 1);
    }
  }
  const nlohmann::json attributes{{"POSITION", glb.accessor(3, positions)}, {"NORMAL", glb.accessor(3, normals)}};
  for (size_t i = 0; i < colors.size(); ++i) {
    std::vector<float> factor;
    append(factor, glm::vec4(glm::convertSRGBToLinear(colors[i].second), 1));
    glb.add("materials", {{"name", colors[i].first},
                          {"pbrMetallicRoughness", {{"baseColorFactor", factor}, {"metallicFactor", 0}}}});
    glb.json["meshes"][0]["primitives"].push_back(
        {{"attributes", attributes}, {"indices", glb.accessor(1, indices[i])}, {"material", i}});
  }
  return points;
}

void add_clip(GlbWriter& glb, const std::vector<glm::vec3>& points) {
  std::vector<float> times;
  std::vector<float> places;
  std::vector<float> scales;
  std::array<std::vector<float>, 3> turns;
  for (int key = 0; key <= kLoop * kKeysPerFrame; ++key) {
    const double frame = static_cast<double>(key) / kKeysPerFrame;
    const int hop = static_cast<int>(frame + kFlight / 2.0) / kHop;
    Moment moment = moment_at(frame - hop * kHop);
    if (hop % 2 == 1) {
      moment.center.x *= -1;
      moment.lean *= -1;
    }
    const std::array<RigNode, 3> nodes = nodes_of(moment, frame / kLoop, points);
    times.push_back(static_cast<float>(frame / kRate));
    append(places, nodes[0].translation);
    append(scales, nodes[0].scale);
    for (size_t i = 0; i < nodes.size(); ++i) append(turns[i], xyzw(nodes[i].rotation));
  }
  const size_t clock = glb.accessor(1, times);
  glb.json["animations"][0]["name"] = "bounce";
  glb.key(0, 0, "translation", clock, glb.accessor(3, places));
  glb.key(0, 0, "scale", clock, glb.accessor(3, scales));
  for (size_t i = 0; i < turns.size(); ++i) glb.key(0, i, "rotation", clock, glb.accessor(4, turns[i]));
}

}  // namespace

void write_beach_ball(const std::filesystem::path& file) {
  GlbWriter glb;
  glb.json["asset"]["generator"] = "assets/generators/beach_ball.cpp";
  const std::vector<glm::vec3> points = add_mesh(glb);

  // With no clip it lies round on the floor.
  const std::array<RigNode, 3> rest = nodes_of({}, 0, points);
  std::vector<float> tilt;
  append(tilt, xyzw(rest[2].rotation));
  glb.add("nodes", {{"name", "hop"}, {"children", {1}}, {"translation", {0, rest[0].translation.y, 0}}});
  glb.add("nodes", {{"name", "upright"}, {"children", {2}}});
  glb.add("nodes", {{"name", "ball"}, {"mesh", 0}, {"rotation", tilt}});
  glb.json["scene"] = glb.add("scenes", {{"nodes", {0}}});
  add_clip(glb, points);
  write_file(file, glb.bytes());
}

}  // namespace scumble
