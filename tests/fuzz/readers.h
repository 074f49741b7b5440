#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace scumble::test {

// One kind of input that a stranger may send.
struct Reader {
  std::string_view name;

  // Sound inputs to start from.
  std::vector<std::string> (*seeds)();

  // Throws Error for a bad input. Anything else that it throws is a fault of Scumble's.
  void (*read)(std::string_view input);
};

const std::vector<Reader>& readers();

}  // namespace scumble::test
