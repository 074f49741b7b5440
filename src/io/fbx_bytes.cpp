#include "io/fbx_bytes.h"

#include <algorithm>
#include <cstdint>
#include <cstring>

#include "core/error.h"

namespace scumble {
namespace {

using namespace std::string_view_literals;

bool is_binary(std::string_view bytes) { return bytes.starts_with("Kaydara FBX Binary"); }

// Each outermost record starts with the place of the next, and the last with 0.
void check_binary(std::string_view bytes) {
  constexpr size_t kMagic = 23;  // bytes
  const auto number_at = [&](uint64_t at, size_t size) {
    if (at > bytes.size() || size > bytes.size() - at)
      throw Error("a record runs past its end, at byte {}; is the file cut off?", bytes.size());
    uint64_t number = 0;
    std::memcpy(&number, &bytes[at], size);
    return number;
  };
  const size_t word = number_at(kMagic, 4) >= 7500 ? 8 : 4;
  for (uint64_t at = kMagic + 4; number_at(at, word) > at;) at = number_at(at, word);
}

void check_ascii(std::string_view text) {
  if (text.find("FBXHeaderExtension") == std::string_view::npos)
    throw Error("it is not an FBX file in binary or UTF-8");
  size_t depth = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '"' || text[at] == ';') {
      at = std::min(text.find_first_of(text[at] == ';' ? "\r\n" : "\"", at + 1), text.size());
    } else if (text[at] == '{') {
      ++depth;
    } else if (text[at] == '}' && depth > 0) {
      --depth;
    }
  }
  if (depth > 0 || text.find("Connections") == std::string_view::npos)
    throw Error("it ends before its connections do; is the file cut off?");
}

}  // namespace

void check_fbx(std::string_view bytes) { is_binary(bytes) ? check_binary(bytes) : check_ascii(bytes); }

size_t count_fbx_shapes(std::string_view bytes) {
  const std::string_view mark = is_binary(bytes) ? "\0\1GeometryS\5\0\0\0Shape"sv : "\", \"Shape\" {"sv;
  size_t count = 0;
  for (size_t at = bytes.find(mark); at != std::string_view::npos; at = bytes.find(mark, at + 1)) ++count;
  return count;
}

}  // namespace scumble
