#include "io/gltf_json.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <limits>

#include "core/error.h"
#include "core/text.h"

namespace scumble {
GltfValue GltfValue::parse(std::string_view text) {
  GltfValue root;
  try {
    root.json_ = std::make_shared<const nlohmann::json>(nlohmann::json::parse(text));
  } catch (const nlohmann::json::parse_error& error) {
    throw Error("it is not glTF, or its JSON is damaged or cut off at byte {}", error.byte);
  } catch (const nlohmann::json::out_of_range&) {
    throw Error("its JSON holds a number that is too large");
  }
  if (!root.json_->is_object()) throw Error("it is JSON, but not glTF");
  return root;
}

void GltfValue::fail(std::string_view why) const { throw Error("{}: {}", place_, why); }

void GltfValue::fail_to_be(std::string_view kind) const {
  fail(json_ ? fmt::format("it must be {}", kind) : "it is missing");
}

GltfValue GltfValue::child(const nlohmann::json* value, std::string place) const {
  GltfValue found;
  if (value != nullptr && !value->is_null()) found.json_ = {json_, value};
  found.place_ = std::move(place);
  return found;
}

GltfValue GltfValue::operator[](std::string_view key) const {
  std::string place = place_.empty() ? place_ : place_ + '.';
  place += key;
  if (!json_) return child(nullptr, std::move(place));
  if (!json_->is_object()) fail_to_be("an object");
  const auto found = json_->find(key);
  return child(found == json_->end() ? nullptr : &*found, std::move(place));
}

std::vector<std::string> GltfValue::keys() const {
  std::vector<std::string> names;
  if (!json_) return names;
  if (!json_->is_object()) fail_to_be("an object");
  for (const auto& member : json_->items()) names.push_back(member.key());
  return names;
}

size_t GltfValue::size() const {
  if (json_ && !json_->is_array()) fail_to_be("a list");
  return json_ ? json_->size() : 0;
}

GltfValue GltfValue::item(size_t index) const {
  return child(index < size() ? &(*json_)[index] : nullptr, fmt::format("{}[{}]", place_, index));
}

std::vector<GltfValue> GltfValue::items() const {
  std::vector<GltfValue> all(size());
  for (size_t i = 0; i < all.size(); ++i) all[i] = item(i);
  return all;
}

size_t GltfValue::index_in(const GltfValue& list) const {
  const size_t index = whole();
  if (index >= list.size()) fail(fmt::format("there is no {}[{}]", list.place_, index));
  return index;
}

size_t GltfValue::whole(std::optional<size_t> fallback) const {
  if (!json_ && fallback) return *fallback;
  const double value = number();
  if (value < 0 || value > std::numeric_limits<uint32_t>::max() || value != std::floor(value)) {
    fail_to_be("a whole number from 0 to 4294967295");
  }
  return static_cast<size_t>(value);
}

double GltfValue::number(std::optional<double> fallback) const {
  if (!json_ && fallback) return *fallback;
  if (!json_ || !json_->is_number()) fail_to_be("a number");
  const auto value = json_->get<double>();
  if (std::abs(value) > std::numeric_limits<float>::max()) fail("the number is too large");
  return value;
}

bool GltfValue::flag(bool fallback) const {
  if (json_ && !json_->is_boolean()) fail_to_be("true or false");
  return json_ ? json_->get<bool>() : fallback;
}

std::string_view GltfValue::text(std::optional<std::string_view> fallback) const {
  if (!json_ && fallback) return *fallback;
  if (!json_ || !json_->is_string()) fail_to_be("text");
  return json_->get_ref<const std::string&>();
}

glm::dvec4 GltfValue::vector(int length, glm::dvec4 fallback) const {
  if (!json_) return fallback;
  if (size() < static_cast<size_t>(length)) fail_to_be(fmt::format("{} numbers", length));
  for (int i = 0; i < length; ++i) fallback[i] = item(i).number();
  return fallback;
}

std::string GltfValue::name(std::string_view stand_in) const {
  const std::string_view own = trim((*this)["name"].text(""));
  return std::string(own.empty() ? stand_in : own);
}

}  // namespace scumble
