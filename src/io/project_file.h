#pragma once

#include <filesystem>

#include "project/project.h"

// Projects and styles are JSON, in which a parameter's path is its place. docs/files.md describes both.
// The readers load neither the model nor the pictures that a file names.

namespace scumble {

inline constexpr int kFileFormat = 1;
inline constexpr std::string_view kProjectEnding = ".scumble";
inline constexpr std::string_view kStyleEnding = ".json";
inline constexpr std::string_view kDefaultStyle = "oil";

Project read_project(const std::filesystem::path& path);
void write_project(const std::filesystem::path& path, Project project);

std::vector<std::string> built_in_styles();

// The user's own styles are the files NAME.json in this folder, which need not exist.
std::filesystem::path user_style_folder();
std::filesystem::path user_style_file(const std::string& name);

// Their names, in alphabetical order. None is a built-in style's. They are not read, so one may be broken.
std::vector<std::string> user_styles();

// Takes the name of a built-in style or of one of the user's, or the path of a style or a project.
Style read_style(const std::string& name);
void write_style(const std::filesystem::path& path, Style style);

}  // namespace scumble
