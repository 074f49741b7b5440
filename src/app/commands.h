#pragma once

#include "app/options.h"

// Results go to standard output, and all else to standard error. Failures are thrown.

namespace scumble {

void run_viewer(const Options& options);
void run_render(const Options& options);
void run_encode(const Options& options);
void run_new(const Options& options);
void run_collect(const Options& options);
void run_info(const Options& options);
void run_styles();
void run_params(const Options& options);

// Prints its warnings. Throws UsageError if it names a clip, a camera or a pass that is not there.
void check_project(const Project& project);

}  // namespace scumble
