#pragma once

#include <filesystem>
#include <map>

#include "geometry/model.h"
#include "io/allowance.h"
#include "io/file_search.h"

namespace scumble {

// The pictures that one model names, each read once.
class TextureFiles {
 public:
  TextureFiles(std::filesystem::path model_folder, std::vector<std::string>& warnings)
      : model_folder_(std::move(model_folder)), warnings_(warnings) {}

  // Null if there is no name, and with a warning if it cannot be found or read. `embedded` is the picture's bytes, if
  // the model holds them itself. If a material file names it, `library` is that file, and `within` is its folder as the
  // model names that.
  std::shared_ptr<const Image> read(const std::string& name, std::string_view embedded = {},
                                    const std::filesystem::path& library = {},
                                    const std::filesystem::path& within = {});

  // `mask` is clear, or if it has no alpha black, where there is no surface.
  void cut_out(Material& material, const std::shared_ptr<const Image>& mask);

 private:
  std::shared_ptr<const Image> decode(std::string_view bytes, const std::string& name);
  std::optional<std::filesystem::path> find(const std::filesystem::path& folder, const std::string& name);

  std::filesystem::path model_folder_;
  std::vector<std::string>& warnings_;
  FileSearch search_;
  Allowance allowance_;
  std::map<std::pair<const Image*, const Image*>, std::shared_ptr<const Image>> cut_outs_;  // by colours and mask
  std::map<std::filesystem::path, std::optional<std::filesystem::path>> found_;             // by folder and name
  std::map<std::filesystem::path, std::shared_ptr<const Image>> textures_;
};

}  // namespace scumble
