#include "io/mtl_text.h"

#include <glm/common.hpp>
#include <glm/gtx/component_wise.hpp>

#include <algorithm>
#include <array>
#include <vector>

#include "core/text.h"
#include "io/words.h"

namespace scumble {
namespace {

// Up to three, which may have decimal commas.
std::vector<float> take_numbers(std::string_view& rest) {
  constexpr double kLargestValue = 1e9;
  std::vector<float> numbers;
  for (std::string_view after = rest; numbers.size() < 3; rest = after) {
    std::string word(take_word(after));
    if (word.ends_with(',')) word.pop_back();
    std::ranges::replace(word, ',', '.');
    const std::optional<double> number = parse_number(word);
    if (!number) break;
    numbers.push_back(static_cast<float>(std::clamp(*number, -kLargestValue, kLargestValue)));
  }
  return numbers;
}

// One number is a grey. Some exporters write bytes, and a light's colour may be many times white.
std::optional<glm::vec3> mtl_color(std::string_view rest) {
  constexpr float kLeastByte = 16;
  std::vector<float> numbers = take_numbers(rest);
  if (numbers.empty()) return std::nullopt;
  numbers.resize(3, numbers.back());
  const glm::vec3 color = glm::max(glm::vec3(numbers[0], numbers[1], numbers[2]), 0.0F);
  const float brightest = glm::compMax(color);
  return color / std::max(brightest, brightest < kLeastByte ? 1.0F : 255.0F);
}

void take_option(MtlMap& map, std::string_view option, std::string_view& rest) {
  constexpr std::array kTakingAWord{"-blendu", "-blendv", "-cc", "-clamp", "-imfchan", "-type", "-colorspace"};
  if (std::ranges::count(kTakingAWord, option) > 0) {
    if (take_word(rest) == "on" && option == "-clamp") map.is_clamped = true;
    return;
  }
  const std::vector<float> numbers = take_numbers(rest);
  for (int axis = 0; axis < 2 && axis < std::ssize(numbers); ++axis) {
    if (option == "-s") map.scale[axis] = numbers[axis];
    if (option == "-o") map.offset[axis] = numbers[axis];
  }
}

// The file's name may hold spaces, and options may follow it too.
MtlMap mtl_map(std::string_view rest) {
  constexpr size_t kLongestName = 4096;
  const auto is_option = [](std::string_view word) {
    return word.size() > 1 && word[0] == '-' && word.find_first_of("./\\") == std::string_view::npos;
  };
  const auto has_ending = [](std::string_view name) {
    const std::string_view ending = name.substr(std::min(name.find_last_of("./\\"), name.size()));
    return ending.size() > 2 && ending[0] == '.' && ending.find_first_of("0123456789 ") > 2 &&
           ending.find(' ') == std::string_view::npos;
  };
  MtlMap map;
  std::string_view name;
  for (std::string_view word = take_word(rest); !word.empty(); word = take_word(rest)) {
    if (name.size() > kLongestName) return {};
    const bool is_inside_name = !name.empty() && !has_ending(name);
    if (word[0] == '#' && !name.empty() && !is_inside_name) break;
    if (is_option(word) && !is_inside_name) {
      take_option(map, word, rest);
    } else {
      name = {name.empty() ? word.begin() : name.begin(), word.end()};
    }
  }
  map.file = name;
  return map;
}

}  // namespace

std::map<std::string, MtlEntry> parse_mtl(std::string_view text) {
  std::map<std::string, MtlEntry> entries;
  MtlEntry ignored;
  MtlEntry* entry = &ignored;
  Lines lines{text};
  for (std::string_view line = lines.take(); !line.empty(); line = lines.take()) {
    const std::string keyword = to_lower(take_word(line));
    if (keyword == "newmtl") {
      const auto [found, is_new] = entries.try_emplace(std::string(trim(line)));
      entry = is_new ? &found->second : &ignored;
    } else if (keyword.starts_with("map_")) {
      if (MtlMap map = mtl_map(line); !map.file.empty()) entry->maps[keyword] = std::move(map);
    } else if (const std::optional<glm::vec3> color = mtl_color(line); color && keyword.starts_with('k')) {
      entry->colors[keyword] = *color;
    }
  }
  return entries;
}

}  // namespace scumble
