#include "platform/trial.h"

#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <fstream>

#include "core/error.h"

namespace scumble {
namespace {

size_t mapped_bytes() {
  size_t pages = 0;
  std::ifstream("/proc/self/statm") >> pages;
  return pages * getpagesize();
}

void lower_limit(int resource, rlim_t most) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = limit.rlim_max = std::min(limit.rlim_cur, most);
  setrlimit(resource, &limit);
}

[[noreturn]] void be_tried(const std::function<void()>& work, TrialLimits limits) {
  constexpr unsigned kPatience = 10;  // a lock that another thread held at the fork is waited for at no cost in time
  lower_limit(RLIMIT_AS, mapped_bytes() + limits.bytes);
  lower_limit(RLIMIT_CPU, limits.seconds);
  alarm(kPatience * limits.seconds);
  prctl(PR_SET_DUMPABLE, 0);               // no core file, and no crash report
  prctl(PR_SET_PDEATHSIG, SIGKILL);        // the program may end without waiting
  closefrom(0);                            // stderr, and the locks on files
  std::set_new_handler([] { _exit(1); });  // or `work` might catch the failure, and seem to have passed
  try {
    work();
  } catch (...) {
    _exit(1);
  }
  _exit(0);
}

}  // namespace

bool survives_trial(const std::function<void()>& work, TrialLimits limits) {
  const pid_t child = fork();
  if (child < 0) throw Error("cannot start a process: {}", std::strerror(errno));
  if (child == 0) be_tried(work, limits);
  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  return status == 0;
}

}  // namespace scumble
