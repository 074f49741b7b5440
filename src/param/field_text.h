#pragma once

#include <string>
#include <string_view>

#include "param/param.h"

namespace scumble {

// The value as `--set` takes it. Reading it back gives the same value, bit for bit.
std::string value_text(const Field& field);

// What the field accepts, as "0.1 to 30 % of height" or "keep, fade".
std::string accepted_text(const Field& field);

// Throws UsageError, and leaves the value alone, unless the field accepts the text.
void set_from_text(const Field& field, std::string_view text);

}  // namespace scumble
