#pragma once

#include "project/project.h"

namespace scumble {

std::string layer_path(const Layer& layer);
std::string subject_path(const Subject& subject);

// The one that has a parameter of that path, or null.
const Subject* subject_of(const Project& project, std::string_view path);

// Every parameter of a project is in exactly one of these.
std::vector<FieldGroup> layer_groups(Layer& layer);
std::vector<FieldGroup> style_groups(Style& style);  // without its layers
FieldGroup subject_group(Subject& subject);
std::vector<FieldGroup> scene_groups(Project& project);       // without its subjects
std::vector<FieldGroup> relighting_groups(Project& project);  // with the relief's own, if there is one

// Some of the scene's groups.
FieldGroup spin_group(Project& project);
FieldGroup camera_group(Project& project);
FieldGroup output_group(Project& project);
FieldGroup hold_group(Project& project);
FieldGroup relief_slots(Relief& relief);

// Those that the rest of the project leaves without effect no longer apply.
void mark_idle_fields(const Project& project, std::vector<FieldGroup>& groups);

// These are no parameters, but pictures like those that are. A painting's path is the name of its slot.
Field hand_brush_field(ImageRef& brush);
Field painting_field(Project& project, size_t slot);

// As "the height slot", for a painting or one of a relief's pictures; else empty.
std::string slot_name(const Field& field);

std::vector<Field> flatten(const std::vector<FieldGroup>& groups);
std::vector<Field> all_fields(Project& project);

// Throws UsageError, with the likeliest spelling, if none has that path.
const Field& find_field(const std::vector<Field>& fields, std::string_view path);

// Sets a parameter as `--set` does. A picture that it names is not yet loaded.
void set_param(Project& project, std::string_view path, std::string_view text);

}  // namespace scumble
