#pragma once

#include <fmt/core.h>

#include <new>
#include <stdexcept>
#include <string>
#include <utility>

namespace scumble {

// Bad input or a failed job. The message is one line for the user, and names the file and the place.
class Error : public std::runtime_error {
 public:
  template <class... Args>
  explicit Error(fmt::format_string<Args...> format, Args&&... args)
      : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

// The request was wrong, not a file: the command line exits with 2.
class UsageError : public Error {
 public:
  using Error::Error;
};

// One line for the user, whatever was thrown.
inline std::string describe(const std::exception& failure) {
  return dynamic_cast<const std::bad_alloc*>(&failure) != nullptr ? "the computer ran out of memory" : failure.what();
}

}  // namespace scumble
