#pragma once

#include "ui/workspace.h"

namespace scumble {

// Shows a brush or another picture, and opens a tray of them to choose from.
void picture_widget(Workspace& workspace, const Field& field, const Project& project);

// For a file that is to be a picture of that role.
FileRequest picture_request(ImageRole role, std::function<void(const std::filesystem::path&)> on_chosen);

}  // namespace scumble
