#pragma once

#include "ui/workspace.h"

namespace scumble {

// Shows the file dialog with the formats and the output's settings beside it.
void ask_to_export(Workspace& workspace, ExportKind kind);

}  // namespace scumble
