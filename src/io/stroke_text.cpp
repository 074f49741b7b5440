#include "io/stroke_text.h"

extern "C" {
#include <libavutil/base64.h>
}

#include <algorithm>
#include <bit>

#include "core/error.h"
#include "core/text.h"
#include "param/field_text.h"
#include "project/fields.h"

namespace scumble {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr float kFarthestHand = 1e7F;  // radii
constexpr std::string_view kNodesWord = " nodes=";

constexpr std::array kHandStrokeParams{
    param<&HandStroke::brush>({.name = "brush", .max = kMostHandBrushes - 1}),
    param<&HandStroke::seed>({.name = "seed", .max = 1e7F}),
    param<&HandStroke::radius>({.name = "radius", .max = kFarthestHand}),
    param<&HandStroke::length>({.name = "length", .max = kFarthestHand}),
    param<&HandStroke::level>({.name = "level", .max = kFarthestHand}),
    param<&HandStroke::is_aloft>({.name = "aloft"}),
};

// Its fields are bound once, since a project may have tens of thousands of strokes.
struct BoundStroke {
  BoundStroke()
      : fields(
            flatten({bind_group("", "", stroke.touch, kTouchParams), bind_group("", "", stroke, kHandStrokeParams)})) {
    for (Field& field : fields) field.path = field.info->name;
  }
  BoundStroke(const BoundStroke&) = delete;
  BoundStroke& operator=(const BoundStroke&) = delete;
  ~BoundStroke() = default;

  HandStroke stroke;
  std::vector<Field> fields;
};

bool is_sound(const HandNode& node) {
  const auto is_near = [](glm::vec3 values) {
    return glm::all(glm::lessThanEqual(glm::abs(values), glm::vec3(kFarthestHand)));
  };
  return is_near(node.foot_place) && is_near(node.offset) &&
         is_near({node.foot.weights * kFarthestHand / 2.0F, node.along});
}

std::vector<HandNode> nodes_from(const std::string& base64) {
  constexpr size_t kLetters = sizeof(HandNode) / 3 * 4;  // to a node
  std::vector<HandNode> nodes(std::min(base64.size() / kLetters, kMostHandNodes));
  const auto bytes = static_cast<int>(nodes.size() * sizeof(HandNode));
  if (nodes.empty() || base64.size() != nodes.size() * kLetters ||
      av_base64_decode(reinterpret_cast<uint8_t*>(nodes.data()), base64.c_str(), bytes) != bytes ||
      !std::ranges::all_of(nodes, is_sound))
    throw Error("its nodes are damaged");
  return nodes;
}

}  // namespace

std::string stroke_text(const HandStroke& stroke) {
  thread_local BoundStroke bound;
  bound.stroke = stroke;
  std::string text;
  for (const Field& field : bound.fields)
    text.append(text.empty() ? "" : " ").append(field.path).append("=").append(value_text(field));
  text += kNodesWord;
  const size_t start = text.size();
  const size_t bytes = stroke.nodes.size() * sizeof(HandNode);
  text.resize(start + AV_BASE64_SIZE(bytes));
  av_base64_encode(&text[start], static_cast<int>(text.size() - start),
                   reinterpret_cast<const uint8_t*>(stroke.nodes.data()), static_cast<int>(bytes));
  text.pop_back();
  return text;
}

HandStroke stroke_from_text(std::string_view text) {
  thread_local BoundStroke bound;
  const size_t nodes = text.find(kNodesWord);
  if (nodes == std::string_view::npos) throw Error("it has no nodes");
  bound.stroke = {.nodes = nodes_from(std::string(text.substr(nodes + kNodesWord.size())))};
  for (const std::string_view word : split(text.substr(0, nodes), ' ')) {
    const size_t equals = std::min(word.find('='), word.size());
    set_from_text(find_field(bound.fields, word.substr(0, equals)), word.substr(std::min(equals + 1, word.size())));
  }
  return bound.stroke;
}

}  // namespace scumble
