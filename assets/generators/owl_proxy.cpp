// The owl's rough mesh, with its skeleton and a clip in which it looks about, hops and flutters.
#include <glm/gtc/quaternion.hpp>

#include <functional>

#include "glb_writer.h"
#include "io/pending_file.h"
#include "owl.h"

namespace scumble {
namespace {

enum OwlBone : uint8_t { kFeet, kTrunk, kHead, kTail, kLeftArm, kLeftHand, kRightArm, kRightHand, kOwlBones };

struct Joint {
  const char* name;
  int parent;
  glm::vec3 place;
};

constexpr std::array<Joint, kOwlBones> kJoints{{{"feet", -1, {0, 0, 0}},
                                                {"trunk", kFeet, {0, 0.35F, 0}},
                                                {"head", kTrunk, {0, 1.3F, 0}},
                                                {"tail", kTrunk, {0, 0.5F, -0.4F}},
                                                {"left arm", kTrunk, {0.5F, 1.12F, -0.08F}},
                                                {"left hand", kLeftArm, {0.95F, 1.22F, -0.08F}},
                                                {"right arm", kTrunk, {-0.5F, 1.12F, -0.08F}},
                                                {"right hand", kRightArm, {-0.95F, 1.22F, -0.08F}}}};

constexpr float kHalfTurn = glm::pi<float>();
constexpr float kOwlSeconds = 4;

// A point, and the share of it that the second of two bones carries.
struct Skinned {
  glm::vec3 place;
  OwlBone first;
  OwlBone second;
  float share;
};

struct OwlMesh {
  // `at` takes the angle round a closed shape, and the share of the way from its one end to the other.
  void add(glm::ivec2 steps, const std::function<Skinned(float, float)>& at) {
    const auto start = static_cast<int>(places.size() / 3);
    for (int row = 0; row <= steps.y; ++row) {
      for (int column = 0; column < steps.x; ++column) {
        const glm::vec2 shares = glm::vec2(glm::ivec2(column, row)) / glm::vec2(steps);
        const auto [place, first, second, share] = at(2 * kHalfTurn * shares.x, shares.y);
        places.insert(places.end(), {place.x, place.y, place.z});
        joints.insert(joints.end(), {first, second, 0, 0});
        weights.insert(weights.end(), {1 - share, share, 0, 0});
        for (const glm::ivec2 corner : {glm::ivec2(0, 0), {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}}) {
          if (row < steps.y)
            corners.push_back(
                static_cast<uint16_t>(start + (row + corner.y) * steps.x + (column + corner.x) % steps.x));
        }
      }
    }
  }

  // A spindle from one point to another, which is as broad in x and in the third direction as `girth` says.
  void add_limb(glm::vec3 from, glm::vec3 to, glm::vec2 girth, OwlBone first, OwlBone second) {
    const glm::vec3 third = glm::normalize(glm::cross({1, 0, 0}, to - from));
    const glm::vec3 aside = glm::normalize(glm::cross(to - from, third));
    add({10, 8}, [&](float turn, float share) {
      const glm::vec3 out = girth.x * std::sin(turn) * aside + girth.y * std::cos(turn) * third;
      const float along = (1 - std::cos(kHalfTurn * share)) / 2;
      return Skinned{glm::mix(from, to, along) + std::sin(kHalfTurn * share) * out, first, second, along};
    });
  }

