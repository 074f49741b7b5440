#pragma once

#include <array>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace scumble {

struct FileRequest {
  std::string title;
  std::vector<std::string_view> endings;  // when saving, the first is the default
  std::function<void(const std::filesystem::path&)> on_chosen;
  bool saving = false;
  std::string name;           // to suggest
  int frames = 1;             // with more, a .png gets a frame number in its name
  bool takes_folder = false;  // the one that is shown, if no name is given
};

// Picks a file to open or to save. Before it replaces one, it asks.
class FileDialog {
 public:
  void show(FileRequest request);
  void draw();

 private:
  struct Entry {
    bool is_file;
    std::string name;
  };

  void enter(const std::filesystem::path& folder);
  bool draw_entries();
  void draw_endings();
  bool draw_buttons();
  bool takes_this_folder() const { return request_.takes_folder && name_.empty(); }
  std::filesystem::path typed_path() const;
  std::optional<std::filesystem::path> accept();

  FileRequest request_;
  bool appearing_ = false;
  std::filesystem::path folder_;
  std::array<std::filesystem::path, 2> last_folders_{".", "."};  // for opening and for saving
  std::vector<Entry> entries_;
  std::string name_;
  std::string problem_;
  std::filesystem::path asked_about_;  // choosing this file a second time replaces it
};

}  // namespace scumble
