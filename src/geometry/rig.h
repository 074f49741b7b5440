#pragma once

#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace scumble {

// It maps its own space to its parent's by `fixed` · translation · rotation · scale.
struct RigNode {
  int parent = -1;  // which comes before it
  glm::dvec3 translation{0};
  glm::dquat rotation{1, 0, 0, 0};
  glm::dvec3 scale{1};
  glm::dmat4 fixed{1};
};

// A rigid part is a bone that has all the weight of its points.
struct Bone {
  uint32_t node;
  glm::dmat4 node_from_bind{1};
};

struct Influence {
  uint32_t bone;
  float weight;  // those of a point sum to 1
};

struct RigPoint {
  glm::vec3 position;  // as bound: before any morph or bone
  uint32_t first_influence;
  uint32_t influence_count;  // at least 1
};

// Moves a run of points, before the bones do. Each file of a sequence is one.
struct Morph {
  uint32_t first_point = 0;
  std::vector<glm::vec3> shifts;
  float weight = 0;  // where no clip says otherwise
};

enum class Channel : uint8_t { kTranslation, kRotation, kScale, kWeight };
enum class Interpolation : uint8_t { kStep, kLinear, kCubic };

// The keys of one node's channel, or of one morph's weight. Before the first and after the last, it holds.
struct Track {
  Channel channel;
  uint32_t target;
  Interpolation interpolation = Interpolation::kLinear;
  std::vector<float> times;       // seconds; at least one, and they never fall
  std::vector<glm::vec4> values;  // xyz, a quaternion as xyzw, or x. Cubic: slope in, value and slope out for each time
};

struct Clip {
  std::string name;  // not empty, and no other clip's
  double seconds = 0;
  std::vector<Track> tracks;
};

// It looks down its node's -z, with y up.
struct RigCamera {
  std::string name;  // not empty, and no other camera's
  uint32_t node;
  float fov;          // vertical, in degrees
  double height = 0;  // of an orthographic camera's view, in the file's units. With one, the field is ignored
};

// The clip of a sequence is timed as if it had this many files to a second.
inline constexpr double kSequenceRate = 24;

// How a model moves, in the file's coordinates. Every format's animation is put in these terms.
struct Rig {
  std::vector<RigNode> nodes;
  std::vector<Bone> bones;
  std::vector<RigPoint> points;  // none if the surface never moves
  std::vector<Influence> influences;
  std::vector<Morph> morphs;
  std::vector<Clip> clips;
  std::vector<RigCamera> cameras;
  bool is_sequence = false;  // then it plays one file to each frame
};

// A rig at one moment.
struct Pose {
  std::vector<glm::dmat4> file_from_node;
  std::vector<float> weights;  // of the morphs
};

// Of unit length. Zeros give no turn.
glm::dquat as_rotation(glm::dvec4 xyzw);

glm::dmat4 parent_from_node(const RigNode& node);

// By the formulas of the glTF 2.0 specification, appendix C.
glm::vec4 eval_track(const Track& track, double seconds);

// `clips` play together, and the later wins where two move one thing. With none, the pose is the file's own.
Pose pose_at(const Rig& rig, std::span<const uint32_t> clips, double seconds);

// For each bone, the map from where its points are bound to the file's coordinates.
std::vector<glm::dmat4> bone_matrices(const Rig& rig, const Pose& pose);

// The blend of those that moves one point.
glm::dmat4 point_matrix(const Rig& rig, std::span<const glm::dmat4> bones, const RigPoint& point);

// For framing and picking. A picture's points are moved by shaders/skin.comp.
std::vector<glm::dvec3> posed_points(const Rig& rig, const Pose& pose);

}  // namespace scumble