  std::vector<float> places;
  std::vector<uint8_t> joints;
  std::vector<float> weights;
  std::vector<uint16_t> corners;
};

OwlMesh owl_mesh() {
  OwlMesh mesh;
  mesh.add({36, 36}, [](float turn, float share) {
    const float height = glm::mix(kOwlBottom, kOwlTop, (1 - std::cos(kHalfTurn * share)) / 2);
    return Skinned{owl_surface(turn, height), kTrunk, kHead, glm::smoothstep(0.95F, 1.35F, height)};
  });
  mesh.add_limb({0, 0.62F, -0.3F}, {0, 0.36F, -0.85F}, {0.2F, 0.05F}, kTrunk, kTail);
  mesh.add_limb({0, 1.56F, 0.47F}, {0, 1.35F, 0.6F}, {0.05F, 0.055F}, kHead, kHead);
  for (const float side : {1.0F, -1.0F}) {
    const OwlBone arm = side > 0 ? kLeftArm : kRightArm;
    mesh.add({12, 16}, [&](float turn, float share) {
      const float along = (1 - std::cos(kHalfTurn * share)) / 2;
      const glm::vec3 place =
          owl_wing(along) + owl_wing_breadth(along) * glm::vec3(0, side * std::cos(turn), 0.3F * std::sin(turn));
      return Skinned{place * glm::vec3(side, 1, 1), arm, static_cast<OwlBone>(arm + 1),
                     glm::smoothstep(0.35F, 0.75F, along)};
    });
    const glm::vec3 heel(0.2F * side, 0.035F, 0.06F);
    mesh.add_limb(heel - glm::vec3(0, 0.03F, 0), {0.22F * side, 0.42F, 0.04F}, {0.06F, 0.06F}, kFeet, kTrunk);
    for (const float splay : {-0.13F, 0.0F, 0.13F})
      mesh.add_limb(heel - glm::vec3(0, 0, 0.04F), heel + glm::vec3(splay + 0.04F * side, 0, 0.26F), {0.035F, 0.035F},
                    kFeet, kFeet);
  }
  return mesh;
}

struct OwlPose {
  float rise;
  float crouch;
  std::array<glm::quat, kOwlBones> turns;
};

OwlPose owl_pose(float time) {
  const auto during = [&](float from, float to, float ease) {
    return glm::smoothstep(from, from + ease, time) * (1 - glm::smoothstep(to - ease, to, time));
  };
  const auto turned = [](float x, float y, float z) {
    return glm::angleAxis(y, glm::vec3(0, 1, 0)) * glm::angleAxis(x, glm::vec3(1, 0, 0)) *
           glm::angleAxis(z, glm::vec3(0, 0, 1));
  };
  // The clip starts in the air, since a still picture shows its first frame.
  const float flying = 1 - during(0.55F, 3.55F, 0.4F);
  const float beat = 2 * kHalfTurn * 2 * time;
  const float crouch = during(0.75F, 1.25F, 0.22F) + during(2.9F, 3.4F, 0.22F);
  const float peering = during(1.25F, 2.15F, 0.22F);
  const float tilting = during(2.0F, 3.0F, 0.22F);
  OwlPose pose{(1 - during(0.3F, 3.7F, 0.6F)) * (0.3F - 0.04F * std::sin(beat + 0.6F)), crouch};
  pose.turns[kFeet] = turned(0, 0, 0);
  pose.turns[kTrunk] = turned(0.1F * flying + 0.14F * crouch, 0.12F * (peering - tilting), 0.05F * tilting);
  pose.turns[kHead] =
      turned(-0.1F * flying - 0.1F * crouch, 0.62F * peering - 0.12F * tilting, 0.36F * tilting - 0.07F * flying);
  pose.turns[kTail] =
      turned(flying * (0.25F + 0.15F * std::sin(beat - 1)) + 0.3F * crouch, -0.3F * peering + 0.2F * tilting, 0);
  for (const float side : {1.0F, -1.0F}) {
    const OwlBone arm = side > 0 ? kLeftArm : kRightArm;
    pose.turns[arm] = turned(0, side * glm::mix(1.05F, 0.12F + 0.3F * std::sin(beat + 0.9F), flying),
                             side * glm::mix(-0.62F, 0.02F + 0.42F * std::cos(beat), flying));
    pose.turns[arm + 1] =
        turned(0, side * 0.7F * (1 - flying), side * glm::mix(-0.2F, 0.3F * std::cos(beat - 1.1F), flying));
  }
  return pose;
}

glm::vec3 joint_offset(const Joint& joint) {
  return joint.place - (joint.parent < 0 ? glm::vec3(0) : kJoints.at(joint.parent).place);
}

void add_owl_clip(GlbWriter& glb) {
  constexpr int kKeys = 192;
  std::vector<float> times;
  std::array<std::vector<float>, 2> places;
  std::array<std::vector<float>, kOwlBones> turns;
  for (int key = 0; key <= kKeys; ++key) {
    const OwlPose pose = owl_pose(times.emplace_back(kOwlSeconds * static_cast<float>(key) / kKeys));
    places[kFeet].insert(places[kFeet].end(), {0, pose.rise, 0});
    places[kTrunk].insert(places[kTrunk].end(), {0, joint_offset(kJoints[kTrunk]).y - 0.11F * pose.crouch, 0});
    for (size_t bone = 0; bone < kOwlBones; ++bone) {
      const glm::quat turn = pose.turns.at(bone);
      turns.at(bone).insert(turns.at(bone).end(), {turn.x, turn.y, turn.z, turn.w});
    }
  }
  const size_t clock = glb.accessor(1, times);
  glb.json["animations"][0]["name"] = "flutter";
  for (size_t bone = 0; bone < kOwlBones; ++bone) {
    glb.key(0, bone, "rotation", clock, glb.accessor(4, turns.at(bone)));
    if (bone < places.size()) glb.key(0, bone, "translation", clock, glb.accessor(3, places.at(bone)));
  }
}

}  // namespace

glm::vec3 owl_surface(float turn, float height) {
  const auto ball = [&](float middle, float half_height, float radius) {
    return radius * std::sqrt(std::max(1 - std::pow((height - middle) / half_height, 2.0F), 0.0F));
  };
  const float radius =
      std::pow(std::pow(ball(0.88F, 0.68F, 0.6F), 6.0F) + std::pow(ball(1.54F, 0.46F, 0.58F), 6.0F), 1.0F / 6);
  return {radius * std::sin(turn), height, 0.88F * radius * std::cos(turn)};
}

glm::vec3 owl_wing(float share) { return {0.42F + 1.0F * share, 1.04F + 0.5F * share - 0.3F * share * share, -0.08F}; }

float owl_wing_breadth(float share) { return (0.42F - 0.2F * share) * std::sqrt(std::max(share * (1 - share), 0.0F)); }

void write_owl_proxy(const std::filesystem::path& file) {
  GlbWriter glb;
  glb.json["asset"]["generator"] = "assets/generators/owl_proxy.cpp";
  std::vector<float> from_bind;
  for (size_t bone = 0; const Joint& joint : kJoints) {
    const glm::vec3 offset = joint_offset(joint);
    glb.add("nodes", {{"name", joint.name}, {"translation", {offset.x, offset.y, offset.z}}});
    if (joint.parent >= 0) glb.json["nodes"][joint.parent]["children"].push_back(bone);
    glb.json["skins"][0]["joints"].push_back(bone++);
    from_bind.insert(from_bind.end(),
                     {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -joint.place.x, -joint.place.y, -joint.place.z, 1});
  }
  glb.json["skins"][0]["inverseBindMatrices"] = glb.accessor(16, from_bind);
  const OwlMesh mesh = owl_mesh();
  glb.add("materials", {{"name", "owl"},
                        {"pbrMetallicRoughness", {{"baseColorFactor", {0.5, 0.28, 0.12, 1}}, {"metallicFactor", 0}}}});
  glb.json["meshes"][0]["primitives"][0] = {{"attributes",
                                             {{"POSITION", glb.accessor(3, mesh.places)},
                                              {"JOINTS_0", glb.accessor(4, mesh.joints)},
                                              {"WEIGHTS_0", glb.accessor(4, mesh.weights)}}},
                                            {"indices", glb.accessor(1, mesh.corners)},
                                            {"material", 0}};
  const size_t body = glb.add("nodes", {{"name", "owl"}, {"mesh", 0}, {"skin", 0}});
  glb.json["scene"] = glb.add("scenes", {{"nodes", {0, body}}});
  add_owl_clip(glb);
  write_file(file, glb.bytes());
}

}  // namespace scumble
