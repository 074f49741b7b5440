#include <cstdio>
#include <cstdlib>

#include "app/command_line.h"
#include "core/background.h"

int main(int argc, char** argv) {
  const int status = scumble::run_command_line(argc, argv);
  // A cancelled load may be deep in a library that cannot be stopped, and the usual way out would wait for it.
  if (scumble::LooseThread::is_any_running()) {
    std::fflush(nullptr);
    std::_Exit(status);
  }
  return status;
}
