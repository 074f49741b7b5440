#pragma once

#include <glm/vec2.hpp>

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace scumble {

enum class FormatId : uint8_t { kMp4, kMov, kWebm, kMkv, kAvi, kGif, kPng, kJpeg, kExr };

// What a format takes for each channel.
enum class Samples : uint8_t { kBytes, kBytesOrWords, kWords, kFloats };

struct OutputFormat {
  FormatId id;
  std::string_view ending;
  std::string_view description;
  bool is_video = false;
  bool holds_alpha = false;
  bool needs_even_sides = false;
  Samples samples = Samples::kBytes;
  std::string_view other_ending;
};

inline constexpr std::array<OutputFormat, 9> kOutputFormats{{
    {.id = FormatId::kMp4,
     .ending = ".mp4",
     .description = "H.264, which plays anywhere",
     .is_video = true,
     .needs_even_sides = true},
    {.id = FormatId::kMov,
     .ending = ".mov",
     .description = "ProRes 4444, for editing",
     .is_video = true,
     .holds_alpha = true,
     .samples = Samples::kWords},
    {.id = FormatId::kWebm,
     .ending = ".webm",
     .description = "VP9, for the web",
     .is_video = true,
     .holds_alpha = true},
    {.id = FormatId::kMkv,
     .ending = ".mkv",
     .description = "FFV1, lossless",
     .is_video = true,
     .holds_alpha = true,
     .samples = Samples::kBytesOrWords},
    {.id = FormatId::kAvi, .ending = ".avi", .description = "Uncompressed", .is_video = true, .holds_alpha = true},
    {.id = FormatId::kGif, .ending = ".gif", .description = "A loop in 256 colours", .is_video = true},
    {.id = FormatId::kPng,
     .ending = ".png",
     .description = "Lossless pictures",
     .holds_alpha = true,
     .samples = Samples::kBytesOrWords},
    {.id = FormatId::kJpeg, .ending = ".jpg", .description = "Small pictures", .other_ending = ".jpeg"},
    {.id = FormatId::kExr,
     .ending = ".exr",
     .description = "Linear light, for compositing",
     .holds_alpha = true,
     .samples = Samples::kFloats},
}};

// What the pictures of one file or sequence are like.
struct ClipFormat {
  glm::ivec2 size;
  float fps = 24;
  bool transparent = false;
  bool sixteen_bits = false;  // where the format leaves the choice
  bool is_data = false;       // and so neither sRGB nor tagged as such
};

// Whether the format keeps more than eight bits of this clip.
inline bool is_deep(const OutputFormat& format, const ClipFormat& clip) {
  return format.samples == Samples::kBytesOrWords ? clip.sixteen_bits : format.samples != Samples::kBytes;
}

// Those of the formats that pass the test, as a list for a message.
template <class Test>
std::string endings_where(Test test) {
  std::string list;
  for (const OutputFormat& format : kOutputFormats) {
    if (test(format)) list.append(list.empty() ? "" : ", ").append(format.ending);
  }
  return list;
}

}  // namespace scumble
