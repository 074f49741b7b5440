#pragma once

#include <filesystem>
#include <map>

#include "geometry/model.h"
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

 private:
  std::optional<std::filesystem::path> find(const std::filesystem::path& folder, const std::string& name);

  std::filesystem::path model_folder_;
  std::vector<std::string>& warnings_;
  FileSearch search_;
  std::map<std::filesystem::path, std::shared_ptr<const Image>> textures_;
};

// A picture, as each material wants it. Each form is made once.
class TextureVariants {
 public:
  explicit TextureVariants(std::shared_ptr<const Image> original);

  const std::shared_ptr<const Image>& original() const { return original_; }
  double least_alpha() const { return least_ / 255.0; }
  double most_alpha() const { return most_ / 255.0; }

  std::shared_ptr<const Image> opaque();

  // Takes `cutoff` to the middle, where the renderer cuts. Alpha stays a ramp, so that filtered edges stay smooth.
  std::shared_ptr<const Image> cut_at(double cutoff);

  std::shared_ptr<const Image> glass(glm::vec4 tint);

 private:
  template <class Change>
  std::shared_ptr<const Image> made(const std::vector<double>& key, Change change);

  std::shared_ptr<const Image> original_;
  std::map<std::vector<double>, std::shared_ptr<const Image>> made_;
  uint8_t least_ = 255;
  uint8_t most_ = 0;
};

// Paint cannot be seen through, so glass is painted as a pale wash. Water keeps its blue, and a dark pane is not black.
glm::vec3 as_glass(glm::vec4 color);

// `colors`, or white if that is null, with one channel of `mask` as its alpha.
std::shared_ptr<const Image> masked(const Image* colors, const Image& mask, int channel = 3);

// A scale of zero, or numbers that are not finite, are taken for none.
void place_texture(Material& material, glm::vec2 scale, glm::vec2 offset);

// `mask` is clear, or if it has no alpha black, where there is no surface.
void cut_out(Material& material, const std::shared_ptr<const Image>& mask);

}  // namespace scumble
