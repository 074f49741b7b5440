#pragma once

#include "geometry/posed_surface.h"
#include "project/rebinding.h"
#include "project/shot.h"

namespace scumble {

// What is dear to make of the models, kept from one stroke to the next.
class SurfaceCache {
 public:
  std::shared_ptr<const PosedSurface> posed(const Subject& subject, const Stance& stance);
  const SurfaceIndex& at_rest(const Subject& subject);
  const MeshStamp& stamp(const Subject& subject) { return entry_for(subject).stamp; }

  void keep_only(const Project& project);

 private:
  struct Entry {
    std::shared_ptr<const Model> model;
    MeshStamp stamp;
    std::pair<std::vector<uint32_t>, double> pose;
    std::shared_ptr<const PosedSurface> posed;
    std::shared_ptr<const SurfaceIndex> rest;
  };
  Entry& entry_for(const Subject& subject);

  std::map<std::string, Entry> entries_;
};

// A model as it stands before the artist. Places are in its own space, and in that pose. A depth is how far along the
// line of sight through a point of the picture, and is the same for all sitters.
class Sitter {
 public:
  struct Seen {
    glm::vec2 point;
    float depth;
  };

  // One for each model that is visible and is no stand-in.
  static std::vector<Sitter> all_in(const Shot& shot, SurfaceCache& cache);

  const Subject& subject() const { return subject_; }
  const PosedSurface& surface() const { return *surface_; }

  Ray ray_through(glm::vec2 point) const;
  glm::vec3 place_at(glm::vec2 point, float depth) const;
  std::optional<RayHit> hit_at(glm::vec2 point) const { return surface_->index().first_hit(ray_through(point)); }

  // Its depth is 0 or less if it is behind the eye.
  Seen seen(glm::vec3 place) const;

  // The length of a picture height at that depth, in the model's radii; and of a unit of depth.
  float height_at(float depth) const;
  float depth_unit() const { return glm::length(ahead_.direction); }

  glm::vec3 rest_place(Foot foot) const;
  glm::vec3 posed_place(const HandNode& node) const;

 private:
  Sitter(const Shot& shot, const Stage& stage, const Stance& stance, Subject subject, SurfaceCache& cache);

  Subject subject_;
  std::shared_ptr<const PosedSurface> surface_;
  Ray ahead_{};                     // through the middle of the picture
  std::array<Ray, 2> per_point_{};  // what a picture height to the right, or up, adds to it
};

// The nearest model at that point, and where it is met.
std::optional<std::pair<const Sitter*, RayHit>> nearest_sitter(std::span<const Sitter> sitters, glm::vec2 point);

}  // namespace scumble
