#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

namespace scumble {

enum class OutputFormat : uint8_t { kMp4, kAvi, kPng };
inline constexpr std::array<std::string_view, 3> kOutputEndings{".mp4", ".avi", ".png"};

// Where frames go: one video, one picture, or numbered pictures if the name holds %04d or the like.
class OutputPath {
 public:
  // Throws UsageError for an unknown ending.
  explicit OutputPath(std::filesystem::path path);

  const std::filesystem::path& path() const { return path_; }
  OutputFormat format() const { return format_; }
  bool holds_alpha() const { return format_ != OutputFormat::kMp4; }
  bool is_numbered() const { return number_length_ > 0; }
  bool holds_one_frame() const { return format_ == OutputFormat::kPng && !is_numbered(); }

  std::filesystem::path file_for(int frame) const;

  // The first file that writing these frames would replace.
  std::optional<std::filesystem::path> first_existing(int first_frame, int frame_count) const;

 private:
  std::filesystem::path path_;
  OutputFormat format_;
  size_t number_start_ = 0;  // of the %04d in the file's name
  size_t number_length_ = 0;
  int digits_ = 1;
};

}  // namespace scumble
