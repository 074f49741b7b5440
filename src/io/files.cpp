#include "io/files.h"

#include <algorithm>
#include <cerrno>
#include <fstream>

#include "core/error.h"
#include "core/limits.h"
#include "core/progress.h"
#include "core/text.h"
#include "geometry/proxies.h"

namespace scumble {
namespace fs = std::filesystem;
namespace {

std::string last_system_error() { return std::generic_category().message(errno); }

}  // namespace

size_t checked_size(const fs::path& path) {
  std::error_code error;
  const uintmax_t size = fs::file_size(path, error);
  if (error == std::errc::not_supported) throw Error("{}: it is not an ordinary file", path.string());
  if (error) throw Error("{}: {}", path.string(), error.message());
  if (size == 0) throw Error("{}: the file is empty", path.string());
  if (size > kMostFileBytes)
    throw Error("{}: the file has {:.1f} GB, and the limit is {} GB", path.string(), static_cast<double>(size) / 1e9,
                kMostFileBytes / 1'000'000'000);
  return size;
}

std::string read_file(const fs::path& path) { return read_part(path, 0, kMostFileBytes); }

std::string read_part(const fs::path& path, size_t start, size_t most_bytes) {
  const size_t whole = checked_size(path);
  const size_t size = std::min(most_bytes, whole - std::min(start, whole));
  std::string bytes(size, '\0');
  std::ifstream file(path, std::ios::binary);
  file.seekg(static_cast<std::streamoff>(start));
  constexpr size_t kPiece = size_t{1} << 24U;
  for (size_t at = 0; at < size; at += kPiece) {
    check_for_stop();
    if (!file.read(&bytes[at], static_cast<std::streamsize>(std::min<size_t>(kPiece, size - at))))
      throw Error("{}: {}", path.string(), file.eof() ? "the file shrank while it was read" : last_system_error());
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
  if (names_a_proxy(path)) return path.filename();
  const fs::path absolute = fs::absolute(path);
  std::error_code error;  // a folder on the way may be closed to this user
  const fs::path folder = fs::weakly_canonical(absolute.parent_path(), error);
  return error ? absolute : folder / path.filename();
}

fs::path through_link(const fs::path& path) {
  constexpr int kMostLinks = 40;  // as the system follows
  fs::path target = path;
  std::error_code ignored;
  for (int links = 0; links < kMostLinks && fs::is_symlink(target, ignored); ++links)
    target = full_path(target.parent_path() / fs::read_symlink(target, ignored));
  return target;
}

std::string ending_of(const fs::path& path) { return to_lower(path.extension().string()); }

fs::path plain_path(std::string written) {
  if (written.size() > 2 && written.front() == '"' && written.back() == '"')
    written = written.substr(1, written.size() - 2);
  std::ranges::replace(written, '\\', '/');
  return written;
}

bool is_there(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored);
}

void make_folder(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) throw Error("cannot make the folder {}: {}", folder.string(), error.message());
}

void refuse_existing(const fs::path& path) {
  if (is_there(path)) throw Error("{} exists; add --overwrite to replace it", path.string());
}

}  // namespace scumble
