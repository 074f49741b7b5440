#pragma once

#include <nlohmann/json.hpp>

#include <cstring>
#include <string>
#include <vector>

namespace scumble {

// Builds a GLB: the example's, and those that the tests read.
struct GlbWriter {
  nlohmann::json json = {{"asset", {{"version", "2.0"}}}};
  std::string binary;

  // Returns the number of the item.
  size_t add(const char* list, nlohmann::json item) {
    json[list].push_back(std::move(item));
    return json[list].size() - 1;
  }

  size_t view(std::string_view bytes) {
    const size_t offset = binary.size();
    binary += bytes;
    binary.resize((binary.size() + 3) / 4 * 4);
    json["buffers"][0]["byteLength"] = binary.size();
    return add("bufferViews", {{"buffer", 0}, {"byteOffset", offset}, {"byteLength", bytes.size()}});
  }

  template <class Number>
  size_t view(const std::vector<Number>& numbers) {
    return view({reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number)});
  }

  // `width` numbers make a row.
  template <class Number = float>
  size_t accessor(size_t width, const std::vector<Number>& numbers, bool is_normalized = false) {
    constexpr int kWholeType = 5120 + (sizeof(Number) / 2 * 2) + (std::is_unsigned_v<Number> ? 1 : 0);
    const std::string type = width == 1 ? "SCALAR" : width == 16 ? "MAT4" : "VEC" + std::to_string(width);
    std::vector<Number> least(numbers.begin(), numbers.begin() + static_cast<ptrdiff_t>(width));
    std::vector<Number> most = least;
    for (size_t i = 0; i < numbers.size(); ++i) {
      least[i % width] = std::min(least[i % width], numbers[i]);
      most[i % width] = std::max(most[i % width], numbers[i]);
    }
    return add("accessors", {{"bufferView", view(numbers)},
                             {"componentType", std::is_floating_point_v<Number> ? 5126 : kWholeType},
                             {"normalized", is_normalized},
                             {"count", numbers.size() / width},
                             {"type", type},
                             {"min", least},
                             {"max", most}});
  }

  // Adds a channel and its sampler to that animation.
  void key(size_t animation, size_t node, const char* path, size_t times, size_t values, const char* kind = "LINEAR") {
    nlohmann::json& own = json["animations"][animation];
    own["channels"].push_back({{"sampler", own["samplers"].size()}, {"target", {{"node", node}, {"path", path}}}});
    own["samplers"].push_back({{"input", times}, {"output", values}, {"interpolation", kind}});
  }

  std::string bytes() const {
    const auto word = [](size_t number) {
      std::string four(4, '\0');
      std::memcpy(four.data(), &number, four.size());
      return four;
    };
    std::string text = json.dump();
    text.resize((text.size() + 3) / 4 * 4, ' ');
    const std::string body = word(text.size()) + "JSON" + text + word(binary.size()) + "BIN" + '\0' + binary;
    return "glTF" + word(2) + word(12 + body.size()) + body;
  }
};

}  // namespace scumble
