#pragma once

#include "geometry/mesh_builder.h"
#include "geometry/model.h"

// What exporters leave unsaid or get wrong, whatever the format.

namespace scumble {

// Vertex colours that are all black are a layer that nobody painted.
void drop_unpainted_colors(Soup& soup, Model& model);

// For formats that do not say how colours combine: a texture comes before vertex colours, and those before the
// material's colour. Scanning programs write all three, and their product would be too dark.
void settle_colors(Soup& soup, Model& model);

// Decides what the alpha of each texture means, where the file has not said or has said what would leave nothing.
void settle_alpha(Model& model);

// Makes its names fit to be shown and saved.
void settle_names(Model& model);

// For formats that do not say which way is up. `is_for_printing` makes z the likelier.
bool seems_z_up(const Mesh& mesh, bool is_for_printing);

}  // namespace scumble
