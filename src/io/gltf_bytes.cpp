#include "io/gltf_bytes.h"

#include <meshoptimizer.h>
extern "C" {
#include <libavutil/base64.h>
}

#include <algorithm>
#include <array>
#include <climits>
#include <cstring>

#include "core/error.h"
#include "core/text.h"
#include "io/files.h"
#include "io/named_files.h"

namespace scumble {
namespace {

// By how their names start. Those of light, shine and picture formats change no shape, so a painting can do without.
constexpr std::array<std::string_view, 10> kKnownExtensions{"KHR_draco_mesh_compression",
                                                            "EXT_meshopt_compression",
                                                            "KHR_mesh_quantization",
                                                            "EXT_mesh_gpu_instancing",
                                                            "KHR_texture_",
                                                            "EXT_texture_",
                                                            "MSFT_texture_",
                                                            "KHR_materials_",
                                                            "KHR_lights_",
                                                            "EXT_lights_"};

void check_version(const GltfValue& root) {
  const GltfValue version = root["asset"]["version"];
  if (!version) throw Error("it is JSON, but not glTF");
  if (!version.text().starts_with('2')) throw Error("it is glTF {}, and Scumble opens glTF 2", version.text());
  for (const GltfValue& extension : root["extensionsRequired"].items()) {
    const std::string_view name = extension.text();
    if (std::ranges::none_of(kKnownExtensions, [&](std::string_view start) { return name.starts_with(start); })) {
      throw Error("it needs the extension {}, which Scumble lacks; export it without", name);
    }
  }
}

// Takes the next chunk off the body of a GLB.
std::string_view take_chunk(std::string_view& rest) {
  constexpr size_t kHeading = 8;
  uint32_t length = 0;
  if (rest.size() >= kHeading) std::memcpy(&length, rest.data(), sizeof length);
  if (rest.size() < kHeading + length) throw Error("the file is cut off");
  const std::string_view chunk = rest.substr(kHeading, length);
  rest.remove_prefix(kHeading + length);
  return chunk;
}

std::string without_escapes(std::string_view uri) {
  std::string plain;
  for (size_t i = 0; i < uri.size(); ++i) {
    const auto code = uri[i] == '%' && i + 2 < uri.size() ? parse_hex(uri.substr(i + 1, 2)) : std::nullopt;
    plain += code ? static_cast<char>(*code) : uri[i];
    if (code) i += 2;
  }
  return plain;
}

std::string read_data_uri(const GltfValue& uri) {
  const std::string_view text = uri.text();
  const size_t comma = text.find(',');
  if (comma == std::string_view::npos || text.size() > INT_MAX) uri.fail("its data cannot be read");
  std::string data = without_escapes(text.substr(comma + 1));
  if (!text.substr(0, comma).ends_with(";base64")) return data;
  std::string bytes(data.size() / 4 * 3 + 3, '\0');
  const int length =
      av_base64_decode(reinterpret_cast<uint8_t*>(bytes.data()), data.c_str(), static_cast<int>(bytes.size()));
  if (length < 0) uri.fail("its base64 is damaged");
  bytes.resize(length);
  return bytes;
}

// The decoders assert these, where they could have returned an error.
bool suits_meshopt(std::string_view mode, std::string_view filter, size_t count, size_t stride) {
  if (mode == "TRIANGLES" || mode == "INDICES") {
    return filter == "NONE" && (stride == 2 || stride == 4) && (mode == "INDICES" || count % 3 == 0);
  }
  if (mode != "ATTRIBUTES" || stride == 0 || stride > 256 || stride % 4 != 0) return false;
  return filter == "NONE" || filter == "EXPONENTIAL" || (filter == "OCTAHEDRAL" && stride <= 8) ||
         (filter == "QUATERNION" && stride == 8);
}

}  // namespace

GltfBytes::GltfBytes(const std::filesystem::path& path, std::string content)
    : folder_(path.parent_path()), content_(std::move(content)) {
  allowance_.add_file(content_.size());
  constexpr size_t kGlbHeading = 12;
  std::string_view text = content_;
  if (text.starts_with("glTF")) {
    if (text.size() < kGlbHeading) throw Error("the file is cut off");
    if (text[4] != 2) throw Error("it is GLB version {}, and Scumble opens version 2", int{text[4]});
    std::string_view rest = text.substr(kGlbHeading);
    text = take_chunk(rest);
    if (rest.size() >= 8 && rest.substr(4).starts_with("BIN")) binary_chunk_ = take_chunk(rest);
  }
  root_ = GltfValue::parse(text);
  check_version(root_);
}

void GltfBytes::claim(double bytes, const GltfValue& asker) {
  if (!allowance_.claim(bytes)) asker.fail(Allowance::kSpent);
}

std::string_view GltfBytes::at_uri(const GltfValue& uri) {
  if (!at_places_.contains(uri.place())) {
    const bool is_data = uri.text().starts_with("data:");
    at_places_[uri.place()] = is_data ? loaded_[uri.place()] = read_data_uri(uri) : named_file(uri);
  }
  return at_places_[uri.place()];
}

const std::string& GltfBytes::named_file(const GltfValue& uri) {
  const std::string written(uri.text());
  if (written.find("://") != std::string::npos && !written.starts_with("file:")) {
    uri.fail(fmt::format("{} is a URL, and Scumble opens only files; put the file beside the model", written));
  }
  const std::string name = without_escapes(written);
  // Some exporters escape nothing, so a % may be just that.
  std::optional<std::filesystem::path> found = search_.find(folder_, name);
  found = file_for_name(name, found ? found : search_.find(folder_, written));
  try {
    if (!found) uri.fail(not_found("file", name));
    std::string& bytes = loaded_[full_path(*found)];
    if (bytes.empty()) allowance_.add_file((bytes = read_file(*found)).size());
    return bytes;
  } catch (const Error&) {
    note_missing(name);
    throw;
  }
}

std::string_view GltfBytes::view(const GltfValue& number) {
  const GltfValue view = number.in(root_["bufferViews"]);
  const GltfValue packing = view.extension("EXT_meshopt_compression");
  if (!packing) return range_of_buffer(view);
  if (!loaded_.contains(view.place())) loaded_[view.place()] = unpack_meshopt(packing);
  return loaded_[view.place()];
}

std::string_view GltfBytes::range_of_buffer(const GltfValue& range) {
  const GltfValue uri = range["buffer"].in(root_["buffers"])["uri"];
  const bool is_in_glb = !uri && range["buffer"].whole() == 0 && !binary_chunk_.empty();
  return slice(is_in_glb ? binary_chunk_ : at_uri(uri), range, range["byteLength"].whole());
}

std::string GltfBytes::unpack_meshopt(const GltfValue& packing) {
  constexpr size_t kBestRatio = 64;  // the format spends at least two bits on sixteen bytes
  const std::string_view packed = range_of_buffer(packing);
  const std::string_view mode = packing["mode"].text();
  const std::string_view filter = packing["filter"].text("NONE");
  const size_t count = packing["count"].whole();
  const size_t stride = packing["byteStride"].whole();
  if (!suits_meshopt(mode, filter, count, stride)) packing.fail("its mode, filter, count and stride do not agree");
  if (count * stride > kBestRatio * packed.size()) packing.fail("its count is more than its data can hold");
  claim(static_cast<double>(count * stride), packing);

  std::string bytes(count * stride, '\0');
  auto* decode = &meshopt_decodeVertexBuffer;
  if (mode == "TRIANGLES") decode = &meshopt_decodeIndexBuffer;
  if (mode == "INDICES") decode = &meshopt_decodeIndexSequence;
  if (decode(bytes.data(), count, stride, reinterpret_cast<const unsigned char*>(packed.data()), packed.size()) != 0) {
    packing.fail("its compressed data is damaged");
  }
  if (filter == "OCTAHEDRAL") meshopt_decodeFilterOct(bytes.data(), count, stride);
  if (filter == "QUATERNION") meshopt_decodeFilterQuat(bytes.data(), count, stride);
  if (filter == "EXPONENTIAL") meshopt_decodeFilterExp(bytes.data(), count, stride);
  return bytes;
}

void note_unreadable(const GltfValue& image) {
  const GltfValue uri = image["uri"];
  if (image["bufferView"] || !uri) return;
  if (!uri.text().starts_with("data:")) note_missing(without_escapes(uri.text()));
}

std::string_view slice(std::string_view bytes, const GltfValue& range, size_t length) {
  const size_t offset = range["byteOffset"].whole(0);
  if (length > bytes.size() || offset > bytes.size() - length) {
    range.fail(fmt::format("it needs {} bytes from byte {}, and its data has only {}", length, offset, bytes.size()));
  }
  return bytes.substr(offset, length);
}

}  // namespace scumble
