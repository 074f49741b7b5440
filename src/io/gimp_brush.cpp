#include "io/gimp_brush.h"

#include <algorithm>
#include <charconv>
#include <cstring>

#include "core/limits.h"
#include "core/text.h"

namespace scumble {
namespace {

// Removes that many bytes from the front of `rest`, and returns them.
std::string_view take(std::string_view& rest, size_t count, std::string_view name) {
  if (count > rest.size()) throw Error("{}: the brush is cut off", name);
  const std::string_view taken = rest.substr(0, count);
  rest.remove_prefix(count);
  return taken;
}

uint32_t take_big_endian(std::string_view& rest, std::string_view name) {
  uint32_t value = 0;
  for (const char byte : take(rest, 4, name)) value = (value << 8U) | static_cast<uint8_t>(byte);
  return value;
}

std::string_view take_line(std::string_view& rest, std::string_view name) {
  const size_t end = rest.find('\n');
  if (end == std::string_view::npos) throw Error("{}: not a GIMP brush, or its header is cut off", name);
  return trim(take(rest, end + 1, name));
}

// Five numbers; from version 2, "GIMP" and the spacing; a title that fills the header; and then the rows.
Image take_cell(std::string_view& rest, std::string_view name) {
  constexpr uint32_t kNumberBytes = 20;
  constexpr uint32_t kMagicAndSpacingBytes = 8;
  const uint32_t header_bytes = take_big_endian(rest, name);
  const uint32_t version = take_big_endian(rest, name);
  const uint32_t width = take_big_endian(rest, name);
  const uint32_t height = take_big_endian(rest, name);
  const uint32_t depth = take_big_endian(rest, name);
  if (version != 1 && version != 2) throw Error("{}: not a GIMP brush of version 1 or 2", name);
  if (header_bytes < kNumberBytes + (version == 2 ? kMagicAndSpacingBytes : 0))
    throw Error("{}: the brush is damaged: its header claims to be {} bytes long", name, header_bytes);
  const std::string_view more_header = take(rest, header_bytes - kNumberBytes, name);
  if (version == 2 && !more_header.starts_with("GIMP")) throw Error("{}: not a GIMP brush", name);
  if (depth != 1 && depth != 4)
    throw Error("{}: the brush has {} bytes a pixel, and must have 1 (grey) or 4 (RGBA)", name, depth);
  naming_file(name, [&] { check_image_size(width, height); });

  const std::string_view rows = take(rest, size_t{width} * height * depth, name);
  Image cell(glm::ivec2(width, height));
  if (depth == 4) {
    std::memcpy(cell.pixels.data(), rows.data(), rows.size());
  } else {
    std::ranges::transform(rows, cell.pixels.begin(),
                           [](char paint) { return Pixel(255, 255, 255, static_cast<uint8_t>(paint)); });
  }
  return cell;
}

}  // namespace

Image decode_gbr(std::string_view bytes, std::string_view name) { return take_cell(bytes, name); }

// A line with the title, and one that starts with the count of cells. The rest of that says how GIMP picks a cell.
std::vector<Image> decode_gih(std::string_view bytes, std::string_view name) {
  take_line(bytes, name);
  const std::string_view settings = take_line(bytes, name);
  int count = 0;
  std::from_chars(settings.data(), settings.data() + settings.size(), count);
  if (count < 1) throw Error("{}: not a GIMP brush: its second line must start with the count of cells", name);
  std::vector<Image> cells;
  // The count is only a claim, so no room is made for cells that have not been read.
  while (std::ssize(cells) < count)
    cells.push_back(take_cell(bytes, fmt::format("{}: cell {} of {}", name, cells.size() + 1, count)));
  return cells;
}

}  // namespace scumble
