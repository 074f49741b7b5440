#include "io/files.h"

#include <algorithm>
#include <cerrno>
#include <fstream>

#include "core/error.h"
#include "core/text.h"
#include "platform/held_file.h"

namespace scumble {
namespace fs = std::filesystem;
namespace {

std::string last_system_error() { return std::generic_category().message(errno); }

std::optional<fs::path> find_in_any_case(fs::path found, const fs::path& relative) {
  std::error_code ignored;
  for (const fs::path& step : relative) {
    fs::path next = found / step;
    if (!fs::exists(next, ignored)) {
      for (const fs::directory_entry& entry : fs::directory_iterator(found, ignored)) {
        if (to_lower(entry.path().filename().string()) == to_lower(step.string())) next = entry.path();
      }
    }
    found = next;
  }
  return fs::is_regular_file(found, ignored) ? std::optional(found) : std::nullopt;
}

}  // namespace

std::string read_file(const fs::path& path) {
  std::error_code error;
  const uintmax_t size = fs::file_size(path, error);
  if (error) throw Error("{}: {}", path.string(), error.message());
  if (size == 0) throw Error("{}: the file is empty", path.string());
  std::string bytes(size, '\0');
  if (!std::ifstream(path, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(size))) {
    throw Error("{}: {}", path.string(), last_system_error());
  }
  return bytes;
}

std::string read_text_file(const fs::path& path) {
  std::string text = read_file(path);
  if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff")) {
    throw Error("{}: the text is UTF-16; save it as UTF-8", path.string());
  }
  if (text.starts_with("\xef\xbb\xbf")) text.erase(0, 3);
  return text;
}

fs::path full_path(const fs::path& path) {
  return fs::weakly_canonical(fs::absolute(path).parent_path()) / path.filename();
}

fs::path through_link(const fs::path& path) {
  std::error_code ignored;
  return fs::is_symlink(path, ignored) ? fs::weakly_canonical(path) : path;
}

std::string ending_of(const fs::path& path) { return to_lower(path.extension().string()); }

std::optional<fs::path> find_named_file(const fs::path& folder, std::string written) {
  if (written.size() > 2 && written.front() == '"' && written.back() == '"')
    written = written.substr(1, written.size() - 2);
  std::ranges::replace(written, '\\', '/');
  const fs::path start = folder.empty() ? "." : folder;
  // The whole path first, then ever shorter tails of it.
  for (size_t cut = 0;; ++cut) {
    if (auto found = find_in_any_case(start, written.substr(cut))) return found;
    cut = written.find('/', cut);
    if (cut == std::string::npos) break;
  }
  return find_in_any_case(start, "textures" / fs::path(written).filename());
}

bool is_there(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored);
}

fs::path partial_name(const fs::path& target, int attempt) {
  const std::string mark = attempt == 1 ? ".partial" : fmt::format(".partial{}", attempt);
  return fs::path(target).replace_extension(mark + target.extension().string());
}

void fail_to_write(const fs::path& target) { throw Error("cannot write {}: {}", target.string(), last_system_error()); }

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

void refuse_existing(const fs::path& path) {
  if (is_there(path)) throw Error("{} exists; add --overwrite to replace it", path.string());
}

}  // namespace scumble
