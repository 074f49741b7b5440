#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <map>
#include <mutex>
#include <set>
#include <thread>

namespace scumble {

// Tells one version of a file from another. All zero if it is not there; a folder's never changes.
struct FileStamp {
  uint64_t inode = 0;
  int64_t size = 0;
  std::chrono::system_clock::time_point changed;
  bool operator==(const FileStamp&) const = default;
};

FileStamp stamp_of(const std::filesystem::path& path);

// Hears of changes to the files in some folders, on a thread that sleeps until there is one.
class FolderWatcher {
 public:
  // `on_change` is called from that thread, a moment after files have been written, renamed or removed.
  explicit FolderWatcher(std::function<void()> on_change);
  ~FolderWatcher();
  FolderWatcher(const FolderWatcher&) = delete;
  FolderWatcher& operator=(const FolderWatcher&) = delete;

  // In place of the earlier ones. For a folder that is not there, it watches the nearest above it. Says whether any is
  // new. Throws Error if the system allows no more watches.
  bool watch(const std::set<std::filesystem::path>& folders);

  // Whether a program has written to it lately, and has not closed it yet.
  bool is_being_written(const std::filesystem::path& file) const;

 private:
  using Clock = std::chrono::steady_clock;

  void listen();
  bool read_events();
  bool forget_idle_writers(Clock::time_point& next);

  std::function<void()> on_change_;
  int events_;
  int quit_;
  mutable std::mutex guard_;                      // of the two maps
  std::map<int, std::filesystem::path> folders_;  // by watch
  std::map<std::filesystem::path, Clock::time_point> last_written_;
  std::thread listener_;
};

}  // namespace scumble
