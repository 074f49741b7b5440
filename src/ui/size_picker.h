#pragma once

#include <fmt/core.h>

#include <optional>

#include "project/output_settings.h"
#include "ui/widgets.h"

namespace scumble {

// The sizes that are asked for most often.
inline void size_picker(Output& output, std::optional<glm::ivec2> own = std::nullopt) {
  constexpr std::array<std::pair<glm::ivec2, const char*>, 7> kSizes{{{{1280, 720}, "HD"},
                                                                      {{1920, 1080}, "Full HD"},
                                                                      {{3840, 2160}, "4K"},
                                                                      {{1080, 1080}, "Square"},
                                                                      {{1080, 1350}, "Portrait"},
                                                                      {{1080, 1920}, "Phone"},
                                                                      {{3508, 2480}, "A4 print"}}};
  const auto text_of = [](glm::ivec2 size) { return fmt::format("{} × {}", size.x, size.y); };
  if (!begin_combo("##size", text_of(output.size()))) {
    tooltip("The size of the output, whose frame the picture shows. For any other, search for its width and height.");
    return;
  }
  std::vector<std::pair<glm::ivec2, const char*>> sizes(kSizes.begin(), kSizes.end());
  if (own) sizes.insert(sizes.begin(), {*own, "The painting's own"});
  for (const auto& [size, name] : sizes) {
    if (!ImGui::MenuItem(name, text_of(size).c_str(), size == output.size())) continue;
    output.width = size.x;
    output.height = size.y;
  }
  ImGui::EndCombo();
}

}  // namespace scumble
