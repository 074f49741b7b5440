#pragma once

#include <string>
#include <vector>

namespace scumble {

// Why files could not be read, a line for each. A reader that is given a list adds to it, and goes on with a stand-in;
// one that is given none throws Error.
using Faults = std::vector<std::string>;

}  // namespace scumble
