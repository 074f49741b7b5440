#pragma once

namespace scumble {

using GlFunction = void (*)();
using GlLoader = GlFunction (*)(const char* name);

}  // namespace scumble
