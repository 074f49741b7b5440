#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace scumble {

// A path whose name may hold %d, %04d or the like in place of a frame's number. Any other % is part of the name.
class NumberedPath {
 public:
  explicit NumberedPath(std::filesystem::path path);

  const std::filesystem::path& path() const { return path_; }
  bool is_numbered() const { return digits_ > 0; }

  // The name up to the number, or all of it if there is none.
  const std::string& before_number() const { return before_; }

  std::filesystem::path file_for(int number) const;

  // Of the files that are there, rising.
  std::vector<int> existing_numbers() const;

 private:
  std::filesystem::path path_;
  std::string before_;
  std::string after_;
  int digits_ = 0;
};

}  // namespace scumble
