#pragma once

namespace scumble {

// Returns the exit status: 0, 1 for a bad file or a failed job, 2 for a wrong call.
int run_command_line(int argc, const char* const* argv);

}  // namespace scumble
