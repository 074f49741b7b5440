#include "io/output_path.h"

#include <algorithm>
#include <set>

#include "core/error.h"
#include "core/text.h"
#include "io/files.h"
#include "io/pending_file.h"

namespace scumble {
namespace {

const OutputFormat& format_of(const std::filesystem::path& path) {
  const std::string ending = ending_of(path);
  for (const OutputFormat& format : kOutputFormats) {
    if (!ending.empty() && (ending == format.ending || ending == format.other_ending)) return format;
  }
  throw UsageError("{}: the name must end in one of {}", path.string(), endings_where([](auto&) { return true; }));
}

// Letters of any script, digits and dashes stay.
std::string safe_label(const std::string& name) {
  constexpr size_t kLongest = 64;  // bytes, of the 255 in a file's name
  constexpr std::string_view kPlain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";
  std::string label;
  for (const char letter : name) {
    const auto byte = static_cast<uint8_t>(letter);
    const bool continues_letter = (byte & 0xC0) == 0x80;
    if (label.size() >= kLongest && !continues_letter) break;
    label += byte >= 0x80 || kPlain.find(letter) != std::string_view::npos ? letter : '_';
  }
  return label;
}

}  // namespace

OutputPath::OutputPath(std::filesystem::path file) : NumberedPath(std::move(file)), format_(&format_of(path())) {
  if (is_numbered() && format_->is_video) {
    throw UsageError("{}: a video cannot be numbered; use one of {}", path().string(),
                     endings_where([](const OutputFormat& format) { return !format.is_video; }));
  }
}

std::vector<std::string> OutputPath::notes(glm::ivec2 size) const {
  std::vector<std::string> notes;
  if (const glm::ivec2 even = encoded_size(size); even != size) {
    notes.push_back(fmt::format("{} needs even sides, so the video is {}x{}", format_->ending, even.x, even.y));
  }
  if (format_->is_video && is_there(partial_name(path(), 1))) {
    notes.push_back(fmt::format("{} is from another job, and is left alone", partial_name(path(), 1).string()));
  }
  return notes;
}

void OutputPath::check(const ClipFormat& clip) const {
  if (clip.transparent && !format_->holds_alpha) {
    throw UsageError("{}: {} cannot be transparent; use one of {}", path().string(), format_->ending,
                     endings_where([](const OutputFormat& format) { return format.holds_alpha; }));
  }
  constexpr int kLongestSide = 16384;   // of x264 and libvpx
  constexpr int kLargestSquare = 8192;  // FFmpeg counts a frame's bytes in an int, with room for the worst case
  const glm::ivec2 size = encoded_size(clip.size);
  if (format_->is_video &&
      (std::max(size.x, size.y) > kLongestSide || size.x * size.y > kLargestSquare * kLargestSquare)) {
    throw UsageError("{0}: {1}x{2} is too large for a video, which takes {3} pixels a side and {4}x{4} in all",
                     path().string(), size.x, size.y, kLongestSide, kLargestSquare);
  }
  constexpr float kFastestGif = 50;  // browsers stretch a delay of 1/100 s to 1/10
  if (format_->id == FormatId::kGif && clip.fps > kFastestGif) {
    throw UsageError("{}: a GIF plays at most {} frames in a second, not {}", path().string(), kFastestGif, clip.fps);
  }
}

std::vector<OutputPath> OutputPath::for_passes(const std::vector<std::string>& names) const {
  std::vector<OutputPath> paths;
  std::set<std::string> taken;  // in lower case, for disks that ignore case
  for (const std::string& name : names) {
    std::string label = safe_label(name);
    for (int copy = 2; !taken.insert(to_lower(label)).second; ++copy)
      label = fmt::format("{}-{}", safe_label(name), copy);
    paths.push_back(label.empty() ? *this : labelled(label));
  }
  return paths;
}

OutputPath OutputPath::labelled(const std::string& label) const {
  std::string head = is_numbered() ? before_number() : path().stem().string();
  std::string tail = path().filename().string().substr(head.size());
  if (is_numbered()) {
    // Something must part the label from the number, since a label may end in a digit.
    const bool parted = head.ends_with('_') || head.ends_with('.') || head.ends_with('-');
    tail.insert(tail.begin(), parted ? head.back() : '_');
    if (parted) head.pop_back();
  }
  return OutputPath(path().parent_path() / (head + (head.empty() ? "" : "_") + label + tail));
}

std::optional<std::filesystem::path> OutputPath::first_existing(int first_frame, int frame_count) const {
  for (int i = 0; i < (is_numbered() ? frame_count : 1); ++i) {
    if (auto file = file_for(first_frame + i); is_there(file)) return file;
  }
  return std::nullopt;
}

}  // namespace scumble
