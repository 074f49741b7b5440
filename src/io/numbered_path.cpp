#include "io/numbered_path.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace scumble {
namespace fs = std::filesystem;

NumberedPath::NumberedPath(fs::path path) : path_(std::move(path)), before_(path_.filename()) {
  for (int digits = 0; digits <= 9 && !is_numbered(); ++digits) {
    const std::string mark = digits == 0 ? "%d" : fmt::format("%0{}d", digits);
    const size_t start = before_.find(mark);
    if (start == std::string::npos) continue;
    after_ = before_.substr(start + mark.size());
    before_.resize(start);
    digits_ = std::max(digits, 1);
  }
}

fs::path NumberedPath::file_for(int number) const {
  return is_numbered() ? path_.parent_path() / fmt::format("{}{:0{}}{}", before_, number, digits_, after_) : path_;
}

std::vector<int> NumberedPath::existing_numbers() const {
  std::vector<int> numbers;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(fs::absolute(path_).parent_path(), ignored)) {
    const std::string name = entry.path().filename();
    if (!is_numbered() || !name.starts_with(before_)) continue;
    int number = -1;
    std::from_chars(name.data() + before_.size(), name.data() + name.size(), number);
    if (number >= 0 && file_for(number).filename() == name) numbers.push_back(number);
  }
  std::ranges::sort(numbers);
  return numbers;
}

}  // namespace scumble
