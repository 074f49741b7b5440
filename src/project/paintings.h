#pragma once

#include "project/project.h"

// The slots of the control paintings, and what stands in those that are empty.

namespace scumble {

inline constexpr size_t kMostPaintings = 256;

// A single painting is taken to show this much light, which is about what falls on its flat parts.
inline constexpr float kOwnLight = 0.75F;

// Whether the first subject is shaded by blending them. A relief always is, if only with ones that are made.
bool is_relit(const Project& project);

// The one that is in effect, and never kAuto. One for which the paintings are too few or too many gives way.
Basis basis_of(const Project& project);

// How many paintings the chosen basis takes; 0 for any number.
size_t paintings_wanted(Basis basis);

// As "painting 2 (lit)".
std::string painting_slot_name(const Project& project, size_t slot);

// Empty unless their number does not suit the basis. Then it names the slot.
std::string painting_count_fault(const Project& project);

// How one of the pictures that are blended is made. Each channel c becomes tint * c * gain / (1 + c * (gain - 1)).
struct ControlRecipe {
  std::shared_ptr<const Image> source;  // null for the bare colour, or a map's tints
  glm::vec3 tint{1};
  glm::vec3 gain{1};
  bool operator==(const ControlRecipe&) const = default;
};

// One for each weight of the basis.
std::vector<ControlRecipe> control_recipes(const Project& project);

// Of the lightest painting, with straight alpha, at a place from its top left. It is clear if there is none.
glm::vec4 painted_color(const Project& project, glm::vec2 place);

}  // namespace scumble
