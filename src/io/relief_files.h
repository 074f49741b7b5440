#pragma once

#include <filesystem>

#include "project/project.h"

// How a relief begins, and which of its slots a picture belongs in.

namespace scumble {

// A relief with empty slots, in its own style. It keeps only the output of `current`.
Project blank_relief(const Project& current = {});

// Any picture, or a TIFF.
bool has_picture_ending(const std::filesystem::path& path);

// A picture, and the path of its parameter. That is empty for a painting.
struct SlotPicture {
  std::string path;
  ImageRef picture;
};

// By what it looks like: a normal map, heights, or else a painting. Eight bits of grey are heights only if the file's
// name says so.
SlotPicture read_for_likely_slot(const std::filesystem::path& file);

// A painting goes after those that are there.
void fill_slot(Project& project, const SlotPicture& slot);

}  // namespace scumble
