#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace scumble {

class HeldFile;

// Throws Error if the file is missing, unreadable or empty.
std::string read_file(const std::filesystem::path& path);

// As read_file(), less a byte-order mark. UTF-16 is refused by name.
std::string read_text_file(const std::filesystem::path& path);

// Absolute, with its folders resolved. A link keeps its own place, since a model's materials lie beside the link.
std::filesystem::path full_path(const std::filesystem::path& path);

// The file that a link leads to; any other path as it is.
std::filesystem::path through_link(const std::filesystem::path& path);

// In lower case, with its dot.
std::string ending_of(const std::filesystem::path& path);

// Finds a file that another names, as `written` on some other computer: with backslashes, in another case, or under
// folders that are not here.
std::optional<std::filesystem::path> find_named_file(const std::filesystem::path& folder, std::string written);

bool is_there(const std::filesystem::path& path);

// NAME.partial.EXT, then NAME.partial2.EXT and so on.
std::filesystem::path partial_name(const std::filesystem::path& target, int attempt);

// Throws Error, with the reason that the system last gave.
[[noreturn]] void fail_to_write(const std::filesystem::path& target);

// A file being written beside its target. Only commit() touches the target; without it, the file is removed.
class PendingFile {
 public:
  enum class Kind : bool {
    kHidden,  // .NAME.EXT.part, which takes over what a killed job left, and waits for a living one
    kPartial  // the first partial_name() that is free, for a file that is of use before it is whole
  };

  explicit PendingFile(const std::filesystem::path& target, Kind kind = Kind::kHidden);
  ~PendingFile();
  PendingFile(const PendingFile&) = delete;
  PendingFile& operator=(const PendingFile&) = delete;

  const std::filesystem::path& path() const { return partial_; }
  const std::filesystem::path& target() const { return target_; }
  void commit();

  // Leaves the file where it is.
  void release();

 private:
  std::filesystem::path target_;
  std::filesystem::path partial_;
  std::unique_ptr<HeldFile> held_;
};

// Whole, or not at all.
void write_file(const std::filesystem::path& path, std::string_view bytes);

// Throws Error if the file exists.
void refuse_existing(const std::filesystem::path& path);

}  // namespace scumble
