#include "io/pending_file.h"

#include <cerrno>
#include <fstream>

#include "core/error.h"
#include "io/files.h"

namespace scumble {
namespace fs = std::filesystem;

fs::path partial_name(const fs::path& target, int attempt) {
  const std::string mark = attempt == 1 ? ".partial" : fmt::format(".partial{}", attempt);
  return fs::path(target).replace_extension(mark + target.extension().string());
}

void fail_to_write(const fs::path& target) {
  throw Error("cannot write {}: {}", target.string(), std::generic_category().message(errno));
}

PendingFile::PendingFile(const fs::path& target, Kind kind) : target_(through_link(target)) {
  std::error_code ignored;
  const fs::file_status earlier = fs::status(target_, ignored);
  if (fs::exists(earlier) && !fs::is_regular_file(earlier))
    throw Error("cannot write {}: it is not an ordinary file", target_.string());
  const bool hidden = kind == Kind::kHidden;
  for (int attempt = 1; !held_; ++attempt) {
    partial_ = hidden ? target_.parent_path() / fmt::format(".{}.part", target_.filename().string())
                      : partial_name(target_, attempt);
    try {
      held_ = std::make_unique<HeldFile>(partial_, hidden ? HeldFile::IfThere::kTakeOver : HeldFile::IfThere::kFail);
    } catch (const std::system_error& failure) {
      if (failure.code() != std::errc::file_exists)
        throw Error("cannot write {}: {}", target_.string(), failure.code().message());
    }
  }
  // A private file stays private.
  if (fs::exists(earlier)) fs::permissions(partial_, earlier.permissions() | fs::perms::owner_write, ignored);
}

PendingFile::~PendingFile() {
  std::error_code ignored;
  if (held_) fs::remove(partial_, ignored);
}

void PendingFile::commit() {
  try {
    held_->sync();  // or a power cut could leave the name on an empty file
    fs::rename(partial_, target_);
  } catch (const std::system_error& failure) {
    throw Error("cannot write {}: {}", target_.string(), failure.code().message());
  }
  release();
}

void PendingFile::release() { held_ = nullptr; }

void write_file(const fs::path& path, std::string_view bytes) {
  PendingFile pending(path);
  std::ofstream file(pending.path(), std::ios::binary);
  file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  file.close();
  if (!file) fail_to_write(path);
  pending.commit();
}

}  // namespace scumble
