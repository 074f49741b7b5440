#include "ui/file_dialog.h"

#include <fmt/format.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <utility>

#include "core/error.h"
#include "core/text.h"
#include "editor/recent_files.h"
#include "io/files.h"
#include "io/sequence_file.h"
#include "platform/user_folders.h"
#include "ui/field_widget.h"

namespace scumble {
namespace fs = std::filesystem;
namespace {

// "take 1.2" has none.
bool has_ending(const fs::path& path) {
  const std::string ending = ending_of(path);
  return ending.size() > 1 && ending[1] >= 'a' && ending[1] <= 'z';
}

fs::path from_home(const fs::path& folder) {
  const fs::path below = folder.lexically_relative(home_folder());
  return below.empty() || *below.begin() == ".." || below == "." ? folder : "~" / below;
}

// Home, where the program was started, and the folders of recent files.
std::vector<fs::path> usual_places() {
  std::error_code ignored;
  std::vector<fs::path> wanted{home_folder(), home_folder() / "Desktop", home_folder() / "Documents",
                               home_folder() / "Downloads", fs::current_path(ignored)};
  for (const fs::path& file : recent_files()) wanted.push_back(file.parent_path());
  std::vector<fs::path> places;
  for (const fs::path& place : wanted) {
    if (fs::is_directory(place, ignored) && std::ranges::count(places, place) == 0) places.push_back(place);
  }
  return places;
}

}  // namespace

void FileDialog::show(FileRequest request) {
  request_ = std::move(request);
  name_ = request_.saving ? request_.name + std::string(request_.first_ending.empty() ? request_.endings.front()
                                                                                      : request_.first_ending)
                          : "";
  appearing_ = true;
  places_ = usual_places();
  enter(last_folders_[request_.saving ? 1 : 0]);
}

float FileDialog::width() const { return em(request_.draw_options ? 28 : 40); }

float FileDialog::height() const {
  return std::min(em(request_.draw_options ? 25 : 20), ImGui::GetIO().DisplaySize.y - em(14));
}

void FileDialog::draw_places() {
  ImGui::BeginChild("places", {em(8.5F), height()});
  for (const fs::path& place : places_) {
    ImGui::PushID(&place);
    const bool is_home = place == places_.front();
    const std::string name = is_home ? "Home" : (place.has_filename() ? place.filename() : place).string();
    if (selectable_text(fitted_text(fmt::format("{}  {}", is_home ? icon::kHome : icon::kFolder, name), em(8)),
                        place == folder_, ImGuiSelectableFlags_DontClosePopups))
      enter(place);
    ImGui::PopID();
    tooltip(place);
  }
  ImGui::EndChild();
  ImGui::SameLine();
}

void FileDialog::enter(const fs::path& folder) {
  std::error_code error;
  folder_ = fs::weakly_canonical(folder, error);
  entries_.clear();
  asked_about_.clear();
  for (fs::directory_iterator entry(folder_, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    std::error_code ignored;
    const std::string name = entry->path().filename();
    const bool is_file = !entry->is_directory(ignored);
    if (!name.starts_with('.') && (!is_file || std::ranges::count(request_.endings, ending_of(name)) > 0))
      entries_.push_back({is_file, name});
  }
  problem_ = error ? error.message() : "";
  std::ranges::sort(entries_, {}, [](const Entry& entry) { return std::pair(entry.is_file, to_lower(entry.name)); });
  if (folder_.has_relative_path()) entries_.insert(entries_.begin(), {false, ".."});
}

// Says whether a file was double-clicked.
bool FileDialog::draw_entries() {
  bool accepted = false;
  std::optional<fs::path> next_folder;
  ImGui::BeginChild("entries", {width() - em(8.5F) - ImGui::GetStyle().ItemSpacing.x, height()}, true);
  for (const Entry& entry : entries_) {
    const float left = ImGui::GetCursorPosX();
    ImGui::PushID(&entry);
    const bool clicked = ImGui::Selectable(
        "", entry.name == name_, ImGuiSelectableFlags_AllowDoubleClick | ImGuiSelectableFlags_DontClosePopups);
    ImGui::PopID();
    ImGui::SameLine(left);
    ImGui::TextDisabled("%s", entry.is_file ? icon::kFile : icon::kFolder);
    ImGui::SameLine(left + em(1.4F));
    ImGui::TextUnformatted(entry.name.c_str());  // not the label, where ## would cut a name short
    if (!clicked) continue;
    const bool twice = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    if (entry.is_file) name_ = entry.name;
    if (entry.is_file && !request_.saving) sequence_ = {name_, sequence_of(folder_ / name_)};
    if (twice && entry.is_file) accepted = true;
    if (twice && !entry.is_file) next_folder = folder_ / entry.name;
  }
  ImGui::EndChild();
  if (next_folder) enter(*next_folder);
  return accepted;
}

void FileDialog::draw_formats() {
  const auto caption = [&](size_t i) { return fmt::format("{}   {}", request_.endings[i], request_.descriptions[i]); };
  const size_t chosen = std::ranges::find(request_.endings, ending_of(typed_path())) - request_.endings.begin();
  row_label("format");
  if (!begin_combo("##format", chosen < request_.descriptions.size() ? caption(chosen) : "")) return;
  for (size_t i = 0; i < request_.descriptions.size(); ++i) {
    if (!ImGui::Selectable(caption(i).c_str(), i == chosen)) continue;
    if (has_ending(name_)) name_ = fs::path(name_).replace_extension();
    name_ += request_.endings[i];
    problem_.clear();
  }
  ImGui::EndCombo();
}

void FileDialog::draw_sequence_switch() {
  const auto& [one, pattern] = sequence_;
  if (request_.saving) return;
  // The row is always there, or the dialog would shift between the clicks of a double click.
  if (!pattern || (name_ != one && name_ != pattern->filename())) {
    ImGui::Dummy({0, ImGui::GetFrameHeight()});
    return;
  }
  bool is_whole = name_ != one;
  if (ImGui::Checkbox("Play all the numbered files as a sequence", &is_whole))
    name_ = is_whole ? pattern->filename().string() : one;
}

// Says whether the user accepted.
bool FileDialog::draw_buttons(bool& is_cancelled) {
  const glm::vec2 size(em(6.5F), 0);
  if (request_.draw_extra_button) {
    request_.draw_extra_button(typed_path(), problem_);
    ImGui::SameLine();
  }
  align_buttons(2, size.x);
  is_cancelled = button("Cancel", Tone::kUsual, false, size);
  ImGui::SameLine();
  const std::string saving = (asked_about_ == typed_path() ? "Replace" : request_.verb) + "###accept";
  const char* opening = takes_this_folder() ? "This folder###accept" : "Open###accept";
  return button(request_.saving ? saving : opening, Tone::kChief, false, size);
}

fs::path FileDialog::typed_path() const {
  fs::path path = name_.starts_with("~/") ? home_folder() / name_.substr(2) : folder_ / name_;
  std::error_code ignored;
  if (!request_.saving || fs::is_directory(path, ignored)) return path;
  if (!has_ending(path)) path += request_.endings.front();
  return path;
}

std::optional<fs::path> FileDialog::accept() {
  if (takes_this_folder()) return last_folders_[0] = folder_;
  fs::path path = typed_path();
  std::error_code ignored;
  if (fs::is_directory(path, ignored)) {
    enter(path);
    name_.clear();
    return std::nullopt;
  }
  if (request_.saving && std::ranges::count(request_.endings, ending_of(path)) == 0) {
    problem_ = fmt::format("The name must end in {}", fmt::join(request_.endings, " or "));
    return std::nullopt;
  }
  if (!request_.saving && !is_there(path) && name_.find('%') == std::string::npos) {
    problem_ = fmt::format("There is no file {}", name_);
    return std::nullopt;
  }
  std::optional<fs::path> existing = is_there(path) ? std::optional(path) : std::nullopt;
  try {
    if (request_.file_in_the_way) existing = request_.file_in_the_way(path);
  } catch (const Error& error) {
    problem_ = error.what();
    return std::nullopt;
  }
  if (request_.saving && existing && asked_about_ != path) {
    asked_about_ = path;
    problem_ = fmt::format("{} exists. Replace it?", existing->filename().string());
    return std::nullopt;
  }
  if (request_.saving) fs::create_directories(path.parent_path(), ignored);  // or the saving will say why not
  if (fs::is_directory(path.parent_path(), ignored)) last_folders_[request_.saving ? 1 : 0] = path.parent_path();
  return path;
}

void FileDialog::draw() {
  if (!begin_modal(request_.title + "###file dialog")) return;
  ImGui::BeginGroup();
  ImGui::PushTextWrapPos(width());
  ImGui::TextDisabled("%s", from_home(folder_).c_str());
  draw_places();
  bool accepted = draw_entries();
  if (std::exchange(appearing_, false)) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(width());
  if (ImGui::InputTextWithHint("##name", "A name, or a whole path", &name_,
                               ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll)) {
    accepted = true;
    ImGui::SetKeyboardFocusHere(-1);
  }
  if (!problem_.empty()) ImGui::TextColored(kAccentColor, "%s", problem_.c_str());
  if (const fs::path folder = typed_path().parent_path(); request_.saving && problem_.empty())
    ImGui::TextDisabled("%s",
                        is_there(folder) ? "For a new folder, type its name and / first" : "The folder will be made");
  ImGui::PopTextWrapPos();
  draw_sequence_switch();
  ImGui::EndGroup();
  if (request_.draw_options) {
    ImGui::SameLine(0, em(1));
    ImGui::BeginChild("options", {em(25), height() + em(4)});
    draw_formats();
    request_.draw_options(typed_path());
    if (ImGui::IsWindowFocused() && ImGui::IsAnyItemActive()) problem_.clear();
    ImGui::EndChild();
  }
  bool is_cancelled = false;
  accepted = draw_buttons(is_cancelled) || accepted;

  const std::optional<fs::path> chosen = accepted ? accept() : std::nullopt;
  const bool is_done = chosen || is_cancelled || take_escape();
  if (is_done) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
  if (!is_done) return;
  const auto on_chosen = std::exchange(request_.on_chosen, nullptr);
  if (!chosen && request_.on_cancelled) request_.on_cancelled();
  if (chosen) on_chosen(*chosen);
}

}  // namespace scumble
