#pragma once

#include "project/project.h"

// What an artist does to keys. Each takes the project as keyed_at() gives it for that frame.

namespace scumble {

// A held frame shows the moment at which its hold began, so that is where its keys go. A key that was set at
// another frame rate counts as on the nearest frame.
double key_seconds(const Project& project, std::string_view path, int frame);

bool has_key(const Project& project, std::string_view path, int frame);

// Keys the parameters at their present values; or, if they all have keys at that frame, removes those.
void toggle_keys(Project& project, std::span<const std::string_view> paths, int frame);

// Those of the keyed parameters that `edited` has changed.
std::vector<std::string> edited_keyed_paths(Project before, Project& edited);

// Sets a key, and keeps the easing of any that was there.
void key_present_value(Project& project, std::string_view path, int frame);

// Follows all the keys with themselves in reverse, so that the clip loops, and fits its length to them.
void go_there_and_back(Project& project);

// These act on the keys of all parameters at one moment.
void move_keys(Project& project, double from, double to);
void remove_keys(Project& project, double seconds);
void ease_keys(Project& project, double seconds, Ease ease);

}  // namespace scumble
