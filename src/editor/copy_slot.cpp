#include "editor/copy_slot.h"

#include <fmt/chrono.h>

#include <algorithm>
#include <map>
#include <random>

#include "core/error.h"
#include "io/files.h"
#include "io/pending_file.h"
#include "io/project_file.h"
#include "platform/private_folder.h"
#include "platform/user_folders.h"

namespace scumble {
namespace fs = std::filesystem;
namespace {

constexpr const char* kCopyName = "unsaved.scumble";
constexpr const char* kLabelName = "label";
constexpr const char* kLockEnding = ".lock";

fs::path slots_folder() { return state_folder() / "unsaved"; }
fs::path lock_of(fs::path folder) { return folder += kLockEnding; }

// The name, and then the file. A zero is the one byte that neither can hold.
std::string label_for(const fs::path& file, const std::string& name) {
  return name + '\0' + (file.empty() ? file : full_path(file)).string();
}

// Work whose label is lost is still worth having.
std::string read_label(const fs::path& folder) {
  try {
    return read_file(folder / kLabelName);
  } catch (const Error&) {
    return {};
  }
}

LeftWork left_in(const fs::path& folder, fs::file_time_type written) {
  const std::string label = read_label(folder);
  const size_t end = label.find('\0');
  const std::time_t time = std::chrono::system_clock::to_time_t(std::chrono::file_clock::to_sys(written));
  return {.copy = folder / kCopyName,
          .file = end == std::string::npos ? "" : label.substr(end + 1),
          .name = end == std::string::npos || end == 0 ? "untitled" : label.substr(0, end),
          .when = fmt::format("{:%Y-%m-%d %H:%M}", fmt::localtime(time))};
}

}  // namespace

CopySlot::CopySlot(const fs::path& file, const std::string& name) : label_(label_for(file, name)) {
  std::random_device random;
  folder_ = slots_folder() / fmt::format("{:08x}{:08x}", random(), random());
  try {
    make_private_folder(state_folder());
    make_private_folder(slots_folder());
    lock_ = std::make_unique<HeldFile>(lock_of(folder_), HeldFile::IfThere::kFail);
    make_private_folder(folder_);
  } catch (const std::system_error& failure) {
    if (lock_) remove();
    throw Error("cannot write in {}: {}", slots_folder().string(), failure.code().message());
  }
}

CopySlot::CopySlot(const fs::path& copy) : folder_(copy.parent_path()) {
  try {
    lock_ = std::make_unique<HeldFile>(lock_of(folder_), HeldFile::IfThere::kTakeIfLeft);
  } catch (const std::system_error& failure) {
    if (failure.code() == std::errc::no_such_file_or_directory || failure.code() == std::errc::device_or_resource_busy)
      throw Error("another Scumble has recovered or discarded that work");
    throw Error("{}: {}", lock_of(folder_).string(), failure.code().message());
  }
  label_ = read_label(folder_);
}

CopySlot::~CopySlot() {
  std::error_code unknown;
  if (!fs::exists(copy(), unknown) && !unknown) remove();
}

fs::path CopySlot::copy() const { return folder_ / kCopyName; }

bool CopySlot::is_for(const fs::path& file, const std::string& name) const {
  return label_ == label_for(file, name) && is_there(lock_of(folder_)) && is_there(folder_);
}

void CopySlot::write(const Project& project) const {
  if (!is_there(folder_ / kLabelName)) write_file(folder_ / kLabelName, label_);
  write_project(copy(), project);
}

void CopySlot::remove() const {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
  fs::remove(lock_of(folder_), ignored);
}

std::vector<LeftWork> CopySlot::left_behind() {
  std::multimap<fs::file_time_type, LeftWork, std::greater<>> by_time;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(slots_folder(), error)) {
    if (entry.path().extension() != kLockEnding || HeldFile::is_held(entry.path())) continue;
    const fs::path folder = fs::path(entry.path()).replace_extension();
    const fs::file_time_type written = fs::last_write_time(folder / kCopyName, error);
    if (!error) by_time.emplace(written, left_in(folder, written));
    // Its program died before the first copy was whole.
    if (error == std::errc::no_such_file_or_directory) discard(folder / kCopyName);
  }
  std::vector<LeftWork> left;
  std::ranges::transform(by_time, std::back_inserter(left), [](const auto& entry) { return entry.second; });
  return left;
}

void CopySlot::discard(const fs::path& copy) {
  try {
    CopySlot(copy).remove();
  } catch (const Error&) {
    return;  // it is another program's now, or gone
  }
}

}  // namespace scumble
