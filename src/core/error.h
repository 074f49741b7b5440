#pragma once

#include <fmt/core.h>

#include <filesystem>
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

// Puts the file's name before any Error that `read` throws.
template <class Read>
auto naming_file(const std::filesystem::path& path, const Read& read) {
  try {
    return read();
  } catch (const Error& error) {
    throw Error("{}: {}", path.string(), error.what());
  }
}

}  // namespace scumble
