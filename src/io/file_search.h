#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace scumble {

// Finds the files that a model names, as they were written on some other computer: with backslashes, in another case,
// under folders that are not here, or before they were moved into a folder nearby. Each folder is listed once.
class FileSearch {
 public:
  std::optional<std::filesystem::path> find(const std::filesystem::path& folder, const std::string& name);

 private:
  using Paths = std::vector<std::filesystem::path>;
  struct Listing {
    std::map<std::string, std::filesystem::path> entries;  // by their folded names
    Paths folders;
    bool has_model = false;
  };

  std::optional<std::filesystem::path> find_as_named(const std::filesystem::path& folder, const std::string& name);
  const Listing& listing(const std::filesystem::path& folder);
  std::optional<std::filesystem::path> follow(std::filesystem::path found, const std::filesystem::path& relative);
  const std::vector<Paths>& folders_near(const std::filesystem::path& folder);

  std::map<std::filesystem::path, Listing> listings_;
  std::map<std::filesystem::path, std::vector<Paths>> nearby_;
};

// Says that it was not found, and what to do. `kind` is "texture" or the like.
std::string not_found(std::string_view kind, const std::string& name);

}  // namespace scumble
