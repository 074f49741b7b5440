#include "app/terminal_job.h"

#include <fmt/core.h>

#include "core/text.h"
#include "platform/process.h"

namespace scumble {
namespace {

constexpr const char* kClearLine = "\r\x1b[K";

}  // namespace

void print_notes(const std::vector<std::string>& notes) {
  for (const std::string& note : notes) fmt::print(stderr, "scumble: warning: {}\n", as_text(note));
}

ProgressLine::ProgressLine() : terminal_(stderr_is_terminal()) {}

ProgressLine::~ProgressLine() {
  if (terminal_) std::fputs(kClearLine, stderr);
}

void ProgressLine::show(int frames_written, int frame_count, double share_done, const std::string& time_left) {
  if (since_shown_.seconds() < (terminal_ ? 0.1 : 10)) return;
  since_shown_.restart();
  const std::string line =
      fmt::format("{}frame {} of {}, {}%{}{}{}", terminal_ ? kClearLine : "", frames_written, frame_count,
                  static_cast<int>(100 * share_done), time_left.empty() ? "" : ", ", time_left, terminal_ ? "" : "\n");
  std::fputs(line.c_str(), stderr);  // which, unlike fmt::print, lets the job go on if its log is on a full disk
}

}  // namespace scumble
