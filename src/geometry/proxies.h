#pragma once

#include <algorithm>
#include <string_view>

#include "geometry/model.h"

namespace scumble {

// Plain shapes to paint on, which need no file. Each name stands where a model's path would.
inline constexpr std::string_view kProxyPrefix = "proxy:";
inline constexpr auto kProxyNames =
    std::to_array<std::string_view>({"proxy:sphere", "proxy:box", "proxy:capsule", "proxy:plane"});

inline bool names_a_proxy(const std::filesystem::path& path) {
  return std::ranges::count(kProxyNames, path.filename().string()) > 0;
}

Model make_proxy(std::string_view name);

}  // namespace scumble
