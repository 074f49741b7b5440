#pragma once

#include <glm/mat4x4.hpp>

#include "core/random.h"
#include "shapes.h"

// Closed solids, for models with hard edges.

namespace scumble {

using Ring = std::vector<glm::vec3>;

// Joins rings of as many points each, and caps the ends. They may wind either way.
Solid lofted(const std::vector<Ring>& rings);

// The outline is (radius, height).
Solid turned(const std::vector<glm::vec2>& outline, int sides);

// The outline is (x, y), and is drawn out from z = `back` to `front`.
Solid prism(const std::vector<glm::vec2>& outline, float back, float front);

Solid block(glm::vec3 low, glm::vec3 high);

// The spine is (x, y, z, radius). With more than two points it is a smooth curve.
Solid tube(const std::vector<glm::vec4>& spine, int sides);

// Lumps that reach about `size` from the origin. A crag is split along flat faces, with a level top and foot.
Solid crag(Random& random, glm::vec3 size);
Solid boulder(Random& random, glm::vec3 size, float bumps);

Solid faceted(Solid solid);

// Takes the caps off a lofted or turned solid whose last ring is its first again.
Solid hoop(Solid solid);

// A place in a model, at which solids are added to one of its objects.
class Site {
 public:
  explicit Site(std::vector<Solid>& model) : model_(&model) {}

  Site named(const char* object) const;
  Site moved(glm::vec3 offset) const;
  Site spun(float degrees, glm::vec3 axis = {0, 1, 0}) const;

  // Whatever would lie below the ground is pressed flat onto it. The result lasts until the next is added.
  Solid& add(Solid solid, glm::vec3 color) const;

 private:
  std::vector<Solid>* model_;
  const char* object_ = "";
  glm::mat4 frame_{1};
};

}  // namespace scumble
