#pragma once

#include <cstddef>
#include <string_view>

namespace scumble {

// The memory that a model may unpack to. A few lines can ask for any amount, by using one thing many times.
class Allowance {
 public:
  static constexpr std::string_view kSpent = "the model unpacks to more than Scumble can hold";

  void add_file(size_t bytes) { left_ += kPerByte * static_cast<double>(bytes); }

  // Before the memory is taken. False once it is spent.
  [[nodiscard]] bool claim(double bytes) { return (left_ -= bytes) >= 0; }

 private:
  static constexpr double kPerByte = 32;  // of the files: a triangle grows about tenfold when it is read
  double left_ = 4e9;                     // about 25 million triangles, or three 16K textures
};

}  // namespace scumble
