#include "io/fbx_bytes.h"

#include <charconv>
#include <cstdint>
#include <cstring>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "core/error.h"

namespace scumble {
namespace {

using namespace std::string_view_literals;

constexpr size_t kDeepest = 64;  // real files nest 5 deep, and assimp recurses

bool is_binary(std::string_view bytes) { return bytes.starts_with("Kaydara FBX Binary"); }

struct Cursor {
  std::string_view bytes;
  size_t at = 0;

  void skip(uint64_t count) {
    if (count > bytes.size() - at) throw Error("byte {}: a record runs past the end; is the file cut off?", at);
    at += count;
  }

  uint64_t take(size_t size) {
    skip(size);
    uint64_t number = 0;
    std::memcpy(&number, bytes.data() + at - size, size);
    return number;
  }
};

void check_property(Cursor& cursor) {
  constexpr uint64_t kBestDeflation = 1032;
  const auto type = static_cast<char>(cursor.take(1));
  const size_t size = "DLdl"sv.find(type) != std::string_view::npos ? 8 : (type == 'b' || type == 'c' ? 1 : 4);
  switch (type) {
    case 'C': return cursor.skip(1);
    case 'Y': return cursor.skip(2);
    case 'I':
    case 'F':
    case 'D':
    case 'L': return cursor.skip(size);
    case 'S':
    case 'R': return cursor.skip(cursor.take(4));
    default: break;
  }
  const uint64_t count = cursor.take(4);
  const bool is_deflated = cursor.take(4) != 0;
  const uint64_t stored = cursor.take(4);
  if (count * size > stored * (is_deflated ? kBestDeflation : 1))
    throw Error("byte {}: an array claims {} values in {} bytes; the file is damaged", cursor.at, count, stored);
  cursor.skip(stored);
}

void check_binary(std::string_view bytes) {
  constexpr size_t kMagic = 23;  // bytes
  Cursor cursor{bytes};
  cursor.skip(kMagic);
  const size_t word = cursor.take(4) >= 7500 ? 8 : 4;
  std::vector<uint64_t> ends;  // of the records that are open
  for (;;) {
    while (!ends.empty() && cursor.at >= ends.back()) ends.pop_back();
    const uint64_t end = cursor.take(word);
    if (end == 0 && ends.empty()) return;
    const uint64_t properties = cursor.take(word);
    cursor.skip(word);
    cursor.skip(cursor.take(1));
    for (uint64_t i = 0; i < properties; ++i) check_property(cursor);
    if (end != 0) ends.push_back(end);
    if (ends.size() > kDeepest) throw Error("byte {}: its records nest too deep; the file is damaged", cursor.at);
  }
}

void check_ascii(std::string_view text) {
  if (text.find("FBXHeaderExtension") == std::string_view::npos)
    throw Error("it is not an FBX file in binary or UTF-8");
  size_t depth = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '"' || text[at] == ';') {
      at = std::min(text.find_first_of(text[at] == ';' ? "\r\n" : "\"", at + 1), text.size());
    } else if (text[at] == '{' && ++depth > kDeepest) {
      throw Error("byte {}: its blocks nest too deep; the file is damaged", at);
    } else if (text[at] == '}' && depth > 0) {
      --depth;
    }
  }
  if (depth > 0 || text.find("Connections") == std::string_view::npos)
    throw Error("it ends before its connections do; is the file cut off?");
}

// What follows each place where the mark stands.
std::vector<std::string_view> after_each(std::string_view bytes, std::string_view mark) {
  std::vector<std::string_view> rests;
  for (size_t at = bytes.find(mark); at != std::string_view::npos; at = bytes.find(mark, at + 1))
    rests.push_back(bytes.substr(at + mark.size()));
  return rests;
}

// Takes an object's number off `rest`; 0, which is the root's, if there is none.
int64_t take_id(std::string_view& rest, bool is_binary) {
  int64_t id = 0;
  if (!is_binary) {
    rest.remove_prefix(std::min(rest.find_first_not_of(", \t"), rest.size()));
    rest = {std::from_chars(rest.begin(), rest.end(), id).ptr, rest.end()};
  } else if (rest.size() > sizeof id && rest.starts_with('L')) {
    std::memcpy(&id, &rest[1], sizeof id);
    rest.remove_prefix(1 + sizeof id);
  }
  return id;
}

// assimp follows a node's children by recursion, and round a ring for ever.
void check_hierarchy(std::string_view bytes) {
  constexpr int kMostGenerations = 2000;
  const bool binary = is_binary(bytes);
  std::set<int64_t> nodes;
  for (std::string_view rest : after_each(bytes, binary ? "\5Model" : "Model:")) nodes.insert(take_id(rest, binary));
  nodes.erase(0);
  std::map<int64_t, std::vector<int64_t>> children;
  for (std::string_view rest : after_each(bytes, binary ? "S\2\0\0\0OO"sv : "\"OO\""sv)) {
    if (const int64_t child = take_id(rest, binary); nodes.contains(child))
      children[take_id(rest, binary)].push_back(child);
  }
  std::set<int64_t> generation{0};
  for (int count = 0; !generation.empty(); ++count) {
    if (count > kMostGenerations) throw Error("a node is its own ancestor, or lies over {} deep", kMostGenerations);
    for (const int64_t parent : std::exchange(generation, {}))
      generation.insert(children[parent].begin(), children[parent].end());
  }
}

}  // namespace

void check_fbx(std::string_view bytes) {
  is_binary(bytes) ? check_binary(bytes) : check_ascii(bytes);
  check_hierarchy(bytes);
}

size_t count_fbx_shapes(std::string_view bytes) {
  return after_each(bytes, is_binary(bytes) ? "\0\1GeometryS\5\0\0\0Shape"sv : "\", \"Shape\" {"sv).size();
}

}  // namespace scumble
