#pragma once

#include <glm/vec3.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace scumble {

// The nearest few others of each point. No two points may be equal, or the search takes quadratic time.
class Neighbors {
 public:
  Neighbors(std::span<const glm::vec3> points, size_t most);

  // The nearest first.
  std::span<const uint32_t> of(size_t point) const { return std::span(numbers_).subspan(point * each_, each_); }

 private:
  size_t each_;
  std::vector<uint32_t> numbers_;
};

}  // namespace scumble
