#include "project/paintings.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/raster_filters.h"
#include "project/relief.h"

namespace scumble {
namespace {

Basis basis_for_count(size_t count) {
  if (count == 2) return Basis::kLinear;
  return count == 4 || count <= 1 ? Basis::kCubic : Basis::kStepped;
}

bool suits(Basis basis, size_t count) {
  return count <= 1 || paintings_wanted(basis) == 0 || paintings_wanted(basis) == count;
}

// How much light a slot stands for, and its time of day. Both run from 0 to 1.
glm::vec2 place_of_slot(Basis basis, size_t slot, size_t count) {
  if (basis == Basis::kBilinear) return {slot % 2, slot / 2};
  return {static_cast<float>(slot) / static_cast<float>(count - 1), 0};
}

// `step` is from the source's place to the slot's.
ControlRecipe made_from(std::shared_ptr<const Image> source, glm::vec2 step, const Relight& relight) {
  constexpr float kMostGain = 0.9F;
  constexpr glm::vec3 kDawn{0.97F, 0.93F, 1};
  constexpr glm::vec3 kDusk{1, 0.7F, 0.48F};
  // Red is the last to go, which gives the warm half-tone that painters put at the edge of a shadow.
  const glm::vec3 darkness = glm::pow(glm::vec3(std::clamp(-step.x / kOwnLight, 0.0F, 1.0F)), glm::vec3(2, 1.6F, 1.3F));
  const glm::vec3 shade = glm::mix(glm::vec3(1), relight.shade.unit(), darkness);
  const glm::vec3 hour = step.y == 0 ? glm::vec3(1) : glm::mix(kDawn, kDusk, step.y > 0 ? 1.0F : 0.0F);
  return {std::move(source), shade * hour,
          1.0F + kMostGain * std::clamp(step.x / (1 - kOwnLight), 0.0F, 1.0F) * relight.glow.unit()};
}

}  // namespace

bool is_relit(const Project& project) {
  return has_relief(project) ||
         std::ranges::any_of(project.paintings, [](const ImageRef& painting) { return painting.image != nullptr; });
}

size_t paintings_wanted(Basis basis) {
  if (basis == Basis::kLinear) return 2;
  return basis == Basis::kCubic || basis == Basis::kBilinear ? 4 : 0;
}

Basis basis_of(const Project& project) {
  const Basis chosen = project.relight.basis;
  const size_t count = project.paintings.size();
  return chosen != Basis::kAuto && suits(chosen, count) ? chosen : basis_for_count(count);
}

std::string painting_slot_name(const Project& project, size_t slot) {
  constexpr std::array kHours{"dawn, dark"sv, "dawn, lit"sv, "dusk, dark"sv, "dusk, lit"sv};
  const Basis basis = project.relight.basis;
  if (slot == 0 && project.paintings.size() <= 1) return "painting";
  const size_t count = paintings_wanted(basis) > 0 ? paintings_wanted(basis) : project.paintings.size();
  std::string_view role;
  if (slot == 0) role = "dark";
  if (slot + 1 == count) role = "lit";
  if (basis == Basis::kBilinear && slot < count) role = kHours.at(slot);
  return role.empty() ? fmt::format("painting {}", slot + 1) : fmt::format("painting {} ({})", slot + 1, role);
}

std::string painting_count_fault(const Project& project) {
  const Basis basis = project.relight.basis;
  const size_t count = project.paintings.size();
  if (suits(basis, count)) return "";
  const size_t wanted = paintings_wanted(basis);
  return fmt::format("the {} basis takes {} paintings, and there are {}: {} is {}",
                     kBasisNames.at(static_cast<size_t>(basis)), wanted, count,
                     painting_slot_name(project, std::min(count, wanted)), count < wanted ? "empty" : "one too many");
}

std::vector<ControlRecipe> control_recipes(const Project& project) {
  const std::vector<ImageRef>& paintings = project.paintings;
  const Basis basis = basis_of(project);
  size_t count = paintings.size();
  if (count <= 1) count = basis == Basis::kStepped ? project.relight.bands : paintings_wanted(basis);
  const glm::vec2 middle(kOwnLight, basis == Basis::kBilinear ? 0.5F : 0);

  std::vector<ControlRecipe> recipes;
  for (size_t slot = 0; slot < count; ++slot) {
    const glm::vec2 place = place_of_slot(basis, slot, count);
    std::shared_ptr<const Image> nearest;
    glm::vec2 step = place - middle;
    for (size_t other = 0; other < paintings.size(); ++other) {
      const glm::vec2 own = place - (paintings.size() > 1 ? place_of_slot(basis, other, count) : middle);
      // The same light at another hour is the better likeness.
      const auto gap = [](glm::vec2 way) { return std::abs(way.x) + 0.5F * std::abs(way.y); };
      if (!paintings[other].image || (nearest && gap(own) >= gap(step))) continue;
      nearest = paintings[other].image;
      step = own;
    }
    recipes.push_back(made_from(nearest, step, project.relight));
  }
  return recipes;
}

glm::vec4 painted_color(const Project& project, glm::vec2 place) {
  const auto loaded = std::find_if(project.paintings.rbegin(), project.paintings.rend(),
                                   [](const ImageRef& painting) { return painting.image != nullptr; });
  if (loaded == project.paintings.rend()) return glm::vec4(0);
  const glm::ivec2 pixel = glm::fract(place) * glm::vec2(loaded->image->size);
  return glm::vec4(clamped_at(*loaded->image, pixel.x, pixel.y)) / 255.0F;
}

}  // namespace scumble
