#pragma once

#include "project/style.h"

namespace scumble {

// The layers as they are painted, once the style's overall controls have acted on them. They keep their names and
// places; one that has faded out is hidden, and one may be added at the top. Each value changes gradually with the
// controls, and stays in its parameter's range.
std::vector<Layer> painted_layers(const Style& style);

// The added layer has the name of the one that it refines, and this.
inline constexpr std::string_view kFinerEnding = ".detail";

// The added layer goes by that one's mask too.
inline std::string written_name(const Layer& layer) {
  return layer.name.substr(0, layer.name.size() - (layer.name.ends_with(kFinerEnding) ? kFinerEnding.size() : 0));
}

// Whether it only adds finish to what other layers have laid down.
inline bool is_finishing(const Layer& layer) { return layer.mask.detail > 0 || layer.mask.shine > 0; }

// Whether its strokes are lines of solid ink, which get thinner and never fainter.
inline bool is_ink(const Layer& layer) { return layer.grow == 100; }

}  // namespace scumble
