#include "platform/held_file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace scumble {
namespace {

void check(int status) {
  if (status < 0) throw std::system_error(errno, std::generic_category());
}

// The lock ends with its holder, however that dies. It lies past any data, since Windows shares enforce locks.
// A disk that has no locks refuses at once, and still serves one job.
void wait_for_lock(int descriptor) {
  flock lock{.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = off_t{1} << 62, .l_len = 1};
  fcntl(descriptor, F_OFD_SETLKW, &lock);
}

bool is_named(int descriptor, const std::filesystem::path& path) {
  struct stat held{};
  struct stat named{};
  return fstat(descriptor, &held) == 0 && stat(path.c_str(), &named) == 0 && held.st_ino == named.st_ino;
}

}  // namespace

HeldFile::HeldFile(const std::filesystem::path& path, IfThere if_there) {
  const int flags = O_WRONLY | O_CREAT | O_NOFOLLOW | O_CLOEXEC | (if_there == IfThere::kFail ? O_EXCL : 0);
  while (true) {
    descriptor_ = open(path.c_str(), flags, 0666);
    check(descriptor_);
    wait_for_lock(descriptor_);
    if (is_named(descriptor_, path)) return;
    close(descriptor_);  // its holder has renamed or removed it meanwhile
  }
}

HeldFile::~HeldFile() { close(descriptor_); }

void HeldFile::sync() const { check(fsync(descriptor_)); }

}  // namespace scumble
