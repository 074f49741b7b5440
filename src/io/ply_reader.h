#pragma once

#include <string>
#include <vector>

#include "io/words.h"

namespace scumble {

struct PlyType {
  uint8_t bytes = 0;
  bool is_signed = false;
  bool is_real = false;
};

struct PlyProperty {
  std::string name;
  PlyType type;
  PlyType length_type;  // of no bytes, unless it is a list
};

struct PlyElement {
  std::string name;
  size_t count;  // as the header claims, so nothing may be sized by it
  std::vector<PlyProperty> properties;
};

// Both have an entry for each property.
struct PlyRow {
  std::vector<double> values;
  std::vector<std::vector<double>> lists;
};

// The grammar of a PLY file, ASCII or binary. Throws Error, which names the place. The bytes must outlive it.
class PlyReader {
 public:
  explicit PlyReader(std::string_view bytes);

  const std::vector<PlyElement>& elements() const { return elements_; }
  const std::vector<std::string>& textures() const { return textures_; }

  // Each row of each element must be read, in order.
  const PlyRow& read_row(const PlyElement& element, size_t number);

  bool is_at_end() const;

 private:
  void read_header_line(const std::string& keyword, std::string_view line);
  PlyType type_named(std::string_view name) const;
  double read_value(PlyType type);

  Lines lines_;
  size_t size_;
  std::string_view line_;  // what is left of an ASCII row
  std::string format_;
  bool is_ascii_ = false;
  bool is_big_endian_ = false;
  std::vector<PlyElement> elements_;
  std::vector<std::string> textures_;
  PlyRow row_;
};

}  // namespace scumble
