#include "io/gltf_accessors.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>

#include "core/error.h"

namespace scumble {
namespace {

// Of an accessor with no view. No bytes vouch for its count.
constexpr size_t kMostZeroValues = 50'000'000;

size_t width_of(const GltfValue& accessor) {
  static const std::map<std::string_view, size_t> widths{
      {"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}};
  const auto found = widths.find(accessor["type"].text());
  if (found == widths.end()) accessor["type"].fail("it must be SCALAR, VEC2, VEC3, VEC4 or MAT4");
  return found->second;
}

// A run of rows in a view.
struct Run {
  std::string_view view;
  GltfValue range;  // has its byteOffset
  size_t count;
  size_t width;
  size_t stride = 0;  // none: the rows touch
  bool is_normalized = false;
};

template <class Value, class Stored>
std::vector<Value> convert(const Run& run) {
  if (run.count == 0) return {};
  const size_t row_size = run.width * sizeof(Stored);
  const size_t stride = run.stride == 0 ? row_size : run.stride;
  if (stride < row_size) run.range.fail("its rows are longer than its view's byteStride");
  const char* bytes = slice(run.view, run.range, (run.count - 1) * stride + row_size).data();

  std::vector<Value> values(run.count * run.width);
  for (size_t row = 0; row < run.count; ++row) {
    for (size_t i = 0; i < run.width; ++i) {
      Stored stored{};
      std::memcpy(&stored, bytes + row * stride + i * sizeof stored, sizeof stored);
      values[row * run.width + i] = static_cast<Value>(stored);  // NOLINT(bugprone-signed-char-misuse): a number
    }
  }
  if constexpr (std::is_floating_point_v<Value> && std::is_integral_v<Stored>) {
    constexpr auto kLargest = static_cast<Value>(std::numeric_limits<Stored>::max());
    if (run.is_normalized) {
      for (Value& value : values) value = std::max(value / kLargest, -1.0F);
    }
  }
  return values;
}

template <class Value>
std::vector<Value> read_run(const Run& run, const GltfValue& component_type) {
  const size_t type = component_type.whole();
  if (type == 5121) return convert<Value, uint8_t>(run);
  if (type == 5123) return convert<Value, uint16_t>(run);
  if (type == 5125) return convert<Value, uint32_t>(run);
  if constexpr (std::is_floating_point_v<Value>) {
    if (type == 5120) return convert<Value, int8_t>(run);
    if (type == 5122) return convert<Value, int16_t>(run);
    if (type == 5126) return convert<Value, float>(run);
  }
  component_type.fail(fmt::format("{} is not a type that these numbers may have", type));
}

}  // namespace

void GltfRows::zero_what_is_not_finite() {
  for (float& value : values) {
    if (std::isfinite(value)) continue;
    value = 0;
    is_finite = false;
  }
}

template <class Value>
std::vector<Value> GltfAccessors::read(const GltfValue& accessor, size_t width) {
  const size_t count = accessor["count"].whole();
  const bool is_normalized = accessor["normalized"].flag(false);
  std::vector<Value> values;
  bytes_.claim(static_cast<double>(count * width * sizeof(Value)), accessor);
  if (const GltfValue view = accessor["bufferView"]) {
    const size_t stride = view.in(bytes_.root()["bufferViews"])["byteStride"].whole(0);
    values =
        read_run<Value>({bytes_.view(view), accessor, count, width, stride, is_normalized}, accessor["componentType"]);
  } else {
    if (count * width > kMostZeroValues) accessor.fail("its count is too large for an accessor with no data");
    values.resize(count * width);
  }

  if (const GltfValue sparse = accessor["sparse"]) {
    const size_t changes = sparse["count"].whole();
    const auto run_of = [&](const GltfValue& range, size_t row_width) {
      return Run{bytes_.view(range["bufferView"]), range, changes, row_width, 0, is_normalized};
    };
    const auto places = read_run<uint32_t>(run_of(sparse["indices"], 1), sparse["indices"]["componentType"]);
    const auto changed = read_run<Value>(run_of(sparse["values"], width), accessor["componentType"]);
    for (size_t i = 0; i < changes; ++i) {
      if (places[i] >= count) sparse.fail(fmt::format("it changes row {}, and there are only {}", places[i], count));
      std::copy_n(&changed[i * width], width, &values[places[i] * width]);
    }
  }
  return values;
}

const GltfRows& GltfAccessors::rows(const GltfValue& number) {
  const GltfValue all = bytes_.root()["accessors"];
  const auto [found, is_new] = rows_.try_emplace(number.index_in(all));
  GltfRows& table = found->second;
  if (is_new) {
    const GltfValue accessor = all.item(found->first);
    table.width = width_of(accessor);
    table.values = read<float>(accessor, table.width);
    table.zero_what_is_not_finite();
  }
  return table;
}

const GltfRows& GltfAccessors::sound_rows(const GltfValue& number, size_t width) {
  const GltfRows& table = rows(number);
  require_sound(table, width, number);
  return table;
}

std::vector<uint32_t> GltfAccessors::indices(const GltfValue& number) {
  const GltfValue accessor = number.in(bytes_.root()["accessors"]);
  if (width_of(accessor) != 1) accessor["type"].fail("indices must be SCALAR");
  return read<uint32_t>(accessor, 1);
}

void require_sound(const GltfRows& rows, size_t width, const GltfValue& number) {
  if (rows.width != width) number.fail(fmt::format("its rows have {} numbers, and need {}", rows.width, width));
  if (!rows.is_finite) number.fail("one of its numbers is infinite or not a number");
}

}  // namespace scumble
