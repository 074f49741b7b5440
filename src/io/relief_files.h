#pragma once

#include <filesystem>

#include "project/project.h"

// How a relief begins, and which of its slots a picture belongs in.

namespace scumble {

// A relief with empty slots, in its own style.
Project blank_relief();

// A picture, and the path of its parameter. That is empty for a painting.
struct SlotPicture {
  std::string path;
  ImageRef picture;
};

// By what it looks like: a normal map, heights, or else a painting. Eight bits of grey are heights only if the file's
// name says so.
SlotPicture read_for_likely_slot(const std::filesystem::path& file);

// As ", which looks like a normal map", if the file does not suit that shape's slot; else empty.
std::string doubt_about_slot(std::string_view path, const std::filesystem::path& file);

// A painting goes into the first empty slot, or after the last. Gives the slot's name.
std::string fill_slot(Project& project, const SlotPicture& slot);

// With each file in its likely slot, and an output of its size.
Project relief_from(const std::vector<std::filesystem::path>& files);

// Any other picture that is dropped on a model is a brush, a palette or a paper.
bool starts_a_map(const std::filesystem::path& dropped, const Project& current);

}  // namespace scumble
