#pragma once

#include <string_view>

#include "project/project.h"

// Settings and keys as they are typed on the command line. Each throws UsageError if its text is wrong.

namespace scumble {

// A value that is given outright takes the place of any keys.
void set_outright(Project& project, std::string_view path, std::string_view text);

// PATH=VALUE.
void apply_setting(Project& project, std::string_view setting);

// PATH@FRAME=VALUE. The frame may be seconds, as in 1.5s, and may be followed by an easing, as in 24:linear.
void add_typed_key(Project& project, std::string_view text);

}  // namespace scumble
