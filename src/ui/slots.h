#pragma once

#include "ui/workspace.h"

// The labelled slots of the control paintings and of a relief's other pictures.

namespace scumble {

// Those of the first subject. Not within an edit, since they make their own.
void draw_slots(Workspace& workspace);

// Says whether there was a slot at that place on the screen, and they were pictures. Further paintings go into the
// slots that follow.
bool drop_on_slot(Workspace& workspace, glm::vec2 place, const std::vector<std::filesystem::path>& files);

}  // namespace scumble
