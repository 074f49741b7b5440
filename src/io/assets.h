#pragma once

#include "io/faults.h"
#include "io/named_files.h"
#include "project/project.h"

namespace scumble {

// A model or a picture that a project takes from the disk, with what was read.
struct Asset {
  std::filesystem::path path;
  std::optional<ImageRole> role;  // none for a model
  Relinks relinked;
  std::string user;  // the first, as "the brush of paint"

  std::shared_ptr<const Model> model;
  ImageRef picture;

  bool is_missing() const { return model ? model->is_stand_in : picture.is_missing; }
  bool has_source_of(const Asset& other) const {
    return path == other.path && role == other.role && relinked == other.relinked;
  }
};

// The models, and then the pictures, keyed ones too; each once. It does not touch the disk.
std::vector<Asset> assets_of(Project project);

// Reads it afresh. The path becomes absolute.
Asset read_asset(Asset asset, Faults* faults = nullptr);

// Wherever the project uses the source of `earlier`.
void replace_asset(Project& project, const Asset& earlier, const Asset& later);

// Its file, or a sequence's, or a brush's tips and heights; but not those that a model names.
std::vector<std::filesystem::path> own_files(const Asset& asset);

}  // namespace scumble
