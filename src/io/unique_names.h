#pragma once

#include <fmt/core.h>

#include <map>
#include <string>

namespace scumble {

// Hands out names that differ: Walk, Walk 2, Walk 3.
class UniqueNames {
 public:
  size_t count() const { return last_numbers_.size(); }

  std::string take(const std::string& stem) {
    std::string name = stem;
    while (!last_numbers_.try_emplace(name, 1).second) name = fmt::format("{} {}", stem, ++last_numbers_[stem]);
    return name;
  }

 private:
  std::map<std::string, size_t> last_numbers_;  // for each name that is taken, the last that was put after it
};

}  // namespace scumble
