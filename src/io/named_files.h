#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace scumble {

// By the name that a model uses. One that its material file uses has that file's folder before it.
using Relinks = std::map<std::string, std::filesystem::path>;

// The files that a model names: materials, buffers and textures.
struct NamedFiles {
  Relinks relinked;  // these are used before any other is looked for
  Relinks found;
  std::vector<std::string> missing;  // or found, and unreadable
};

// While it lasts, the two functions below consult and fill these files, on this thread. So no reader passes them on.
class NamingScope {
 public:
  explicit NamingScope(NamedFiles& files);
  ~NamingScope();
  NamingScope(const NamingScope&) = delete;
  NamingScope& operator=(const NamingScope&) = delete;
};

// The file that the name is relinked to, if that is there, or else the one that the reader found.
std::optional<std::filesystem::path> file_for_name(const std::string& name, std::optional<std::filesystem::path> found);
void note_missing(const std::string& name);

// Where a file of that name should be.
std::filesystem::path expected_path(const std::filesystem::path& model, const Relinks& relinked,
                                    const std::string& name);

}  // namespace scumble
