#pragma once

#include <cstdint>
#include <filesystem>

namespace scumble {

// A file that is this job's to write, by its path, for as long as it is held. Failures are std::system_error.
class HeldFile {
 public:
  enum class IfThere : uint8_t {
    kFail,
    kTakeOver,   // once no living job holds it, on this machine or another that shares the folder
    kTakeIfLeft  // it must be there, and fails as busy if a living job holds it
  };

  HeldFile(const std::filesystem::path& path, IfThere if_there);
  ~HeldFile();
  HeldFile(const HeldFile&) = delete;
  HeldFile& operator=(const HeldFile&) = delete;

  // By a living job, this one included.
  static bool is_held(const std::filesystem::path& path);

  // Waits until all that was written is on the disk.
  void sync() const;

 private:
  int descriptor_ = -1;
};

}  // namespace scumble
