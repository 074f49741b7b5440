#include "io/output_path.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.h"
#include "io/files.h"

namespace scumble {

OutputPath::OutputPath(std::filesystem::path path) : path_(std::move(path)) {
  const auto* ending = std::ranges::find(kOutputEndings, ending_of(path_));
  if (ending == kOutputEndings.end()) {
    throw UsageError("{}: the name must end in one of {}", path_.string(), fmt::join(kOutputEndings, ", "));
  }
  format_ = static_cast<OutputFormat>(ending - kOutputEndings.begin());

  // Only these exact marks stand for the number. Any other % is part of the name.
  const std::string name = path_.filename();
  for (int digits = 0; digits <= 9 && !is_numbered(); ++digits) {
    const std::string mark = digits == 0 ? "%d" : fmt::format("%0{}d", digits);
    number_start_ = name.find(mark);
    number_length_ = number_start_ == std::string::npos ? 0 : mark.size();
    digits_ = std::max(digits, 1);
  }
  if (is_numbered() && format_ != OutputFormat::kPng)
    throw UsageError("{}: only .png files can be numbered", path_.string());
}

std::filesystem::path OutputPath::file_for(int frame) const {
  if (!is_numbered()) return path_;
  return path_.parent_path() /
         path_.filename().string().replace(number_start_, number_length_, fmt::format("{:0{}}", frame, digits_));
}

std::optional<std::filesystem::path> OutputPath::first_existing(int first_frame, int frame_count) const {
  std::error_code ignored;
  for (int i = 0; i < (is_numbered() ? frame_count : 1); ++i) {
    if (auto file = file_for(first_frame + i); std::filesystem::exists(file, ignored)) return file;
  }
  return std::nullopt;
}

}  // namespace scumble
