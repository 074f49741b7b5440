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
  std::string name;  // to suggest

  std::string verb = "Save";                                       // on its button
  bool takes_folder = false;                                       // the one that is shown, if no name is given
  std::string_view first_ending;                                   // to suggest, if it is not the first of the list
  std::vector<std::string_view> descriptions;                      // of the endings that are offered as formats
  std::function<void(const std::filesystem::path&)> draw_options;  // beside the files; it gets the name as typed

  std::function<void(const std::filesystem::path&, std::string& news)> draw_extra_button;

  std::function<void()> on_cancelled;

  // If saving under that name would write other files than the one. It may throw, to refuse the name.
  std::function<std::optional<std::filesystem::path>(const std::filesystem::path&)> file_in_the_way;
};

// Picks a file to open or to save. Before it replaces one, it asks.
class FileDialog {
 public:
  void show(FileRequest request);
  bool is_shown() const { return request_.on_chosen != nullptr; }
  void draw();

  // If it is one for opening, as when a file is dropped instead.
  void give_up_opening() {
    if (!request_.saving) request_.on_chosen = nullptr;
  }

  // Where saving starts from now on.
  void save_in(const std::filesystem::path& folder) { last_folders_[1] = folder; }

 private:
  struct Entry {
    bool is_file;
    std::string name;
  };

  float width() const;
  float height() const;
  void enter(const std::filesystem::path& folder);
  void draw_places();
  bool draw_entries();
  void draw_formats();
  void draw_sequence_switch();
  bool draw_buttons(bool& is_cancelled);
  bool takes_this_folder() const { return request_.takes_folder && name_.empty(); }
  std::filesystem::path typed_path() const;
  std::optional<std::filesystem::path> accept();

  FileRequest request_;
  bool appearing_ = false;
  std::filesystem::path folder_;
  std::array<std::filesystem::path, 2> last_folders_{".", "."};  // for opening and for saving
  std::vector<std::filesystem::path> places_;
  std::vector<Entry> entries_;
  std::string name_;
  std::string problem_;
  std::pair<std::string, std::optional<std::filesystem::path>> sequence_;  // of the file that was last clicked
  std::filesystem::path asked_about_;  // choosing this file a second time replaces it
};

}  // namespace scumble
