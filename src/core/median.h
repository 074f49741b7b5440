#pragma once

#include <algorithm>
#include <vector>

namespace scumble {

// `values` must not be empty.
template <class T>
T median(std::vector<T> values) {
  const auto middle = values.begin() + values.size() / 2;
  std::ranges::nth_element(values, middle);
  return *middle;
}

}  // namespace scumble
