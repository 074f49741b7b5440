#pragma once

#include "io/json_text.h"
#include "project/project.h"

namespace scumble {

// All but the brushes, which are pictures like any other.
Json stroke_lists_json(const Handwork& handwork);

// One item of that list. The project has its models, layers and hand brushes already. Throws Error.
void read_stroke_list(const Json& json, Project& project);

}  // namespace scumble
