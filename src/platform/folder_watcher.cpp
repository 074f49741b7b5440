#include "platform/folder_watcher.h"

#include <poll.h>
#include <sys/eventfd.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>

#include "core/error.h"

namespace scumble {
namespace fs = std::filesystem;
using namespace std::chrono_literals;
namespace {

constexpr auto kQuiet = 100ms;       // an exporter writes several files, one after another
constexpr auto kLongestWait = 1s;    // in a folder that is never quiet
constexpr auto kLongestPause = 10s;  // after which a file that is still open counts as written

constexpr uint32_t kEndOfWriting = IN_CLOSE_WRITE | IN_MOVED_FROM | IN_MOVED_TO | IN_DELETE;
constexpr uint32_t kEvents = kEndOfWriting | IN_MODIFY | IN_CREATE | IN_ATTRIB | IN_MOVE_SELF | IN_ONLYDIR;

}  // namespace

FileStamp stamp_of(const fs::path& path) {
  struct stat facts{};
  if (stat(path.c_str(), &facts) != 0) return {};
  if (S_ISDIR(facts.st_mode)) return {facts.st_ino};
  const auto changed = std::chrono::seconds(facts.st_ctim.tv_sec) + std::chrono::nanoseconds(facts.st_ctim.tv_nsec);
  return {facts.st_ino, facts.st_size, std::chrono::system_clock::time_point(changed)};
}

FolderWatcher::FolderWatcher(std::function<void()> on_change)
    : on_change_(std::move(on_change)),
      events_(inotify_init1(IN_NONBLOCK | IN_CLOEXEC)),
      quit_(eventfd(0, EFD_CLOEXEC)) {
  if (events_ >= 0 && quit_ >= 0) listener_ = std::thread([this] { listen(); });
}

FolderWatcher::~FolderWatcher() {
  if (listener_.joinable()) {
    eventfd_write(quit_, 1);
    listener_.join();
  }
  close(events_);
  close(quit_);
}

bool FolderWatcher::watch(const std::set<fs::path>& folders) {
  const std::scoped_lock lock(guard_);
  std::set<int> wanted;
  bool is_any_new = false;
  for (fs::path folder : folders) {
    int watch = inotify_add_watch(events_, folder.c_str(), kEvents);
    if (!listener_.joinable() || (watch < 0 && errno == ENOSPC))
      throw Error("files will not reload by themselves: the system allows no more inotify watches");
    while (watch < 0 && folder.has_relative_path()) {
      folder = folder.parent_path();
      watch = inotify_add_watch(events_, folder.c_str(), kEvents);
    }
    if (watch < 0) continue;
    wanted.insert(watch);
    is_any_new = folders_.insert_or_assign(watch, folder).second || is_any_new;
  }
  std::erase_if(folders_, [&](const auto& entry) {
    if (wanted.contains(entry.first)) return false;
    inotify_rm_watch(events_, entry.first);
    return true;
  });
  return is_any_new;
}

bool FolderWatcher::is_being_written(const fs::path& file) const {
  const std::scoped_lock lock(guard_);
  return last_written_.contains(file);
}

// Says whether any file may have a new version.
bool FolderWatcher::read_events() {
  alignas(inotify_event) std::array<char, 16384> buffer{};
  const ssize_t length = read(events_, buffer.data(), buffer.size());
  const std::scoped_lock lock(guard_);
  bool has_change = false;
  for (ssize_t at = 0; at < length;) {
    const auto* event = reinterpret_cast<const inotify_event*>(&buffer[at]);
    at += static_cast<ssize_t>(sizeof(inotify_event) + event->len);
    const auto folder = folders_.find(event->wd);
    if (folder == folders_.end() && (event->mask & IN_Q_OVERFLOW) == 0) continue;
    has_change = has_change || event->mask != IN_MODIFY;
    if (event->len == 0) continue;
    const fs::path file = folder->second / event->name;
    if (event->mask == IN_MODIFY) last_written_[file] = Clock::now();
    if ((event->mask & kEndOfWriting) != 0) last_written_.erase(file);
  }
  return has_change;
}

// Says whether there were any. `next` is brought forward to when there may be.
bool FolderWatcher::forget_idle_writers(Clock::time_point& next) {
  const std::scoped_lock lock(guard_);
  const size_t idle =
      std::erase_if(last_written_, [](const auto& entry) { return entry.second + kLongestPause <= Clock::now(); });
  for (const auto& [file, time] : last_written_) next = std::min(next, time + kLongestPause);
  return idle > 0;
}

void FolderWatcher::listen() {
  constexpr Clock::time_point kNever = Clock::time_point::max();
  Clock::time_point due = kNever;
  Clock::time_point latest = kNever;
  while (true) {
    Clock::time_point next = due;
    if (forget_idle_writers(next) || due <= Clock::now()) {
      due = latest = kNever;
      on_change_();
      continue;
    }
    const auto wait = std::max(std::chrono::ceil<std::chrono::milliseconds>(next - Clock::now()), 0ms);
    std::array<pollfd, 2> sources{{{events_, POLLIN, 0}, {quit_, POLLIN, 0}}};
    poll(sources.data(), sources.size(), next == kNever ? -1 : static_cast<int>(wait.count()));
    if (sources[1].revents != 0) return;
    if (sources[0].revents == 0 || !read_events()) continue;
    latest = std::min(latest, Clock::now() + kLongestWait);
    due = std::min(latest, Clock::now() + kQuiet);
  }
}

}  // namespace scumble
