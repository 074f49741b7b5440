#pragma once

#include "output/clip_job.h"

namespace scumble {

// A `scumble render` line for a POSIX shell, which writes the files that the plan would. It starts from the project as
// it was saved, or from the models if `project_file` is empty, and loads no model. Throws Error if options cannot say
// how the plan differs from that.
std::string render_call(const ClipPlan& plan, const std::filesystem::path& project_file);

}  // namespace scumble
