#pragma once

#include "project/project.h"

namespace scumble {

bool has_layer(const Project& project, const std::string& name);

// That one, or else the same with a number.
std::string unused_name(const Project& project, std::string name);

// Or a new layer would only cover the strokes of another again.
int unused_seed(const Project& project, int seed);

// Without . = or @, which would end a name in a parameter's path or in `--set`.
std::string without_separators(std::string name);

// Throws UsageError unless a layer could take it.
void check_layer_name(const Project& project, const std::string& name);

// It is not yet in the project, and its pictures are not loaded.
Layer new_layer(const Project& project, LayerKind kind);

}  // namespace scumble
