#pragma once

#include <glm/vec4.hpp>

#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "io/gltf_bytes.h"

namespace scumble {

// Rows of numbers, whatever type they were stored in.
struct GltfRows {
  size_t width = 1;
  std::vector<float> values;
  bool is_finite = true;  // in the file. Here, whatever was not is zero

  size_t size() const { return values.size() / width; }

  // A narrow row is filled out from (0, 0, 0, 1).
  glm::vec4 operator[](size_t row) const {
    glm::vec4 value(0, 0, 0, 1);
    for (size_t i = 0; i < width && i < 4; ++i) value[static_cast<int>(i)] = values[row * width + i];
    return value;
  }

  void zero_what_is_not_finite();
};

// Reads accessors by their number. Rows are read once, and last until forget().
class GltfAccessors {
 public:
  explicit GltfAccessors(GltfBytes& bytes) : bytes_(bytes) {}

  const GltfRows& rows(const GltfValue& number);

  // Throws Error unless they have that width and are finite.
  const GltfRows& sound_rows(const GltfValue& number, size_t width);

  std::vector<uint32_t> indices(const GltfValue& number);

  void forget() { rows_.clear(); }

 private:
  template <class Value>
  std::vector<Value> read(const GltfValue& accessor, size_t width);

  GltfBytes& bytes_;
  std::map<size_t, GltfRows> rows_;
};

// The check of sound_rows(). `number` is what named the rows.
void require_sound(const GltfRows& rows, size_t width, const GltfValue& number);

}  // namespace scumble
