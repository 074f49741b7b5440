#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

#include "io/allowance.h"
#include "io/file_search.h"
#include "io/gltf_json.h"

namespace scumble {

// A .gltf or .glb as JSON and ranges of bytes. Each buffer is read, and each view unpacked, when it is first asked for.
// The ranges last as long as this does.
class GltfBytes {
 public:
  // `content` is that of the file at `path`. Throws Error if it needs a version or an extension that Scumble lacks.
  GltfBytes(const std::filesystem::path& path, std::string content);
  GltfBytes(const GltfBytes&) = delete;
  GltfBytes& operator=(const GltfBytes&) = delete;

  const GltfValue& root() const { return root_; }

  // The buffer view with that number.
  std::string_view view(const GltfValue& number);

  // What a buffer's or an image's `uri` holds, or the file that it names.
  std::string_view at_uri(const GltfValue& uri);

  // From its allowance. Throws Error.
  void claim(double bytes, const GltfValue& asker);

 private:
  const std::string& named_file(const GltfValue& uri);
  std::string_view range_of_buffer(const GltfValue& range);
  std::string unpack_meshopt(const GltfValue& packing);

  std::filesystem::path folder_;
  FileSearch search_;
  std::string content_;
  std::string_view binary_chunk_;
  GltfValue root_;
  std::map<std::string, std::string> loaded_;          // by place, or by file
  std::map<std::string, std::string_view> at_places_;  // of the URIs
  Allowance allowance_;
};

// Counts its file as missing, if it has one.
void note_unreadable(const GltfValue& image);

// The part of `bytes` that starts at the `byteOffset` of `range`.
std::string_view slice(std::string_view bytes, const GltfValue& range, size_t length);

}  // namespace scumble
