#pragma once

#include <filesystem>

#include "project/project.h"

// Projects and styles are JSON, in which a parameter's path is its place. docs/files.md describes both.
// The readers load neither the model nor the pictures that a file names.

namespace scumble {

inline constexpr std::string_view kProjectEnding = ".scumble";
inline constexpr std::string_view kDefaultStyle = "oil";

Project read_project(const std::filesystem::path& path);
void write_project(const std::filesystem::path& path, Project project);

std::vector<std::string> built_in_styles();

// Takes the name of a built-in style, or the path of a style or a project.
Style read_style(const std::string& name);

}  // namespace scumble
