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
constexpr flock kLock{.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = off_t{1} << 62, .l_len = 1};

// False if another job holds it. A disk that has no locks refuses at once, and still serves one job.
bool take_lock(int descriptor, bool waits) {
  return fcntl(descriptor, waits ? F_OFD_SETLKW : F_OFD_SETLK, &kLock) == 0 || errno != EAGAIN;
}

bool is_named(int descriptor, const std::filesystem::path& path) {
  struct stat held{};
  struct stat named{};
  return fstat(descriptor, &held) == 0 && stat(path.c_str(), &named) == 0 && held.st_ino == named.st_ino;
}

}  // namespace

HeldFile::HeldFile(const std::filesystem::path& path, IfThere if_there) {
  const bool only_if_left = if_there == IfThere::kTakeIfLeft;
  const int flags =
      O_WRONLY | O_NOFOLLOW | O_CLOEXEC | (only_if_left ? 0 : O_CREAT) | (if_there == IfThere::kFail ? O_EXCL : 0);
  while (true) {
    descriptor_ = open(path.c_str(), flags, 0666);
    check(descriptor_);
    if (!take_lock(descriptor_, !only_if_left)) {
      close(descriptor_);
      throw std::system_error(std::make_error_code(std::errc::device_or_resource_busy));
    }
    if (is_named(descriptor_, path)) return;
    close(descriptor_);  // its holder has renamed or removed it meanwhile
  }
}

HeldFile::~HeldFile() { close(descriptor_); }

bool HeldFile::is_held(const std::filesystem::path& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
  if (descriptor < 0) return false;
  flock lock = kLock;
  const bool held = fcntl(descriptor, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
  close(descriptor);
  return held;
}

void HeldFile::sync() const { check(fsync(descriptor_)); }

}  // namespace scumble
