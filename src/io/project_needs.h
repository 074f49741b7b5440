#pragma once

#include "project/project.h"

// What a project needs and does not have. None of this touches the disk.

namespace scumble {

// It is not there, or cannot be read.
struct MissingFile {
  // A texture is any file that a model names: its materials and buffers too.
  enum class Kind : uint8_t { kModel, kTexture, kPicture };
  Kind kind;
  std::filesystem::path path;  // where it should be
  std::string user;            // "the brush of paint"
  bool operator==(const MissingFile&) const = default;
};

// Each once, however many use it.
std::vector<MissingFile> missing_files(const Project& project);

// Throws Error if a model or a picture is missing. A model can do without a texture.
void refuse_missing(const Project& project);

}  // namespace scumble
