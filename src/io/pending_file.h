#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

#include "platform/held_file.h"

namespace scumble {

// NAME.partial.EXT, then NAME.partial2.EXT and so on.
std::filesystem::path partial_name(const std::filesystem::path& target, int attempt);

// Throws Error, with the reason that the system last gave.
[[noreturn]] void fail_to_write(const std::filesystem::path& target);

// A file being written beside its target. Only commit() touches the target; without it, the file is removed.
class PendingFile {
 public:
  enum class Kind : bool {
    kHidden,  // .NAME.EXT.part, which takes over what a killed job left, and waits for a living one
    kPartial  // the first partial_name() that is free, for a file that is of use before it is whole
  };

  explicit PendingFile(const std::filesystem::path& target, Kind kind = Kind::kHidden);
  ~PendingFile();
  PendingFile(const PendingFile&) = delete;
  PendingFile& operator=(const PendingFile&) = delete;

  const std::filesystem::path& path() const { return partial_; }
  const std::filesystem::path& target() const { return target_; }
  void commit();

  // Leaves the file where it is.
  void release();

 private:
  std::filesystem::path target_;
  std::filesystem::path partial_;
  std::unique_ptr<HeldFile> held_;
};

// Whole, or not at all.
void write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace scumble
