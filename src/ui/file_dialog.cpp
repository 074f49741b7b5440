#include "ui/file_dialog.h"

#include <fmt/format.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "core/error.h"
#include "core/text.h"
#include "io/files.h"
#include "io/sequence_file.h"
#include "ui/field_widget.h"
#include "ui/theme.h"

namespace scumble {
namespace fs = std::filesystem;
namespace {

// "take 1.2" has none.
bool has_ending(const fs::path& path) {
  const std::string ending = ending_of(path);
  return ending.size() > 1 && ending[1] >= 'a' && ending[1] <= 'z';
}

}  // namespace

void FileDialog::show(FileRequest request) {
  request_ = std::move(request);
  name_ = request_.saving ? request_.name + std::string(request_.first_ending.empty() ? request_.endings.front()
                                                                                      : request_.first_ending)
                          : "";
  appearing_ = true;
  enter(last_folders_[request_.saving ? 1 : 0]);
}

float FileDialog::width() const { return em(request_.draw_options ? 27 : 38); }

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
  ImGui::BeginChild("entries", {width(), em(request_.draw_options ? 27.5F : 20)}, true);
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
  if (!ImGui::BeginCombo("##format", chosen < request_.descriptions.size() ? caption(chosen).c_str() : "",
                         ImGuiComboFlags_HeightLarge))
    return;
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
bool FileDialog::draw_buttons() {
  const ImVec2 size(em(6), 0);
  ImGui::SetCursorPosX(ImGui::GetWindowContentRegionMax().x - 2 * size.x - ImGui::GetStyle().ItemSpacing.x);
  if (ImGui::Button("Cancel", size)) ImGui::CloseCurrentPopup();
  ImGui::SameLine();
  const char* saving = asked_about_ == typed_path() ? "Replace###accept" : "Save###accept";
  const char* opening = takes_this_folder() ? "This folder###accept" : "Open###accept";
  return ImGui::Button(request_.saving ? saving : opening, size);
}

fs::path FileDialog::typed_path() const {
  const char* home = std::getenv("HOME");
  fs::path path = name_.starts_with("~/") && home != nullptr ? fs::path(home) / name_.substr(2) : folder_ / name_;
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
  if (fs::is_directory(path.parent_path(), ignored)) last_folders_[request_.saving ? 1 : 0] = path.parent_path();
  return path;
}

void FileDialog::draw() {
  const std::string title = request_.title + "###file dialog";
  if (appearing_) ImGui::OpenPopup(title.c_str());
  ImGui::SetNextWindowPos(ImGui::GetMainViewport()->GetCenter(), ImGuiCond_Always, {0.5F, 0.5F});
  if (!ImGui::BeginPopupModal(title.c_str(), nullptr, ImGuiWindowFlags_AlwaysAutoResize)) return;

  ImGui::BeginGroup();
  ImGui::PushTextWrapPos(width());
  ImGui::TextDisabled("%s", folder_.c_str());
  bool accepted = draw_entries();
  if (std::exchange(appearing_, false)) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(width());
  if (ImGui::InputTextWithHint("##name", "A name, or a whole path", &name_,
                               ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll)) {
    accepted = true;
    ImGui::SetKeyboardFocusHere(-1);
  }
  if (!problem_.empty()) ImGui::TextColored(kAccentColor, "%s", problem_.c_str());
  ImGui::PopTextWrapPos();
  draw_sequence_switch();
  ImGui::EndGroup();
  if (request_.draw_options) {
    ImGui::SameLine(0, em(1));
    ImGui::BeginChild("options", {em(26), em(33)});
    draw_formats();
    request_.draw_options(typed_path());
    if (ImGui::IsWindowFocused() && ImGui::IsAnyItemActive()) problem_.clear();
    ImGui::EndChild();
  }
  accepted = draw_buttons() || accepted;

  const std::optional<fs::path> chosen = accepted ? accept() : std::nullopt;
  if (chosen || escape_pressed()) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
  if (chosen) std::exchange(request_.on_chosen, nullptr)(*chosen);
}

}  // namespace scumble
