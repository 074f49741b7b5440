#pragma once

#include <filesystem>
#include <map>

#include "geometry/model.h"

namespace scumble {

// The pictures that one model names, each read once.
class TextureFiles {
 public:
  explicit TextureFiles(std::vector<std::string>& warnings) : warnings_(warnings) {}

  // Null if there is no name, and with a warning if it cannot be found or read. `embedded` is the picture's bytes, if
  // the model holds them itself.
  std::shared_ptr<const Image> read(const std::filesystem::path& folder, const std::string& name,
                                    std::string_view embedded = {});

 private:
  std::vector<std::string>& warnings_;
  std::map<std::filesystem::path, std::shared_ptr<const Image>> textures_;
};

// `mask` is clear, or if it has no alpha black, where there is no surface.
void cut_out(Material& material, const std::shared_ptr<const Image>& mask);

}  // namespace scumble
