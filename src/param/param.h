#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include "param/values.h"

namespace scumble {

// Decides how a picture is read, and which built-in ones it may name.
enum class ImageRole : uint8_t { kMap, kBrush, kSheet, kPalette, kHatch, kHeights, kMask };

// What the names in a NameList stand for.
enum class NameRole : uint8_t { kPieces, kClips, kCameras, kPasses };

// All that widgets, files, `--set` and the reference page know of a parameter.
struct ParamInfo {
  std::string_view name;
  std::string_view unit;
  float min = 0;
  float max = 1;
  bool logarithmic = false;                   // the slider's scale
  bool wraps = false;                         // an angle whose ends meet
  bool either_way = false;                    // of a Range: one number N stands for -N,N
  std::span<const std::string_view> choices;  // of an enum, in its order
  ImageRole role = ImageRole::kMap;
  NameRole names = NameRole::kPieces;
  std::string_view zero;  // the panel's word for 0, where that is no quantity
  std::string_view help;
};

// Points at an enum, whatever its type.
struct ChoiceRef {
  unsigned char* index;
};

using ValueRef =
    std::variant<bool*, int*, float*, Range*, glm::vec3*, Color*, Ramp*, Polyline*, NameList*, ImageRef*, ChoiceRef>;

// One row of the table that stands beside a struct of settings.
template <class Owner>
struct Param {
  ParamInfo info;
  ValueRef (*bind)(Owner&);
  bool (*applies)(const Owner&);  // null for always; the panel hides what has no effect at present
};

template <class Owner, class Value>
Owner owner_of(Value Owner::*);

template <auto Member, class Owner = decltype(owner_of(Member))>
constexpr Param<Owner> param(ParamInfo info, std::type_identity_t<bool (*)(const Owner&)> applies = nullptr) {
  const auto bind = [](Owner& owner) -> ValueRef {
    auto& value = owner.*Member;
    if constexpr (std::is_enum_v<std::remove_reference_t<decltype(value)>>) {
      static_assert(sizeof value == 1);
      return ChoiceRef{reinterpret_cast<unsigned char*>(&value)};
    } else {
      return &value;
    }
  };
  return {info, bind, applies};
}

// A parameter of one particular object, which it must not outlive.
struct Field {
  std::string path;  // "layers.paint.jitter.angle"
  const ParamInfo* info;
  ValueRef value;
  bool applies;
};

// The fields of one struct, as the panel shows them under one heading.
struct FieldGroup {
  std::string_view title;
  std::vector<Field> fields;
};

template <class Owner, class Table>
FieldGroup bind_group(std::string_view title, const std::string& prefix, Owner& owner, const Table& table) {
  FieldGroup group{title, {}};
  for (const Param<Owner>& row : table) {
    const bool applies = row.applies == nullptr || row.applies(owner);
    group.fields.push_back({prefix + "." + std::string(row.info.name), &row.info, row.bind(owner), applies});
  }
  return group;
}

// For std::visit over a ValueRef.
template <class... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace scumble
