#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/image.h"

namespace scumble::test {

inline constexpr bool kIsSanitized = SCUMBLE_SANITIZED;

// A fresh folder that is removed with all that it holds.
class TempFolder {
 public:
  TempFolder();
  ~TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(const std::string& name) const { return path_ / name; }

  // Both make any folders on the way.
  std::filesystem::path write(const std::string& name, std::string_view bytes) const;
  std::filesystem::path write(const std::string& name, const Image& picture) const;

  // Sorted.
  std::vector<std::string> names() const;

 private:
  std::filesystem::path path_;
};

struct Outcome {
  int status;
  std::string out;
  std::string err;
};

Outcome run_shell(const std::string& command);

// Runs the real program in that folder, with no display. `before` goes first on the shell's line.
Outcome run_scumble(const TempFolder& folder, const std::string& arguments, const std::string& before = "");

// Through FFmpeg's own programs, which share no code with ours but its libraries.
std::string probe_video(const std::filesystem::path& file, const std::string& entries);
std::string decode_raw(const std::filesystem::path& file, const std::string& pixel_format);
std::vector<Image> decode_video(const std::filesystem::path& file);

// The message of what it throws.
template <class Action>
std::string failure_of(Action action) {
  try {
    action();
  } catch (const std::exception& failure) {
    return failure.what();
  }
  return "nothing was thrown";
}

}  // namespace scumble::test
