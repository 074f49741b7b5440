#include "platform/process.h"

#include <sys/resource.h>
#include <unistd.h>

#include <atomic>
#include <csignal>

namespace scumble {
namespace {

std::atomic<bool> interrupted = false;

void on_interrupt(int number) {
  interrupted = true;
  std::signal(number, SIG_DFL);
}

}  // namespace

std::filesystem::path examples_folder() {
  const std::filesystem::path folder = std::filesystem::read_symlink("/proc/self/exe").parent_path();
  return folder.filename() == "bin" ? folder.parent_path() / "share/scumble/examples" : folder / "examples";
}

bool stderr_is_terminal() { return isatty(STDERR_FILENO) == 1; }

void give_way() {
  constexpr int kNiceness = 4;  // which weighs two fifths of the usual
  setpriority(PRIO_PROCESS, gettid(), kNiceness);
}

void catch_interrupts() {
  std::signal(SIGINT, on_interrupt);
  std::signal(SIGTERM, on_interrupt);
  std::signal(SIGXFSZ, SIG_IGN);  // a file over the size limit becomes a write error, and is cleaned up
}

bool was_interrupted() { return interrupted; }

}  // namespace scumble
