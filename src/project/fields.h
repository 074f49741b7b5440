#pragma once

#include "project/project.h"

namespace scumble {

std::string layer_path(const Layer& layer);

// Every parameter of a project is in exactly one of these three lists.
std::vector<FieldGroup> layer_groups(Layer& layer);
std::vector<FieldGroup> style_groups(Style& style);  // without its layers
std::vector<FieldGroup> scene_groups(Project& project);

std::vector<Field> flatten(const std::vector<FieldGroup>& groups);
std::vector<Field> all_fields(Project& project);

// Throws UsageError, with the likeliest spelling, if none has that path.
const Field& find_field(const std::vector<Field>& fields, std::string_view path);

// Sets a parameter as `--set` does. A picture that it names is not yet loaded.
void set_param(Project& project, std::string_view path, std::string_view text);

}  // namespace scumble
