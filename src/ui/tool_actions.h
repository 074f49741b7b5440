#pragma once

#include "ui/actions.h"

namespace scumble {

// The first are those that take up a tool, in the order of the tools.
std::span<const Action> tool_actions();

}  // namespace scumble
