#pragma once

#include <glm/vec4.hpp>
#include <nlohmann/json_fwd.hpp>

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace scumble {

// A value in a glTF's JSON, or the lack of one. It knows its place, as `meshes[2].primitives[0].mode`, and every Error
// that it throws names that. Where a reader takes a fallback, the value may be absent; without one, it is required.
class GltfValue {
 public:
  GltfValue() = default;
  static GltfValue parse(std::string_view text);

  explicit operator bool() const { return json_ != nullptr; }
  const std::string& place() const { return place_; }
  [[noreturn]] void fail(std::string_view why) const;

  GltfValue operator[](std::string_view key) const;
  GltfValue extension(std::string_view name) const { return (*this)["extensions"][name]; }
  std::vector<std::string> keys() const;

  // An absent list is an empty one.
  size_t size() const;
  GltfValue item(size_t index) const;
  std::vector<GltfValue> items() const;

  // glTF refers to things by their number in a list: these give that number, checked, and the thing.
  size_t index_in(const GltfValue& list) const;
  GltfValue in(const GltfValue& list) const { return list.item(index_in(list)); }

  size_t whole(std::optional<size_t> fallback = {}) const;  // under 2^32, so that the product of two cannot overflow
  double number(std::optional<double> fallback = {}) const;
  bool flag(bool fallback) const;
  std::string_view text(std::optional<std::string_view> fallback = {}) const;
  glm::dvec4 vector(int length, glm::dvec4 fallback) const;

  // Its `name`, unless that is absent or blank.
  std::string name(std::string_view stand_in) const;

 private:
  GltfValue child(const nlohmann::json* value, std::string place) const;
  [[noreturn]] void fail_to_be(std::string_view kind) const;

  std::shared_ptr<const nlohmann::json> json_;  // shares the ownership of the whole document
  std::string place_;
};

}  // namespace scumble
