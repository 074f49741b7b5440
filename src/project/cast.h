#pragma once

#include "project/project.h"

// Which models a project has, and what they are called.

namespace scumble {

// Empty if it has no model.
std::filesystem::path first_file(const Project& project);

// A file that the project has already is read again, and keeps all its settings. Any other takes the place of all the
// models and their hand strokes, and is framed, lit and focused afresh.
void set_subject(Project& project, const Subject& subject);

// The model of that name gets the other's file, and keeps its own name, settings and hand strokes.
void revise_subject(Project& project, const std::string& name, const Subject& revised);

// Beside the others, under a name of its own.
void add_subject(Project& project, Subject subject);

// The names that a parameter of that role can take. `subject` is the one that it belongs to, if any.
std::vector<std::string> offered_names(const Project& project, NameRole role, const Subject* subject = nullptr);

// A line for each clip, camera or pass that is named and is not there, and for a painting that a basis lacks.
std::vector<std::string> missing_names(Project project);

// Throws the first of those as a UsageError.
void check_names(const Project& project);

}  // namespace scumble
