#pragma once

#include <algorithm>
#include <string_view>

#include "geometry/model.h"

namespace scumble {

// Plain shapes to paint on, which need no file. Each name stands where a model's path would.
inline constexpr std::string_view kProxyPrefix = "proxy:";
inline constexpr auto kProxyNames =
    std::to_array<std::string_view>({"proxy:sphere", "proxy:box", "proxy:capsule", "proxy:plane"});

// The flat square that carries a relief's strokes. The pictures lie in the middle of it, whatever their shape.
inline constexpr std::string_view kReliefSheet = "proxy:relief";

inline bool names_a_proxy(const std::filesystem::path& path) {
  return std::ranges::count(kProxyNames, path.filename().string()) > 0 || path.filename() == kReliefSheet;
}

Model make_proxy(std::string_view name);

}  // namespace scumble
